#pragma once

#include "core/kafka/kafka_client.h"
#include "core/net/tcp.h"

namespace bd {

struct SingleRecord {
    QString topic;
    int partition = -1; ///< Below 0, the key decides, as in Java's producer.
    qint64 offset = -1; ///< Not known with acks=0.
    QByteArray key;
    QByteArray value;
};

/// Sends one record at a time, once, and waits for the answer. It may be used from several threads.
class RecordSender {
public:
    static Result<RecordSender> create(const Cluster& cluster, const QString& acks);

    /// Returns the record with its partition and offset.
    Result<SingleRecord> send(SingleRecord record, const Deadline& deadline) const;

private:
    std::shared_ptr<KafkaClient> m_client;
};

/// The last `count` readable records of each of these partitions, with no group.
Result<QList<SingleRecord>> readLatest(const Cluster& cluster, const QString& topic, const QList<int>& partitions,
                                       int count, const Deadline& deadline);

} // namespace bd
