#pragma once

#include "core/kafka/observer.h"
#include "core/kafka/single_records.h"
#include "core/model/impact.h"

#include <future>
#include <set>

namespace bd::test {

using Partitions = std::set<std::pair<QString, int>>;

/// Sees what really happens to the cluster, with none of the prediction's code.
class HarmWatch {
public:
    HarmWatch(Cluster cluster, MinIsr minIsr)
        : m_cluster(std::move(cluster)), m_minIsr(std::move(minIsr)), m_observer(m_cluster, {.interval = 400ms}) {}

    /// A state counts once it has lasted a second, since under ZooKeeper every failover passes through "no leader".
    void look() {
        const RoleSnapshot roles = m_observer.snapshot();
        for (const TopicRoles& topic : roles.observed ? roles.topics : QList<TopicRoles>()) {
            for (const PartitionRoles& partition : topic.partitions) {
                const std::pair key(topic.name, partition.id);
                note(m_offlineSince, offline, key, partition.leader == noNode);
                note(m_belowSince, belowMinIsr, key,
                     partition.leader != noNode && partition.isr.size() < m_minIsr[topic.name]);
            }
        }
    }

    bool quorumAnswers(Instant since) const {
        const NodeReplies told = m_observer.replies();
        const auto namesLeader = [&](const LastReply<QuorumView>& heard) {
            return heard.live() && heard.asked > since && heard.view->leader != noNode;
        };
        return m_observer.snapshot().zookeeper || std::ranges::any_of(told.controllers, namesLeader) ||
               std::ranges::any_of(told.forwarders, namesLeader);
    }

    /// Those that do not take a record with acks=all now, from a new client that is sent straight to the leader.
    Partitions unwritable(const Partitions& partitions) {
        const RoleSnapshot roles = m_observer.snapshot();
        std::map<std::pair<QString, int>, std::future<bool>> tries;
        for (const auto& key : partitions) {
            tries[key] = std::async(std::launch::async, [&, key] {
                const NodeRoles* leader = roles.node(roles.partition(key.first, key.second)->leader);
                if (!leader)
                    return false;
                Cluster direct = m_cluster;
                direct.profile.bootstrap = {leader->address};
                return RecordSender::create(direct, "all")
                    ->send({.topic = key.first, .partition = key.second, .value = "x"}, Deadline::in(1s))
                    .has_value();
            });
        }
        Partitions failed;
        for (auto& [key, written] : tries) {
            while (written.wait_for(100ms) != std::future_status::ready)
                look();
            if (!written.get())
                failed.insert(key);
        }
        return failed;
    }

    bool allInSync() const {
        const RoleSnapshot roles = m_observer.snapshot();
        return roles.controller != noNode && std::ranges::all_of(roles.nodes, &NodeRoles::up) &&
               std::ranges::all_of(roles.topics, [&](const TopicRoles& topic) { return roles.inSync(topic.name); });
    }

    RoleSnapshot roles() const { return m_observer.snapshot(); }

    Partitions offline;
    Partitions belowMinIsr;

private:
    using Since = std::map<std::pair<QString, int>, Instant>;

    static void note(Since& since, Partitions& seen, const std::pair<QString, int>& key, bool holds) {
        if (!holds)
            since.erase(key);
        else if (Clock::now() > since.try_emplace(key, Clock::now()).first->second + 1s)
            seen.insert(key);
    }

    Cluster m_cluster;
    MinIsr m_minIsr;
    Observer m_observer;
    Since m_offlineSince;
    Since m_belowSince;
};

} // namespace bd::test
