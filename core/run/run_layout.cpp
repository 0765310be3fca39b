#include "core/run/run_layout.h"

#include "core/apps/placeholders.h"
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
    probe.idempotent =
        probe.config.value("enable.idempotence", profile.javaApplication ? "true" : "false").toLower() == "true" &&
        probe.acks == "all" && probe.config.value("retries") != "0";
    // That drops acks and enable.idempotence too.
    probe.config.removeIf([](const Settings::iterator& each) { return !checkClientSetting(each.key(), *each); });
    if (profile.javaApplication)
        probe.client = javaClient;
    return probe;
}

/// Gives the applications' topics and group their names, wherever the workload speaks of them.
Result<> fitApplications(RunLayout& layout, const QList<const NodeRoles*>& brokers, const RoleSnapshot& roles) {
    Workload& workload = layout.workload;
    const QString stem = workload.topic.name;
    if (!workload.apps.isEmpty())
        workload.appGroup = stem + "-app";
    for (auto& [alias, topic] : workload.appTopics) {
        topic.name = stem + appTopicInfix + alias;
        topic.partitions = topic.partitions > 0 ? topic.partitions : int(brokers.size());
        topic.replicas = topic.replicas > 0 ? topic.replicas : workload.topic.replicas;
        for (int partition = 0; partition < topic.partitions; ++partition)
            layout.appReplicas[alias] << place(brokers, partition, topic.replicas);
    }
    for (ProducerSpec& producer : workload.producers) {
        PipelineSpec& pipeline = producer.pipeline;
        const TopicRoles* existing = roles.topic(pipeline.in);
        const qsizetype partitions = layout.appReplicas.contains(pipeline.in) ? layout.appReplicas[pipeline.in].size()
                                     : existing                               ? existing->partitions.size()
                                                                              : 1;
        if (partitions > maxProbePartitions)
            return refused(fill(Text::tr("The topic %1 is not as this drill needs it: %2."), pipeline.in,
                                fill(Text::tr("at most %1 partitions"), maxProbePartitions)));
        pipeline.partitions = pipeline.key.isEmpty() || pipeline.key.contains("{id}") ? int(partitions) : 1;
        for (QString* topic : {&pipeline.in, &pipeline.out, &producer.request.topic})
            *topic = workload.topicNamed(*topic);
        if (producer.transaction > 0)
            producer.transactionalId = stem + '-' + producer.name;
    }
    QStringList existing;
    std::ranges::transform(roles.topics, std::back_inserter(existing), &TopicRoles::name);
    return fillRunsNames(workload, existing);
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
    int needed = std::max(topic.replicas, 1);
    for (const AppTopic& each : std::as_const(workload.appTopics))
        needed = std::max(needed, each.topic.replicas);
    if (brokers.size() < needed)
        return refused(
            fill(Text::tr("The drill needs %1 brokers, and %2 are up."), needed, brokers.size()),
            Text::tr("Bring the others back (\"brokerdrill heal\" undoes earlier faults), or ask for fewer replicas."));
    topic.name = drillPrefix + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-") + randomId().left(4);
    if (topic.partitions == 0)
        topic.partitions = int(brokers.size());
    if (topic.replicas == 0)
        topic.replicas = std::min(3, int(brokers.size()));
    for (ConsumerSpec& consumer : workload.consumers)
        consumer.group = topic.name + '-' + consumer.name;

    RunLayout layout{.workload = workload, .name = topic.name};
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
    BD_CHECK(fitApplications(layout, brokers, roles));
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
    const auto add = [&](const QString& name, const QList<QList<int>>& placed) {
        TopicRoles topic{.name = name};
        for (const QList<int>& brokers : placed) {
            topic.partitions << PartitionRoles{int(topic.partitions.size()), brokers.first(), 0, brokers, brokers};
            std::ranges::sort(topic.partitions.last().isr);
        }
        if (!roles.topic(name))
            roles.topics << topic;
    };
    add(workload.topic.name, replicas);
    for (const AppTopic& each : workload.appTopics)
        add(each.topic.name, appReplicas[each.alias]);
    if (!scope().firstTransactionalId.isEmpty())
        add(transactionsTopic, replicas);
    // Until a first consumer has made the offsets topic, any broker may become the coordinator.
    for (const QString& group : workload.appGroup.isEmpty() ? groups() : groups() << workload.appGroup)
        roles.groups << GroupRoles{group,
                                   roles.topic(offsetsTopic) ? roles.coordinator(group) : replicas.first().first()};
    return roles;
}

Result<> RunLayout::mayChange(const QString& topic) const {
    if (topic == workload.topic.name ? workload.topic.tag.isEmpty() : lab || scope().topics.values().contains(topic))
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
    for (const AppTopic& each : workload.appTopics)
        scope.topics[each.alias] = each.topic.name;
    for (const ProducerSpec& producer : workload.producers) {
        if (producer.transaction > 0) {
            scope.transactionalIds[producer.name] = producer.transactionalId;
            scope.firstTransactionalId =
                scope.firstTransactionalId.isEmpty() ? producer.transactionalId : scope.firstTransactionalId;
        }
        // Its group is found once the application is at work.
        if (const QString group = producer.pipeline.group.isEmpty() ? workload.appGroup : producer.pipeline.group;
            isPipeline(producer) && !group.isEmpty()) {
            scope.groups[producer.name] = group;
            scope.firstGroup = scope.firstGroup.isEmpty() ? group : scope.firstGroup;
        }
    }
    return scope;
}

Workload RunLayout::recorded() const {
    Workload copy = workload;
    for (const ProbeRef& probe : workload.probes()) {
        if (const auto record = findProbeKind(probe.kind)->record)
            record(copy, probe.index);
    }
    copy.folder.clear();
    const auto mask = [](QStringList& command) { command = commandWithoutSecrets(command); };
    for (AppSpec& app : copy.apps) {
        app.env.clear();
        mask(app.command);
    }
    for (ProducerSpec& producer : copy.producers) {
        mask(producer.pipeline.sink);
        mask(producer.client);
    }
    for (ConsumerSpec& consumer : copy.consumers)
        mask(consumer.client);
    return copy;
}

} // namespace bd
