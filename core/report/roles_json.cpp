#include "core/report/roles_json.h"

#include "core/report/json_values.h"

namespace bd {

QJsonObject rolesJson(const RoleSnapshot& roles) {
    QJsonArray partitions;
    for (const TopicRoles& topic : roles.topics) {
        for (const PartitionRoles& partition : topic.partitions)
            partitions << QJsonObject{{"topic", topic.name},
                                      {"partition", partition.id},
                                      {"leader", idOrNull(partition.leader)},
                                      {"epoch", partition.epoch},
                                      {"replicas", array(partition.replicas)},
                                      {"isr", array(partition.isr)},
                                      {"offline", array(partition.offline)},
                                      {"observers", array(partition.observers)}};
    }
    const auto node = [](const NodeRoles& each) {
        const Endpoint& address = each.broker ? each.address : each.controllerAddress;
        return QJsonObject{{"id", each.id},
                           {"reachable", each.reachable ? *each.reachable : null},
                           {"broker", each.broker},
                           {"voter", each.voter},
                           {"in_quorum", each.inQuorum ? *each.inQuorum : null},
                           {"registered", each.broker ? each.registered : null},
                           {"zone", each.zone.isEmpty() ? null : each.zone},
                           {"address", address.isEmpty() ? null : address.text()}};
    };
    return {{"controller", idOrNull(roles.controller)},
            {"quorum", QJsonObject{{"voters", array(roles.voters())}, {"epoch", roles.controllerEpoch}}},
            {"observed", roles.observed},
            {"platform", roles.zookeeper
                             ? "zookeeper"
                             : QStringList{"kraft", "migrating", "redpanda", "unknown"}[int(roles.platform)]},
            {"nodes", array(roles.nodes, node)},
            {"partitions", partitions},
            {"groups", array(roles.groups, [](const GroupRoles& group) {
                 return QJsonObject{{"group", group.name}, {"coordinator", idOrNull(group.coordinator)}};
             })}};
}

QJsonObject impactJson(const Impact& impact) {
    const auto ref = [](const PartitionRef& each) {
        return QJsonObject{{"topic", each.topic}, {"partition", each.partition}};
    };
    const auto move = [&](const LeaderMove& each) {
        QJsonObject object = ref(each.partition);
        object["from"] = idOrNull(each.from);
        object["to"] = idOrNull(each.to);
        return object;
    };
    return {{"leader_moves", array(impact.moves, move)},
            {"below_min_isr", array(impact.belowMinIsr, ref)},
            {"stalled", array(impact.stalled, ref)},
            {"offline", array(impact.offline, ref)},
            {"unreachable", array(impact.unreachable, ref)},
            {"groups", array(impact.groups)},
            {"controller_moves", impact.controllerMoves},
            {"quorum_lost", impact.quorumLost},
            {"worst_case", impact.worstCase},
            {"complete", impact.unknowns.isEmpty()}};
}

} // namespace bd
