#include "core/report/kafka_commands.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"

namespace bd {

QString kafkaCommand(const Profile& profile, const QString& tool, const QStringList& arguments) {
    QStringList words{"kafka-" + tool + ".sh", "--bootstrap-server", profile.brokers().value(0, "BROKER:9092")};
    if (profile.client.contains("security.protocol"))
        words << (tool.startsWith("console-") ? "--" + tool.mid(8) + ".config"
                  : tool == "leader-election" ? "--admin.config"
                                              : "--command-config")
              << "client.properties";
    return shellLine(words + arguments);
}

QString reassignCommand(const Profile& profile, const QString& file) {
    return kafkaCommand(profile, "reassign-partitions",
                        {"--reassignment-json-file", file, "--execute", "--throttle", "50000000"});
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
