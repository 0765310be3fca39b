#include "core/report/role_tables.h"

#include "core/base/text.h"
#include "core/model/kafka_commands.h"

namespace bd {

Cell nodeStatus(const NodeRoles& node) {
    if (!node.broker && node.inQuorum == false)
        return {node.reachable == true ? Text::tr("out of the quorum") : Text::tr("down"), Tone::Bad};
    if (!node.broker && node.inQuorum == true && node.reachable != true)
        return {Text::tr("in the quorum"), Tone::Good};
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
            table.rows << QList<Cell>{
                topic.name,
                QString::number(partition.id),
                partition.leader == noNode ? Cell(Text::tr("none"), Tone::Bad)
                                           : Cell(QString::number(partition.leader)),
                QString::number(partition.epoch),
                partition.observers.isEmpty()
                    ? joinIds(partition.replicas)
                    : fill(Text::tr("%1; observers %2"), joinIds(partition.replicas), joinIds(partition.observers)),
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

Table roleCommandsTable(const Profile& profile, const RoleSnapshot& roles, const QString& topic, int node) {
    Table table{
        .title = Text::tr("Kafka's own commands"), .header = {Text::tr("Role"), Text::tr("Command")}, .code = true};
    const auto add = [&](bool held, const QString& role, const QString& command) {
        if (held || node == noNode)
            table.rows << QList<Cell>{role, command};
    };
    add(roles.controller == node, Text::tr("Controller"),
        roles.zookeeper ? "zookeeper-shell.sh ZOOKEEPER:2181 get /controller"
                        : kafkaCommand(profile, "metadata-quorum", {"describe", "--status"}));
    if (const TopicRoles* shown = roles.topic(topic)) {
        const auto replicates = [&](const PartitionRoles& partition) { return partition.replicas.contains(node); };
        const bool held = std::ranges::any_of(shown->partitions, replicates);
        add(held, Text::tr("Leaders and ISR"), kafkaCommand(profile, "topics", {"--describe", "--topic", topic}));
        add(held, Text::tr("Replicas' sizes"),
            kafkaCommand(profile, "log-dirs", {"--describe", "--topic-list", topic}));
        add(held, Text::tr("High watermark"), kafkaCommand(profile, "get-offsets", {"--topic", topic}));
    }
    for (const GroupRoles& group : roles.groups.mid(0, 50))
        add(group.coordinator == node, Text::tr("Coordinator"),
            kafkaCommand(profile, "consumer-groups", {"--describe", "--state", "--group", group.name}));
    return table;
}

} // namespace bd
