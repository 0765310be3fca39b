#include "core/analysis/damaged_cluster.h"

namespace bd {

DamagedCluster::DamagedCluster(const RoleSnapshot& roles, const QList<Damage>& damage)
    : m_damage(damage), m_zookeeper(roles.zookeeper) {
    for (const NodeRoles& node : roles.nodes) {
        const bool hit = std::ranges::count(damage, node.id, &Damage::node) > 0;
        // With the quorum hidden, a controller's silence may be a firewall's doing.
        const bool silent = node.broker ? !node.registered && !node.up() : !node.up() && !roles.quorumHidden;
        if (silent && !hit && node.id != roles.controller)
            m_down << node.id;
    }
    for (const Damage& each : damage) {
        if (each.down)
            m_down << each.node;
        if (each.clientsCut)
            m_clientsCut << each.node;
    }
}

std::vector<DamagedCluster> DamagedCluster::outcomes(const RoleSnapshot& roles, const QList<Damage>& earlier,
                                                     const QList<Damage>& added) {
    const QList<Damage> damage = earlier + added;
    const DamagedCluster undecided(roles, damage);
    QList<int> controllers = undecided.possibleControllers(roles, earlier);
    const bool lost = controllers.isEmpty() && !roles.zookeeper && !roles.voters().isEmpty();
    // Which of them wins matters only where some nodes can reach it and others cannot.
    const auto cutsLinks = [](const Damage& each) { return each.cannotReach.size() + each.unreachableFrom.size() > 0; };
    if (controllers.isEmpty() || std::ranges::none_of(damage, cutsLinks))
        controllers = {controllers.value(0, noNode)};

    std::vector<DamagedCluster> all;
    for (const int controller : std::as_const(controllers)) {
        DamagedCluster& cluster = all.emplace_back(undecided);
        cluster.m_controller = controller;
        cluster.m_quorumLost = lost;
        for (const NodeRoles& node : roles.nodes) {
            const bool heartbeats =
                roles.zookeeper || controller == noNode || cluster.connects(node.id, controller, true);
            if (cluster.m_down.contains(node.id) || !heartbeats)
                cluster.m_fenced << node.id;
        }
    }
    return all;
}

QList<int> DamagedCluster::possibleControllers(const RoleSnapshot& roles, const QList<Damage>& earlier) const {
    const QList<int> voters = roles.voters();
    QList<int> possible;
    if (voters.isEmpty()) { // ZooKeeper, or a quorum that we could not see
        if (roles.controller != noNode && !m_down.contains(roles.controller))
            return {roles.controller};
        for (const NodeRoles& node : roles.nodes) {
            if (roles.zookeeper && !m_down.contains(node.id))
                possible << node.id;
        }
        return possible;
    }

    const auto follows = [&](int voter, int leader) {
        // A voter that has stopped fetching is dead, unless a fault stands between it and the controller.
        const auto explains = [&](const Damage& each) {
            const int other = each.node == voter ? roles.controller : voter;
            const bool cuts = !each.sparesQuorum && (each.cannotReach + each.unreachableFrom).contains(other);
            return (each.node == voter || each.node == roles.controller) && (each.down || cuts);
        };
        return connects(voter, leader, true) &&
               (roles.node(voter)->inQuorum != false || std::ranges::any_of(earlier, explains));
    };
    const auto majority = [&](const auto& holds) { return 2 * std::ranges::count_if(voters, holds) > voters.size(); };
    const bool stays =
        roles.controller != noNode && majority([&](int voter) { return follows(voter, roles.controller); });
    if (stays)
        possible << roles.controller;
    // Before Kafka 4.0, a voter that cannot reach the leader calls an election.
    const auto content = [&](int voter) { return m_down.contains(voter) || connects(voter, roles.controller, true); };
    if (stays && std::ranges::all_of(voters, content))
        return possible;
    // A candidate asks for the votes, and the voters then fetch from it.
    for (const int candidate : voters) {
        if (candidate != roles.controller &&
            majority([&](int voter) { return connects(candidate, voter, true) && follows(voter, candidate); }))
            possible << candidate;
    }
    return possible;
}

DamagedCluster::Partition DamagedCluster::settle(const PartitionRoles& before) const {
    Partition partition{before};
    const auto gone = [&](int replica) { return m_fenced.contains(replica); };
    partition.isr.removeIf(gone);
    // Under ZooKeeper the controller opens the connection to tell a broker that it leads, and a leader opens one to ask
    // for a smaller ISR. Both go to a broker's port.
    const auto linked = [&](int from, int to) {
        return m_zookeeper ? m_controller == noNode || connects(from, to, false) : !m_quorumLost;
    };
    if (!partition.isr.contains(partition.leader)) {
        const auto heir = std::ranges::find_if(partition.replicas, [&](int id) { return partition.isr.contains(id); });
        partition.leader = heir != partition.replicas.end() && linked(m_controller, *heir) ? *heir : noNode;
    }
    // Taking a replica out of the ISR begins a new leader epoch. A follower that is not told of it may not fetch.
    const bool newEpoch = m_zookeeper && std::ranges::any_of(before.isr, gone);
    const auto cannotFetch = [&](int id) {
        return !connects(id, partition.leader, false) ||
               (newEpoch && id != partition.leader && !linked(m_controller, id));
    };
    const bool lagging = partition.isr.removeIf(cannotFetch) > 0;
    partition.stalled = partition.leader != noNode &&
                        ((lagging && !linked(partition.leader, m_controller)) ||
                         (std::ranges::any_of(before.isr, gone) && !linked(m_controller, partition.leader)));
    return partition;
}

bool DamagedCluster::connects(int from, int to, bool toControllerPort) const {
    const auto cuts = [&](const Damage& each) {
        return !(toControllerPort && each.sparesQuorum) && ((each.node == from && each.cannotReach.contains(to)) ||
                                                            (each.node == to && each.unreachableFrom.contains(from)));
    };
    return !m_down.contains(from) && !m_down.contains(to) && (from == to || std::ranges::none_of(m_damage, cuts));
}

} // namespace bd
