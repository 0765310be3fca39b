#pragma once

#include "core/config/cluster.h"
#include "core/model/events.h"
#include "core/model/workload.h"
#include "core/net/tcp.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace bd {

class KafkaClient;

/// The writing side of the application: one producer, which keeps a receipt for each event that it is handed.
class EventProducer {
public:
    static Result<std::unique_ptr<EventProducer>> create(const Cluster& cluster, const ProducerSpec& spec);
    EventProducer();
    ~EventProducer();

    /// Returns at once.
    void send(const StreamSpec& stream, const QList<BusinessEvent>& events);
    /// Waits until every send has its outcome. It gives the receipts since the last call, and their counts.
    Result<Observed> collect(const Deadline& deadline);

private:
    void file(const Receipt& receipt);

    std::deque<QString> m_ids; ///< Of all sends. Each record points to its own.
    std::mutex m_mutex;
    std::condition_variable_any m_filed;
    QList<Receipt> m_receipts;
    qsizetype m_collected = 0;
    qint64 m_transmitted = 0; ///< At the last `collect`.
    std::unique_ptr<KafkaClient> m_client;
    std::jthread m_thread;
};

} // namespace bd
