#include "core/run/hands_on.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"
#include "core/kafka/single_records.h"
#include "core/model/kafka_commands.h"
#include "core/run/run_layout.h"

#include <QRegularExpression>

namespace bd {
namespace {

Result<TopicRoles> existingTopic(const RoleSnapshot& roles, const QString& name) {
    if (const TopicRoles* topic = roles.topic(name))
        return *topic;
    return badInput(fill(Text::tr("The cluster has no topic \"%1\"."), name), Text::tr("Create it first."));
}

} // namespace

Result<QString> HandsOn::run(const Cluster& cluster, const std::stop_token& stop) const {
    if (writes)
        BD_CHECK(cluster.profile.requireWritable());
    BD_TRY(roles, Observer(cluster, {}).awaitView(stop));
    return work(cluster, roles, stop);
}

HandsOn HandsOn::createTopic(const Profile& profile, const QString& topic, int partitions, int replicas) {
    return {kafkaCommand(profile, "topics",
                         {"--create", "--topic", topic, "--partitions", QString::number(partitions),
                          "--replication-factor", QString::number(replicas)}),
            true,
            [=](const Cluster& cluster, const RoleSnapshot& roles, const std::stop_token& stop) -> Result<QString> {
                static const QRegularExpression legal(R"(\A(?!__)[\w.-]{1,249}\z)");
                if (!topic.contains(legal))
                    return badInput(fill(Text::tr("\"%1\" cannot be a topic's name."), topic),
                                    Text::tr("Use letters, digits, dots, dashes and single underscores."));
                BD_TRY(layout, RunLayout::fit({.topic = {.partitions = partitions, .replicas = replicas}}, roles));
                BD_CHECK(Admin(cluster, roles, stop).createTopic(topic, layout.replicas, {}));
                return fill(Text::tr("Created %1. Partition 0 is on the brokers %2, and the first of them leads."),
                            topic, joinIds(layout.replicas.first()));
            }};
}

HandsOn HandsOn::send(const Profile& profile, const QString& topic, const QString& key, const QString& value,
                      const QString& acks) {
    QStringList arguments{"--topic", topic, "--request-required-acks", acks};
    const QString separator = key.contains(':') ? "\t" : ":";
    if (!key.isEmpty())
        arguments << "--property" << "parse.key=true" << "--property" << "key.separator=" + separator;
    return {
        shellLine({"printf", "%s\\n", key.isEmpty() ? value : key + separator + value}) + " | " +
            kafkaCommand(profile, "console-producer", arguments),
        true, [=](const Cluster& cluster, const RoleSnapshot& roles, const std::stop_token& stop) -> Result<QString> {
            BD_TRY(found, existingTopic(roles, topic));
            BD_TRY(sender, RecordSender::create(cluster, acks));
            BD_TRY(sent,
                   sender.send({.topic = topic, .key = key.toUtf8(), .value = value.toUtf8()}, Deadline::in(8s, stop)));
            const PartitionRoles partition = found.partitions.value(sent.partition);
            const QString why = key.isEmpty() ? Text::tr("With no key, any partition will do.")
                                              : Text::tr("This key always goes to this partition.");
            if (acks == "0")
                return fill(
                    Text::tr("Sent towards partition %1, on broker %2. With acks=0 nothing says that it arrived. %3"),
                    sent.partition, partition.leader, why);
            return fill(Text::tr("It is in partition %1 at offset %2. Broker %3 leads there, with %4 in sync. %5"),
                        sent.partition, sent.offset, partition.leader, joinIds(partition.isr), why);
        }};
}

HandsOn HandsOn::readBack(const Profile& profile, const QString& topic) {
    return {
        kafkaCommand(profile, "console-consumer",
                     {"--topic", topic, "--from-beginning", "--property", "print.partition=true", "--property",
                      "print.offset=true", "--property", "print.key=true"}),
        false, [=](const Cluster& cluster, const RoleSnapshot& roles, const std::stop_token& stop) -> Result<QString> {
            constexpr int latest = 5;
            BD_TRY(found, existingTopic(roles, topic));
            QList<int> led;
            QStringList lines;
            for (const PartitionRoles& partition : found.partitions.mid(0, 12)) {
                if (partition.leader == noNode)
                    lines << fill(Text::tr("Partition %1 has no leader to read from."), partition.id);
                else
                    led << partition.id;
            }
            BD_TRY(records, readLatest(cluster, topic, led, latest, Deadline::in(8s, stop)));
            for (const SingleRecord& record : std::as_const(records))
                lines << fill(Text::tr("P%1, offset %2:  %3"), record.partition, record.offset,
                              QString::fromUtf8(record.key.isEmpty() ? record.value : record.key + " → " + record.value)
                                  .simplified()
                                  .left(60));
            lines.prepend(records.isEmpty() ? Text::tr("There is no record below the high watermark.")
                                            : fill(Text::tr("The last %1 of each partition:"), latest));
            return lines.join('\n');
        }};
}

HandsOn HandsOn::setMinIsr(const Profile& profile, const QString& topic, int minIsr) {
    return {kafkaCommand(profile, "configs",
                         {"--alter", "--topic", topic, "--add-config", fill("min.insync.replicas=%1", minIsr)}),
            true, [=](const Cluster& cluster, const RoleSnapshot& roles, const std::stop_token& stop) {
                return Admin(cluster, roles, stop)
                    .changeTopic(topic, {{"min.insync.replicas", QString::number(minIsr)}})
                    .map([&] {
                        const int most =
                            int(existingTopic(roles, topic).value_or(TopicRoles()).partitions.value(0).replicas.size());
                        return fill(Text::tr("A write with acks=all now needs %n replica(s) of %1 in sync.", nullptr,
                                             std::min(minIsr, most)),
                                    topic) +
                               (minIsr > most ? ' ' + Text::tr("Kafka caps min ISR at the number of replicas.")
                                              : QString());
                    });
            }};
}

HandsOn HandsOn::electPreferred(const Profile& profile, const QString& topic, int partitions) {
    const QString each =
        kafkaCommand(profile, "leader-election", {"--election-type", "preferred", "--topic", topic, "--partition"});
    return {fill("for p in $(seq 0 %1); do %2 $p; done", std::max(partitions - 1, 0), each), true,
            [=](const Cluster& cluster, const RoleSnapshot& roles, const std::stop_token& stop) -> Result<QString> {
                BD_TRY(found, existingTopic(roles, topic));
                QList<PartitionRef> displaced;
                for (const PartitionRoles& partition : std::as_const(found.partitions)) {
                    if (partition.leader != partition.replicas.value(0))
                        displaced << PartitionRef{topic, partition.id};
                }
                if (displaced.isEmpty())
                    return Text::tr("Every partition has its preferred leader already.");
                BD_TRY(count, Admin(cluster, roles, stop).electPreferredLeaders(displaced));
                return fill(Text::tr("%1 of %2 went back to their preferred leader. One that is not in sync cannot."),
                            count, displaced.size());
            }};
}

} // namespace bd
