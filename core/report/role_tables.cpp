#include "core/report/role_tables.h"

#include "core/base/text.h"

namespace bd {

Cell nodeStatus(const NodeRoles& node) {
    if (!node.broker && node.inQuorum == false)
        return {node.reachable == true ? Text::tr("out of the quorum") : Text::tr("down"), Tone::Bad};
    if (!node.reachable)
        return {Text::tr("out of our reach"), Tone::Unknown};
    if (node.broker && !node.registered)
        return {*node.reachable ? Text::tr("fenced") : Text::tr("down"), Tone::Bad};
    return *node.reachable ? Cell(Text::tr("up"), Tone::Good) : Cell(Text::tr("not answering"), Tone::Bad);
}

Table nodesTable(const RoleSnapshot& roles) {
    Table table{
        .title = Text::tr("Nodes"),
        .header = {Text::tr("Node"), Text::tr("Zone"), Text::tr("Address"), Text::tr("State"), Text::tr("Quorum")}};
    if (roles.controller == noNode)
        table.note = Text::tr("No active controller is known.");
    for (const NodeRoles& node : roles.nodes) {
        const Endpoint& address = node.broker ? node.address : node.controllerAddress;
        Cell quorum(node.voter ? Text::tr("voter") : "–");
        if (node.id == roles.controller)
            quorum = {roles.zookeeper ? Text::tr("active controller")
                                      : fill(Text::tr("active controller, epoch %1"), roles.controllerEpoch),
                      Tone::Controller};
        table.rows << QList<Cell>{capitalized(nodeName(roles, node.id)), node.zone.isEmpty() ? "–" : node.zone,
                                  address.isEmpty() ? "–" : address.text(), nodeStatus(node), quorum};
    }
    return table;
}

Table partitionsTable(const QList<TopicRoles>& topics) {
    Table table{.title = Text::tr("Partitions"),
                .header = {Text::tr("Topic"), Text::tr("Partition"), Text::tr("Leader"), Text::tr("Epoch"),
                           Text::tr("Replicas"), Text::tr("In sync")}};
    for (const TopicRoles& topic : topics) {
        for (const PartitionRoles& partition : topic.partitions)
            table.rows << QList<Cell>{topic.name,
                                      QString::number(partition.id),
                                      partition.leader == noNode ? Cell(Text::tr("none"), Tone::Bad)
                                                                 : Cell(QString::number(partition.leader)),
                                      QString::number(partition.epoch),
                                      joinIds(partition.replicas),
                                      {joinIds(partition.isr),
                                       partition.isr.size() < partition.replicas.size() ? Tone::Warning : Tone::Plain}};
    }
    return table;
}

Table groupsTable(const RoleSnapshot& roles) {
    Table table{.title = Text::tr("Groups"), .header = {Text::tr("Group"), Text::tr("Coordinator")}};
    for (const GroupRoles& group : roles.groups)
        table.rows << QList<Cell>{group.name, group.coordinator == noNode ? Cell(Text::tr("none"), Tone::Bad)
                                                                          : Cell(nodeName(roles, group.coordinator))};
    return table;
}

} // namespace bd
