#include "core/analysis/roll_plan.h"

#include "core/analysis/prediction.h"
#include "core/base/text.h"

namespace bd {
namespace {

Impact impactOfStopping(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<int>& nodes) {
    QList<Damage> damage;
    for (const int node : nodes)
        damage << Damage{.node = node, .down = true};
    return predictImpact(roles, minIsr, {}, damage);
}

RoleSnapshot atItsBest(RoleSnapshot roles) {
    for (NodeRoles& node : roles.nodes) {
        node.registered = node.broker;
        node.reachable = true;
        node.inQuorum = node.voter ? std::optional(true) : std::nullopt;
    }
    for (TopicRoles& topic : roles.topics) {
        for (PartitionRoles& partition : topic.partitions) {
            partition.isr = partition.replicas;
            std::ranges::sort(partition.isr);
            partition.leader = partition.leader == noNode ? partition.replicas.value(0, noNode) : partition.leader;
        }
    }
    return roles;
}

} // namespace

Result<QList<QList<int>>> rollOrder(const RoleSnapshot& roles, RollScope scope) {
    QMap<QString, QList<int>> zones;
    QList<QList<int>> order;
    for (const NodeRoles& node : roles.nodes) {
        if (scope.brokersOnly && !node.broker)
            continue;
        if (scope.byZone && node.zone.isEmpty())
            return refused(fill(Text::tr("No zone is known for: %1."), node.id),
                           Text::tr("Set broker.rack on the brokers, or \"zone\" on the profile's nodes."));
        (scope.byZone ? zones[node.zone] : order.emplace_back()) << node.id;
    }
    order += zones.values();
    std::ranges::stable_sort(order, {}, [&](const QList<int>& nodes) {
        return std::pair(nodes.contains(roles.controller), !roles.node(nodes.first())->broker);
    });
    return order;
}

Result<> requireSafeRoll(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<QList<int>>& order,
                         const QStringList& allowed) {
    const RoleSnapshot best = atItsBest(roles);
    QMap<QString, QStringList> topics; // by harm
    QStringList turns;
    for (const QList<int>& nodes : order) {
        const Impact impact = impactOfStopping(best, minIsr, nodes);
        for (const PartitionRef& ref : impact.offline)
            topics["offline-partitions"] << ref.topic;
        for (const PartitionRef& ref : impact.belowMinIsr + impact.stalled)
            topics["below-min-isr"] << ref.topic;
        if (impact.quorumLost)
            topics["quorum-loss"];
        turns << joinIds(nodes);
    }
    topics.removeIf([&](const QMap<QString, QStringList>::iterator& each) { return allowed.contains(each.key()); });
    if (topics.isEmpty())
        return {};
    QList<Translatable> sentences{
        fill(Text::tr("No safe roll is possible, so no node was stopped. The order would be: %1."), turns.join("; "))};
    for (auto&& [harm, names] : topics.asKeyValueRange()) {
        names.removeDuplicates();
        sentences << (harm == "quorum-loss"
                          ? Text::tr("The controller quorum would be lost.")
                          : fill(harm == "below-min-isr"
                                     ? Text::tr("These topics would take no writes with acks=all: %1.")
                                     : Text::tr("These topics would go offline: %1."),
                                 names.join(", ")));
    }
    return refused(joined(sentences),
                   fill(Text::tr("\"brokerdrill check\" tells how to fix that. To accept it, pass --allow %1."),
                        topics.keys().join(" --allow ")));
}

bool isReadyForTurn(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<int>& nodes) {
    const Impact now = impactOfStopping(roles, minIsr, nodes);
    const Impact least = impactOfStopping(atItsBest(roles), minIsr, nodes);
    const auto within = [](const QList<PartitionRef>& some, const QList<PartitionRef>& all) {
        return some.size() <= all.size() &&
               std::ranges::all_of(some, [&](const PartitionRef& each) { return all.contains(each); });
    };
    return roles.observed && (roles.controller != noNode || roles.quorumHidden) &&
           (!now.quorumLost || least.quorumLost) && within(now.offline, least.offline) &&
           within(now.belowMinIsr + now.stalled, least.belowMinIsr + least.stalled);
}

} // namespace bd
