#include "core/run/run_layout.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/client_settings.h"
#include "core/drill/workload_parser.h"
#include "core/kafka/acls.h"
#include "core/kafka/admin.h"
#include "core/kafka/log_reader.h"
#include "core/model/run_limits.h"
#include "core/probes/probe_kind.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QUrl>

namespace bd {
namespace {

QList<int> place(const QList<const NodeRoles*>& brokers, qsizetype first, int count) {
    QList<int> chosen;
    QMap<QString, int> perZone;
    for (int most = 1; chosen.size() < count; ++most) {
        for (qsizetype i = 0; i < brokers.size() && chosen.size() < count; ++i) {
            const NodeRoles& broker = *brokers[(first + i) % brokers.size()];
            if (!chosen.contains(broker.id) && perZone[broker.zone] < most) {
                chosen << broker.id;
                ++perZone[broker.zone];
            }
        }
    }
    return chosen;
}

/// Probes use short timeouts, so on a real cluster one more probe has the application's own.
ProducerSpec applicationProbe(const Workload& workload, const Profile& profile) {
    ProducerSpec probe{.name = "application",
                       .rate = std::min(workload.producers.first().rate, 50),
                       .config = profile.client,
                       .asApplication = true};
    while (std::ranges::count(workload.probes(), probe.name, &ProbeRef::name) > 0)
        probe.name += '\'';
    probe.config.removeIf([](const Settings::iterator& each) { return isAboutAccess(each.key()); });
    const QString acks = probe.config.take("acks") + probe.config.take("request.required.acks");
    probe.acks = acks == "0" || acks == "1" ? acks : "all";
    probe.idempotent = probe.config.take("enable.idempotence").toLower() == "true" && probe.acks == "all" &&
                       probe.config.value("retries") != "0";
    probe.config.removeIf([](const Settings::iterator& each) { return !checkClientSetting(each.key(), *each); });
    return probe;
}

} // namespace

QString randomId() {
    return QString("%1").arg(QRandomGenerator::system()->generate(), 8, 16, QChar('0'));
}

Result<RunLayout> RunLayout::fit(Workload workload, const RoleSnapshot& roles) {
    QList<const NodeRoles*> brokers;
    for (const NodeRoles& node : roles.nodes) {
        if (node.registered && node.reachable == true)
            brokers << &node;
    }
    TopicSpec& topic = workload.topic;
    if (brokers.size() < std::max(topic.replicas, 1))
        return refused(
            fill(Text::tr("The drill needs %1 brokers, and %2 are up."), std::max(topic.replicas, 1), brokers.size()),
            Text::tr("Bring the others back (\"brokerdrill heal\" undoes earlier faults), or ask for fewer replicas."));
    topic.name = "brokerdrill-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-") + randomId().left(4);
    if (topic.partitions == 0)
        topic.partitions = int(brokers.size());
    if (topic.replicas == 0)
        topic.replicas = std::min(3, int(brokers.size()));
    for (ConsumerSpec& consumer : workload.consumers)
        consumer.group = topic.name + '-' + consumer.name;

    RunLayout layout{workload};
    for (int partition = 0; partition < topic.partitions; ++partition)
        layout.replicas << place(brokers, partition, topic.replicas);
    for (StreamSpec& stream : layout.workload.streams) {
        stream.topic.name = topic.name + '-' + stream.name;
        stream.topic.replicas = topic.replicas;
        for (auto [name, group] : stream.groups.asKeyValueRange())
            group = topic.name + '-' + name;
        for (int partition = 0; partition < stream.topic.partitions; ++partition)
            layout.streamReplicas[stream.name] << place(brokers, partition, topic.replicas);
    }
    return layout;
}

