#include "core/model/kafka_commands.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"

namespace bd {

QString kafkaCommand(const Profile& profile, const QString& tool, const QStringList& arguments) {
    return kafkaCommand(profile.brokers().value(0, "BROKER:9092"),
                        profile.client.contains("security.protocol") ? "client.properties" : QString(), tool,
                        arguments);
}

QString kafkaCommand(const QString& bootstrap, const QString& settingsFile, const QString& tool,
                     const QStringList& arguments) {
    QStringList words{"kafka-" + tool + ".sh", "--bootstrap-server", bootstrap};
    if (!settingsFile.isEmpty())
        words << (tool.startsWith("console-") ? "--" + tool.mid(8) + ".config"
                  : tool == "leader-election" ? "--admin.config"
                                              : "--command-config")
              << settingsFile;
    return shellLine(words + arguments);
}

QString reassignCommand(const Profile& profile, const QString& file) {
    return kafkaCommand(profile, "reassign-partitions",
                        {"--reassignment-json-file", file, "--execute", "--throttle", "50000000"});
}

QString findListenerCommand(int port) {
    return fill("ss -Hltnp 'sport = :%1' | grep -oP -m 1 'pid=\\K[0-9]+'", port);
}

} // namespace bd
