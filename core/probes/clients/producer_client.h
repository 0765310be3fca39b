#pragma once

#include "core/model/records.h"
#include "core/probes/clients/line_client.h"

namespace bd {

/// A producer of whatever library. It belongs to the thread that made it, and only `poll` waits.
class ProducerClient {
public:
    /// Of one record or, with no number, of the transaction that was being ended.
    struct Answer {
        std::optional<qint64> number;
        Outcome outcome = Outcome::Unknown;
        QString error;
        qint64 offset = -1;
    };

    virtual ~ProducerClient() = default;

    virtual void send(qint64 number, int partition, const QByteArray& value) = 0;
    virtual void begin() = 0;
    /// The transaction's records are sent first, also if it is to be aborted.
    virtual void end(bool commit) = 0;
    virtual Result<QList<Answer>> poll(Duration timeout) = 0;
};

// These block until the producer can be used.
Result<std::unique_ptr<ProducerClient>> openProgramProducer(const ClientStart& start, const QString& topic,
                                                            const std::stop_token& stop);
Result<std::unique_ptr<ProducerClient>> openTransactionalProducer(const Cluster& cluster, const Settings& settings,
                                                                  const QString& topic, const std::stop_token& stop);

} // namespace bd
