#include "core/model/kafka_commands.h"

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

} // namespace bd
