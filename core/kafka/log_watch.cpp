#include "core/kafka/log_watch.h"

#include "core/base/mailbox.h"
#include "core/kafka/wire/requests.h"

namespace bd {
namespace {

Result<std::vector<ReplicaEnd>> askEnds(WireConnection& connection, const QString& topic, const std::stop_token& stop) {
    BD_CHECK(connection.connect(Deadline::in(2s, stop)));
    const auto ask = [&](bool asReader) {
        return connection.call(listOffsetsRequest(topic, LogWatch::partitions, asReader), Deadline::in(1s, stop))
            .and_then(parseListOffsets);
    };
    // In this order, the watermark is never seen beyond the end.
    BD_TRY(watermarks, ask(true));
    BD_TRY(ends, ask(false));
    std::vector<ReplicaEnd> replicas;
    for (const auto& [partition, end] : ends.asKeyValueRange()) {
        if (end >= 0)
            replicas.push_back({partition, end, watermarks.contains(partition), watermarks.value(partition, -1)});
    }
    return replicas;
}

} // namespace

LogWatch::LogWatch(Cluster cluster, QString topic, Sink sink)
    : m_cluster(std::move(cluster)), m_topic(std::move(topic)), m_sink(std::move(sink)) {}

void LogWatch::follow(const RoleSnapshot& roles) {
    const TopicRoles* topic = m_cluster.access.ownClientLogsIn() ? roles.topic(m_topic) : nullptr;
    for (const PartitionRoles& partition : topic ? topic->partitions.mid(0, partitions) : QList<PartitionRoles>()) {
        for (const int id : partition.replicas) {
            if (const NodeRoles* node = roles.node(id); node && !node->address.isEmpty() && !m_threads.contains(id))
                m_threads[id] = std::jthread(
                    [this, id, address = node->address](const std::stop_token& stop) { poll(id, address, stop); });
        }
    }
}

void LogWatch::poll(int node, const Endpoint& address, const std::stop_token& stop) const {
    WireConnection connection(m_cluster.sockets, address, m_cluster.access);
    LogEnds told{.node = node};
    for (Instant next = Clock::now(); sleepUntil(next, stop);) {
        const auto replicas = askEnds(connection, m_topic, stop);
        const LogEnds now{
            .node = node, .answering = replicas.has_value(), .replicas = replicas.value_or(std::vector<ReplicaEnd>())};
        if (now != told && !stop.stop_requested())
            m_sink(told = now, Clock::now());
        // All brokers are asked on the same beat, or a follower would seem to lag by the time between two questions.
        constexpr auto beat = 250ms;
        next = Instant((Clock::now().time_since_epoch() / beat + 1) * beat);
    }
}

} // namespace bd
