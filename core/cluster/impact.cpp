#include "core/cluster/impact.h"

#include <QSet>

#include <algorithm>

// The prediction plays Kafka's own rules on the role snapshot. A quorum stands if some voter can be fetched from by a
// majority. A broker is fenced if it cannot send heartbeats to that voter. A fenced leader gives way to the first
// replica that is still in sync, and a follower that cannot fetch from its leader leaves the ISR. Without a quorum
// nothing is decided: a dead leader stays leader, and a dead follower stays in the ISR and holds up acks=all.

namespace bd {
namespace {

class DamagedCluster {
public:
    DamagedCluster(const RoleSnapshot& roles, const QList<Damage>& damage) : m_damage(damage) {
        for (const NodeRoles& node : roles.nodes) {
            // A node that we merely cannot reach may serve others well; one that the cluster has fenced does not.
            const bool gone = node.reachable == false && !node.registered && node.id != roles.controller;
            const bool hit = std::ranges::any_of(damage, [&](const Damage& each) { return each.node == node.id; });
            if (gone && !hit)
                m_down << node.id;
        }
        for (const Damage& each : damage) {
            if (each.down)
                m_down << each.node;
            if (each.clientsCut)
                m_clientsCut << each.node;
        }
        chooseController(roles);
        for (const NodeRoles& node : roles.nodes) {
            const bool heartbeats = m_controller == noNode || connects(node.id, m_controller, true);
            if (m_down.contains(node.id) || !heartbeats)
                m_fenced << node.id;
        }
    }

    bool quorumLost() const { return m_quorumLost; }
    int controller() const { return m_controller; }
    bool servesClients(int node) const { return !m_clientsCut.contains(node); }

    /// The leader that works, and the replicas that keep up with it.
    PartitionRoles settle(PartitionRoles partition) const {
        partition.isr.removeIf([&](int replica) { return m_fenced.contains(replica); });
        if (!partition.isr.contains(partition.leader)) {
            const auto heir =
                std::ranges::find_if(partition.replicas, [&](int id) { return partition.isr.contains(id); });
            partition.leader = m_quorumLost || heir == partition.replicas.end() ? noNode : *heir;
        }
        partition.isr.removeIf([&](int replica) { return !connects(replica, partition.leader, false); });
        return partition;
    }

private:
    bool connects(int from, int to, bool toControllerPort) const {
        const auto cuts = [&](const Damage& each) {
            return !(toControllerPort && each.sparesQuorum) &&
                   ((each.node == from && each.cannotReach.contains(to)) ||
                    (each.node == to && each.unreachableFrom.contains(from)));
        };
        return !m_down.contains(from) && !m_down.contains(to) && (from == to || std::ranges::none_of(m_damage, cuts));
    }

    void chooseController(const RoleSnapshot& roles) {
        const QList<int> voters = roles.voters();
        if (voters.isEmpty()) { // ZooKeeper, or a quorum that we could not see
            m_controller = m_down.contains(roles.controller) || roles.zookeeper ? noNode : roles.controller;
            return;
        }
        for (const int candidate : QList{roles.controller} + voters) {
            const auto votes =
                std::ranges::count_if(voters, [&](int voter) { return connects(voter, candidate, true); });
            if (candidate != noNode && 2 * votes > voters.size()) {
                m_controller = candidate;
                return;
            }
        }
        m_quorumLost = true;
    }

