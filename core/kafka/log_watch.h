#pragma once

#include "core/config/cluster.h"
#include "core/model/records.h"
#include "core/model/role_snapshot.h"

#include <functional>
#include <map>
#include <thread>

namespace bd {

/// Asks each broker that has a replica of a topic's first partitions where its own log ends, four times a second.
/// Where only librdkafka can log in, it reports nothing: that asks leaders alone.
class LogWatch {
public:
    static constexpr int partitions = 4;
    /// Called on a broker's thread when its answer differs from the one before.
    using Sink = std::function<void(LogEnds, Instant)>;

    LogWatch(Cluster cluster, QString topic, Sink sink);

    /// Starts to ask those brokers that it does not ask yet.
    void follow(const RoleSnapshot& roles);

private:
    void poll(int node, const Endpoint& address, const std::stop_token& stop) const;

    Cluster m_cluster;
    QString m_topic;
    Sink m_sink;
    std::map<int, std::jthread> m_threads;
};

} // namespace bd
