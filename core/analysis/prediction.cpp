#include "core/analysis/prediction.h"

#include "core/analysis/damaged_cluster.h"

#include <QHash>

#include <set>

// A prediction compares the cluster before and after the fault. Whatever is in doubt is played both ways, and the harms
// are added up: taking a node as down could otherwise hide harm, as having been done already.

namespace bd {
namespace {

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

namespace {

void addPartitions(QList<PartitionRef>& into, const QList<PartitionRef>& more) {
    if (into.isEmpty() || into == more) {
        into = more;
        return;
    }
    std::set<std::pair<QString, int>> known;
    for (const PartitionRef& ref : std::as_const(into))
        known.emplace(ref.topic, ref.partition);
    for (const PartitionRef& ref : more) {
        if (!known.contains({ref.topic, ref.partition}))
            into << ref;
    }
}

void addHarm(Impact& into, const Impact& more) {
    for (const auto list : {&Impact::belowMinIsr, &Impact::offline, &Impact::unreachable, &Impact::stalled})
        addPartitions(into.*list, more.*list);
    into.quorumLost = into.quorumLost || more.quorumLost;
    into.sessionsTooShort = into.sessionsTooShort || more.sessionsTooShort;
}

/// A partition with no ISR gets a leader as soon as an eligible replica is back. Any may be that one, unless we are
/// told.
bool keptOffline(const PartitionRoles& partition, const DamagedCluster& before, const DamagedCluster& after) {
    return partition.isr.isEmpty() &&
           std::ranges::any_of(partition.eligible.isEmpty() ? partition.replicas : partition.eligible,
                               [&](int id) { return !before.isFenced(id) && after.isFenced(id); });
}

/// Whether a partition is below min ISR, and loses the followers whose catching up would have ended that.
bool keptBelowMinIsr(const PartitionRoles& partition, const DamagedCluster& before, const DamagedCluster& after,
                     int minIsr) {
    if (partition.leader == noNode || !below(partition, minIsr))
        return false;
    PartitionRoles caughtUp = partition;
    caughtUp.isr = partition.replicas;
    return !below(before.settle(caughtUp), minIsr) && below(after.settle(caughtUp), minIsr);
}

/// With `afterwards`, the cluster has reacted to the earlier faults before the new one comes.
Impact differenceOf(const RoleSnapshot& roles, const MinIsr& minIsr, const DamagedCluster& before,
                    const DamagedCluster& after, bool afterwards) {
    Impact impact;
    QSet<int> coordinatorsLost;
    for (const TopicRoles& topic : roles.topics) {
        const int floor = minIsr.value(topic.name, 1);
        for (const PartitionRoles& partition : topic.partitions) {
            const PartitionRef ref{topic.name, partition.id};
            const DamagedCluster::Partition was = before.settle(partition);
            const DamagedCluster::Partition is = after.settle(afterwards && !was.stalled ? was : partition);
            compare(impact, ref, was, is, floor);
            if (keptOffline(partition, before, after))
                impact.offline << ref;
            else if (is.leader != noNode && is.isr.size() == was.isr.size() &&
                     keptBelowMinIsr(partition, before, after, floor))
                impact.belowMinIsr << ref;
            if (is.stalled && !was.stalled && !below(is, floor))
                impact.stalled << ref;
            const bool cutOff = !after.servesClients(is.leader) && before.servesClients(was.leader);
            if (cutOff)
                impact.unreachable << ref;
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
    return impact;
}

Impact predictGiven(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<Damage>& active,
                    const QList<Damage>& added) {
    const DamagedCluster before = DamagedCluster::outcomes(roles, active).front();
    const std::vector<DamagedCluster> outcomes = DamagedCluster::outcomes(roles, active, added);
    const DamagedCluster& likeliest = outcomes.front();
    Impact impact = differenceOf(roles, minIsr, before, likeliest, false);
    for (const DamagedCluster& after : outcomes) {
        if (&after != &likeliest)
            addHarm(impact, differenceOf(roles, minIsr, before, after, false));
        if (!active.isEmpty())
            addHarm(impact, differenceOf(roles, minIsr, before, after, true));
    }
    const auto silencesController = [&](const Damage& each) {
        return each.outlastsSessions && each.node == before.controller() && likeliest.controller() != noNode &&
               likeliest.controller() != each.node;
    };
    if (!roles.zookeeper && std::ranges::any_of(added, silencesController)) {
        // A voter hears of the new controller at once.
        QList<Damage> fenced = added;
        for (const NodeRoles& node : roles.nodes) {
            if (!node.voter)
                fenced << Damage{.node = node.id, .down = true};
        }
        impact.sessionsTooShort = fenced.size() > added.size();
        addHarm(impact,
                differenceOf(roles, minIsr, before, DamagedCluster::outcomes(roles, active, fenced).front(), false));
    }
    // A quorum that looks lost already may only be electing, so taking another voter counts then too.
    const auto takesVoter = [&](const Damage& each) { return each.down && roles.voters().contains(each.node); };
    impact.quorumLost = likeliest.quorumLost() && (!before.quorumLost() || std::ranges::any_of(added, takesVoter));
    const auto takesController = [&](const Damage& each) { return each.down && each.node == roles.controller; };
    impact.controllerMoves = !likeliest.quorumLost() && (likeliest.controller() != before.controller() ||
                                                         std::ranges::any_of(added, takesController));
    return impact;
}

/// The damage, with that node lingering if it may; with `noNode`, all that may.
QList<Damage> withLingering(QList<Damage> damage, const RoleSnapshot& roles, int node) {
    QList<int> all;
    std::ranges::transform(roles.nodes, std::back_inserter(all), &NodeRoles::id);
    for (Damage& each : damage) {
        if (each.mayLinger && (node == noNode || each.node == node))
            each = {.node = each.node,
                    .clientsCut = true,
                    .cannotReach = all,
                    .unreachableFrom = all,
                    .sparesQuorum = true};
    }
    return damage;
}

/// The brokers that the cluster lists and that do not answer us, where no known fault explains that.
QList<Damage> silentBrokers(const RoleSnapshot& roles, const QList<Damage>& active) {
    QList<Damage> silent;
    for (const NodeRoles& node : roles.nodes) {
        const auto explains = [&](const Damage& each) {
            return each.node == node.id && (each.down || each.clientsCut);
        };
        if (node.registered && !node.up() && std::ranges::none_of(active, explains))
            silent << Damage{.node = node.id, .down = true};
    }
    return silent;
}

/// Whether it is known which voters there are, and which of them are alive.
bool quorumIsKnown(const RoleSnapshot& roles, const QList<Damage>& active) {
    const auto known = [&](const NodeRoles& node) {
        const auto downs = [&](const Damage& each) { return each.node == node.id && each.down; };
        return !node.voter || node.id == roles.controller || node.inQuorum.has_value() || node.reachable == true ||
               std::ranges::any_of(active, downs);
    };
    // Only the active controller lists the voters: a profile may name just some of them.
    const bool listed = !roles.voters().isEmpty() && (roles.controller != noNode || roles.controllerEpoch > 0);
    return roles.zookeeper || (listed && std::ranges::all_of(roles.nodes, known));
}

} // namespace

Impact predictImpact(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<Damage>& active,
                     const QList<Damage>& added) {
    const QList<Damage> silent = silentBrokers(roles, active);
    Impact impact = predictGiven(roles, minIsr, active + silent, added);
    QList<int> lingering;
    for (const Damage& each : active + added) {
        if (each.mayLinger)
            lingering << each.node;
    }
    for (const int node : lingering.size() > 1 ? lingering << noNode : lingering)
        addHarm(impact, predictGiven(roles, minIsr, withLingering(active + silent, roles, node),
                                     withLingering(added, roles, node)));
    // The faults in doubt may all have come to nothing, or only those on a node that is hit again.
    const auto inDoubt = [](const Damage& each) { return each.worstCase || each.guessed; };
    if (QList<Damage> certain = active; certain.removeIf(inDoubt) > 0 || !silent.isEmpty())
        addHarm(impact, predictGiven(roles, minIsr, certain, added));
    const auto hitAgain = [&](const Damage& each) {
        return inDoubt(each) && std::ranges::count(added, each.node, &Damage::node) > 0;
    };
    if (QList<Damage> elsewhere = active + silent; elsewhere.removeIf(hitAgain) > 0)
        addHarm(impact, predictGiven(roles, minIsr, elsewhere, added));
    impact.worstCase = std::ranges::any_of(added, &Damage::worstCase);

    if (!roles.observed)
        impact.unknowns << Impact::Unknown::View;
    if (!silent.isEmpty())
        impact.unknowns << Impact::Unknown::Brokers;
    if (!quorumIsKnown(roles, active))
        impact.unknowns << Impact::Unknown::Quorum;
    if (roles.partial)
        impact.unknowns << Impact::Unknown::Topics;
    if (std::ranges::any_of(roles.topics, [&](const TopicRoles& topic) { return !minIsr.contains(topic.name); }))
        impact.unknowns << Impact::Unknown::MinIsr;
    if (std::ranges::any_of(added, &Damage::guessed))
        impact.unknowns << Impact::Unknown::Effect;
    return impact;
}

Impact predictReassignment(const RoleSnapshot& roles, const MinIsr& minIsr, const QString& topic,
                           const QMap<int, QList<int>>& replicas) {
    Impact impact;
    for (const auto& [id, wanted] : replicas.asKeyValueRange()) {
        const PartitionRoles* now = roles.partition(topic, id);
        if (!now)
            continue;
        // A new replica counts towards the cap on min ISR at once, and is in sync only when it has copied the log.
        PartitionRoles moving = *now;
        unite(moving.replicas, wanted);
        if (below(moving, minIsr.value(topic, 1)) && !below(*now, minIsr.value(topic, 1)))
            impact.belowMinIsr << PartitionRef{topic, id};
    }
    if (!replicas.isEmpty() && !minIsr.contains(topic))
        impact.unknowns << Impact::Unknown::MinIsr;
    return impact;
}

RoleSnapshot rolesAfter(const RoleSnapshot& roles, const QList<Damage>& damage) {
    const DamagedCluster cluster = DamagedCluster::outcomes(roles, damage).front();
    RoleSnapshot after = roles;
    if (!roles.zookeeper)
        after.controller = cluster.controller();
    for (TopicRoles& topic : after.topics) {
        for (PartitionRoles& partition : topic.partitions)
            partition = PartitionRoles(cluster.settle(partition));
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
            const auto silent = [&](int id) { return now.node(id) && now.node(id)->reachable == false; };
            if (nodes.contains(is.leader) && silent(is.leader))
                current.unreachable << PartitionRef{topic.name, is.id};
            else if (now.controller == noNode && !now.quorumHidden && std::ranges::any_of(is.isr, silent))
                current.stalled << PartitionRef{topic.name, is.id};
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
    // These are true for a moment in every failover, so only how things stood when the fault ended counts.
    if (faultHolds) {
        seen.unreachable = current.unreachable;
        seen.stalled = current.stalled;
        seen.quorumLost = !now.zookeeper && now.controller == noNode && before.controller != noNode;
    }
}

} // namespace bd
