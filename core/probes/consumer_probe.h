#pragma once

#include "core/config/cluster.h"
#include "core/model/records.h"
#include "core/model/workload.h"

#include <atomic>
#include <functional>
#include <thread>

namespace bd {

class KafkaClient;

/// Reads the drill's topic as a member of a consumer group, as an application would, and reports when records arrive.
class ConsumerProbe {
public:
    /// Called on the probe's thread, about ten times a second, once the run has started.
    using Sink = std::function<void(ReadBatch)>;

    /// Starts to join its group at once.
    static Result<std::unique_ptr<ConsumerProbe>> create(const Cluster& cluster, const TopicSpec& topic,
                                                         const ConsumerSpec& spec, int index, Sink sink);
    ConsumerProbe();
    /// Leaves the group, if its coordinator answers within a few seconds.
    ~ConsumerProbe();

    /// True once it has been given its partitions.
    bool assigned() const { return m_assigned; }
    /// True if an ACL keeps it out of its group.
    bool barred() const { return m_barred; }
    void start(Instant zero) { m_zero = zero; }

private:
    void run(const std::stop_token& stop, int index, const Sink& sink);

    QByteArray m_tag;
    std::atomic<bool> m_assigned = false;
    std::atomic<bool> m_barred = false;
    std::atomic<Instant> m_zero{Instant::max()};
    std::unique_ptr<KafkaClient> m_client;
    std::jthread m_thread;
};

} // namespace bd