Result<RunLayout> RunLayout::fit(const Workload& workload, const RoleSnapshot& roles, const Cluster& cluster) {
    BD_TRY(layout, fit(workload, roles));
    layout.lab = cluster.profile.lab;
    layout.tag = randomId();
    if (!layout.lab)
        layout.workload.producers << applicationProbe(workload, cluster.profile);
    const QString name = cluster.profile.probeTopic;
    if (name.isEmpty())
        return layout;

    const Admin admin(cluster, roles);
    const TopicRoles* given = roles.topic(name);
    if (!given && roles.partial)
        BD_CHECK(admin.requireProbeRights(name));
    if (!given || given->internal)
        return badInput(fill(Text::tr("The cluster has no topic \"%1\" to probe."), name),
                        Text::tr("Create it, or name none and let the run make its own."));
    BD_CHECK(admin.requireProbeRights(name));
    BD_TRY(described, admin.topicSettings({name}));
    const Settings actual = described.value(name);
    const int replicas = int(given->partitions.first().replicas.size());
    QStringList needs;
    if (given->partitions.size() > maxProbePartitions)
        needs << fill(Text::tr("at most %1 partitions"), maxProbePartitions);
    if (workload.topic.replicas > 0 && workload.topic.replicas != replicas)
        needs << Text::tr("%n replica(s)", nullptr, workload.topic.replicas);
    if (actual.value("cleanup.policy").contains("compact"))
        needs << "cleanup.policy=delete";
    for (const auto& [key, value] : workload.topic.config.asKeyValueRange()) {
        if (actual.isEmpty())
            return lacksAcl(Text::tr("describe its settings"),
                            fill(Text::tr("%1 on the topic %2"), "DescribeConfigs", name));
        if (actual.value(key) != value)
            needs << key + '=' + value;
    }
    if (!needs.isEmpty())
        return refused(fill(Text::tr("The topic %1 is not as this drill needs it: %2."), name, needs.join(", ")),
                       Text::tr("A given topic is never changed. Give another, or change the drill's \"topic\"."));

    layout.workload.topic = {name, int(given->partitions.size()), replicas, workload.topic.config, randomId()};
    layout.replicas.clear();
    for (const PartitionRoles& partition : given->partitions)
        layout.replicas << partition.replicas;
    for (StreamSpec& stream : layout.workload.streams) {
        stream.topic.replicas = replicas;
        for (int partition = 0; partition < stream.topic.partitions; ++partition)
            layout.streamReplicas[stream.name][partition] = layout.replicas[partition % layout.replicas.size()];
    }
    BD_TRY(ends, endOffsets(cluster, layout.workload.topic));
    layout.starts = ends;
    return layout;
}

RoleSnapshot RunLayout::imagine(RoleSnapshot roles) const {
    TopicRoles topic{.name = workload.topic.name};
    for (const QList<int>& brokers : replicas) {
        topic.partitions << PartitionRoles{int(topic.partitions.size()), brokers.first(), 0, brokers, brokers};
        std::ranges::sort(topic.partitions.last().isr);
    }
    if (!roles.topic(topic.name))
        roles.topics << topic;
    // Until a first consumer has made the offsets topic, any broker may become the coordinator.
    for (const QString& group : groups())
        roles.groups << GroupRoles{group,
                                   roles.topic(offsetsTopic) ? roles.coordinator(group) : replicas.first().first()};
    return roles;
}

Result<> RunLayout::mayChange(const QString& topic) const {
    if (topic == workload.topic.name ? workload.topic.tag.isEmpty() : lab)
        return {};
    return refused(fill(Text::tr("This step would change the topic %1, which the run did not make."), topic),
                   Text::tr("Run this drill on the lab, with a topic of its own."));
}

QStringList RunLayout::groups() const {
    QStringList names;
    for (const ConsumerSpec& consumer : workload.consumers)
        names << consumer.group;
    return names;
}

TargetScope RunLayout::scope() const {
    TargetScope scope{.topic = workload.topic.name, .firstGroup = groups().value(0), .ownsOffsets = lab};
    for (const ConsumerSpec& consumer : workload.consumers)
        scope.groups[consumer.name] = consumer.group;
    for (const StreamSpec& stream : workload.streams) {
        scope.streamTopics << stream.topic.name;
        scope.groups.insert(stream.groups);
    }
    return scope;
}

Workload RunLayout::recorded() const {
    Workload copy = workload;
    for (const ProbeRef& probe : workload.probes()) {
        if (const auto record = findProbeKind(probe.kind)->record)
            record(copy, probe.index);
    }
    return copy;
}

} // namespace bd