    QList<Damage> m_damage;
    QSet<int> m_down;
    QSet<int> m_clientsCut;
    QSet<int> m_fenced;
    int m_controller = noNode;
    bool m_quorumLost = false;
};

/// Kafka caps min ISR at the number of replicas.
bool below(const PartitionRoles& partition, int minIsr) {
    return partition.isr.size() < std::min<qsizetype>(minIsr, partition.replicas.size());
}

/// Adds one partition's change for the worse, if there is any.
void compare(Impact& impact, const PartitionRef& ref, const PartitionRoles& was, const PartitionRoles& is, int minIsr) {
    if (is.leader == noNode) {
        if (was.leader != noNode)
            impact.offline << ref;
        return;
    }
    if (is.leader != was.leader)
        impact.moves << LeaderMove{ref, was.leader, is.leader};
    if (below(is, minIsr) && is.isr.size() < was.isr.size())
        impact.belowMinIsr << ref;
}

template <class T>
void unite(QList<T>& into, const QList<T>& more) {
    if (into == more)
        return;
    for (const T& item : more) {
        if (!into.contains(item))
            into << item;
    }
}

} // namespace

Impact predictImpact(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<Damage>& active,
                     const QList<Damage>& added) {
    const DamagedCluster before(roles, active);
    const DamagedCluster after(roles, active + added);
    Impact impact;
    impact.quorumLost = after.quorumLost() && !before.quorumLost();
    const bool controllerDown =
        std::ranges::any_of(added, [&](const Damage& d) { return d.down && d.node == roles.controller; });
    impact.controllerMoves = !after.quorumLost() && (after.controller() != before.controller() || controllerDown);
    impact.worstCase = std::ranges::any_of(added, &Damage::worstCase);

    QSet<int> coordinatorsLost;
    bool minIsrKnown = true;
    for (const TopicRoles& topic : roles.topics) {
        minIsrKnown = minIsrKnown && minIsr.contains(topic.name);
        const int floor = minIsr.value(topic.name, 1);
        for (const PartitionRoles& partition : topic.partitions) {
            const PartitionRoles was = before.settle(partition);
            const PartitionRoles is = after.settle(partition);
            compare(impact, {topic.name, partition.id}, was, is, floor);
            const bool cutOff = !after.servesClients(is.leader) && before.servesClients(was.leader);
            if (cutOff)
                impact.unreachable << PartitionRef{topic.name, partition.id};
            if (topic.name == offsetsTopic && (cutOff || is.leader != was.leader))
                coordinatorsLost << partition.id;
        }
    }
    if (const TopicRoles* offsets = roles.topic(offsetsTopic)) {
        for (const GroupRoles& group : roles.groups) {
            if (coordinatorsLost.contains(offsetsPartition(group.name, int(offsets->partitions.size()))))
                impact.groups << group.name;
        }
    }

    if (!roles.observed)
        impact.unknowns << Impact::Unknown::View;
    if (!roles.zookeeper && roles.voters().isEmpty())
        impact.unknowns << Impact::Unknown::Quorum;
    if (roles.partial)
        impact.unknowns << Impact::Unknown::Topics;
    if (!minIsrKnown)
        impact.unknowns << Impact::Unknown::MinIsr;
    if (std::ranges::any_of(added, &Damage::guessed))
        impact.unknowns << Impact::Unknown::Effect;
    return impact;
}

RoleSnapshot rolesAfter(const RoleSnapshot& roles, const QList<Damage>& damage) {
    const DamagedCluster cluster(roles, damage);
    RoleSnapshot after = roles;
    if (!roles.zookeeper)
        after.controller = cluster.controller();
    for (TopicRoles& topic : after.topics) {
        for (PartitionRoles& partition : topic.partitions)
            partition = cluster.settle(partition);
    }
    after.groups.clear();
    QList<GroupRoles> groups;
    for (const GroupRoles& group : roles.groups)
        groups << GroupRoles{group.name, after.topic(offsetsTopic) ? after.coordinator(group.name) : group.coordinator};
    after.groups = groups;
    return after;
}

void observeImpact(Impact& seen, const RoleSnapshot& before, const RoleSnapshot& now, const MinIsr& minIsr,
                   const QList<int>& nodes, bool faultHolds) {
    Impact current;
    QHash<QString, const TopicRoles*> byName;
    for (const TopicRoles& topic : now.topics)
        byName[topic.name] = &topic;
    for (const TopicRoles& topic : before.topics) {
        const TopicRoles* same = byName.value(topic.name);
        for (qsizetype i = 0; same && i < std::min(topic.partitions.size(), same->partitions.size()); ++i) {
            const PartitionRoles& is = same->partitions[i];
            compare(current, {topic.name, is.id}, topic.partitions[i], is, minIsr.value(topic.name, 1));
            if (nodes.contains(is.leader) && now.node(is.leader) && now.node(is.leader)->reachable == false)
                current.unreachable << PartitionRef{topic.name, is.id};
        }
    }
    // A preferred leader's return to another node is not this fault's doing.
    current.moves.removeIf([&](const LeaderMove& move) { return !nodes.contains(move.from); });
    for (const GroupRoles& group : before.groups) {
        if (nodes.contains(group.coordinator) && now.coordinator(group.name) != group.coordinator)
            current.groups << group.name;
    }
    unite(seen.moves, current.moves);
    unite(seen.belowMinIsr, current.belowMinIsr);
    unite(seen.offline, current.offline);
    unite(seen.groups, current.groups);
    seen.controllerMoves = seen.controllerMoves || (now.controller != noNode && before.controller != noNode &&
                                                    now.controller != before.controller);
    // These two are true for a moment in every failover, so only how things stood when the fault ended counts.
    if (faultHolds) {
        seen.unreachable = current.unreachable;
        seen.quorumLost = !now.zookeeper && now.controller == noNode && before.controller != noNode;
    }
}

} // namespace bd
