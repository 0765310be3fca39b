#include "core/drill/drill_writer.h"

#include "core/analysis/measurement.h"
#include "core/drill/drill.h"

#include <yaml-cpp/yaml.h>

namespace bd {
namespace {

YAML::Node flowMap(const QList<std::pair<QString, QString>>& entries) {
    YAML::Node map;
    map.SetStyle(entries.size() > 1 ? YAML::EmitterStyle::Flow : YAML::EmitterStyle::Block);
    for (const auto& [key, value] : entries)
        map[key.toStdString()] = value.toStdString();
    return map;
}

/// A node that was picked by its id is named by a role that it held, so that the drill still means the same once the
/// roles have moved. What the operator watches comes before the drill's own topic.
QString roleTarget(const RunModel& run, const FaultRecord& fault) {
    const auto picked = Target::parse(fault.plan.target);
    if (!picked || picked->kind != Target::Kind::Broker)
        return fault.plan.target;
    const RoleSnapshot roles = run.clusterAt(fault.planned);
    const Workload& workload = run.start.workload;
    QList<Target> candidates{{Target::Kind::Controller}};
    const auto addLeaders = [&](const QString& topic, const QString& written) {
        const TopicRoles* found = roles.topic(topic);
        for (int partition = 0; found && partition < found->partitions.size(); ++partition)
            candidates << Target{Target::Kind::Leader, partition, written};
    };
    for (const WatchSpec& watch : workload.watches) {
        if (watch.group.isEmpty())
            addLeaders(watch.topic, watch.topic);
        else
            candidates << Target{.kind = Target::Kind::Coordinator, .name = watch.group};
    }
    addLeaders(run.topic(), {});
    for (const Target& candidate : std::as_const(candidates)) {
        if (resolveTargets({candidate}, roles, {.topic = run.topic()}) == QList{fault.plan.node})
            return candidate.text();
    }
    const NodeRoles* node = roles.node(fault.plan.node);
    return node && !node->broker ? "standby" : fault.plan.target;
}

QString secondsText(Duration length) {
    return QString::number(std::max<qint64>(std::chrono::round<std::chrono::seconds>(length).count(), 1)) + 's';
}

bool isRepeated(const FaultRecord& fault) {
    return fault.plan.id == fault.plan.batch && fault.applied && !fault.failed;
}

/// Whether nothing else happened while it held, so that one step with `for` says it all.
bool standsAlone(const RunModel& run, const FaultRecord& fault) {
    const auto within = [&](const std::optional<Duration>& time) {
        return time > fault.applied && time < fault.undoing;
    };
    return fault.undoing && std::ranges::none_of(run.faults, [&](const FaultRecord& other) {
               return other.plan.batch != fault.plan.batch && (within(other.applied) || within(other.undoing));
           });
}

YAML::Node stepsOf(const RunModel& run) {
    YAML::Node steps;
    Duration last{};
    const auto add = [&](Duration at, const QList<std::pair<QString, QString>>& step) {
        if (at - last >= 500ms)
            steps.push_back(flowMap({{"wait", secondsText(at - last)}}));
        last = std::max(last, at);
        if (!step.isEmpty())
            steps.push_back(flowMap(step));
    };
    const auto nameOf = [&](const FaultRecord* fault) {
        return fault->plan.kind + '-' + QString::number(fault - run.faults.data() + 1);
    };

    for (const Event& event : run.events) {
        const auto* changed = std::get_if<FaultChanged>(&event.body);
        const FaultRecord* fault = changed ? run.fault(changed->id) : nullptr;
        if (std::holds_alternative<LeadersRestored>(event.body)) {
            add(event.at, {{"elect", "preferred"}});
        } else if (std::holds_alternative<PhaseEntered>(event.body)) {
            add(event.at, {});
            break;
        } else if (!fault || !isRepeated(*fault)) {
            continue;
        } else if (changed->stage == FaultStage::Applied) {
            const bool alone = standsAlone(run, *fault);
            QList<std::pair<QString, QString>> step{
                {"fault", fault->plan.kind},
                {"target", roleTarget(run, *fault)},
                alone ? std::pair<QString, QString>("for", secondsText(*fault->undoing - event.at))
                      : std::pair<QString, QString>("name", nameOf(fault))};
            for (const auto& [key, value] : fault->plan.options.asKeyValueRange()) {
                if (!value.isEmpty())
                    step.append({key, value});
            }
            add(event.at, step);
            last = alone ? *fault->undoing : last;
        } else if (changed->stage == FaultStage::Undoing && !standsAlone(run, *fault)) {
            add(event.at, {{"heal", "victim:" + nameOf(fault)}});
        } else if (changed->stage == FaultStage::Recovered && event.at > last) {
            last = event.at; // the step takes this time by itself
            add(event.at, {{"await", "recovered"}});
        }
    }
    if (steps.size() == 0)
        add(last + 1s, {});
    return steps;
}

} // namespace

QByteArray drillFromRun(const RunModel& run, const QString& title) {
    const Workload& workload = run.start.workload;
    YAML::Node root;
    root["version"] = Drill::formatVersion;
    root["title"] = title.toStdString();
    root["length"] = secondsText(run.now).toStdString();
    QStringList allowed;
    for (const FaultRecord& fault : run.faults)
        allowed += isRepeated(fault) ? fault.plan.allowed : QStringList();
    allowed.removeDuplicates();
    for (const QString& harm : std::as_const(allowed))
        root["allow"].push_back(harm.toStdString());
    root["topic"]["partitions"] = workload.topic.partitions;
    root["topic"]["replicas"] = workload.topic.replicas;
    if (run.start.minIsr > 0)
        root["topic"]["config"]["min.insync.replicas"] = run.start.minIsr;
    for (const ProducerSpec& producer : workload.producers) {
        if (!producer.asApplication) // every run outside the lab adds that one by itself
            root["producers"].push_back(
                flowMap({{"name", producer.name}, {"acks", producer.acks}, {"rate", QString::number(producer.rate)}}));
    }
    for (const ConsumerSpec& consumer : workload.consumers)
        root["consumers"].push_back(flowMap({{"name", consumer.name}}));
    for (const WatchSpec& watch : workload.watches)
        root["watch"].push_back(
            flowMap({{"name", watch.name}, {watch.group.isEmpty() ? "topic" : "group", watch.group + watch.topic}}));
    root["steps"] = stepsOf(run);
    for (const Expectation& rule : workload.stopRules) {
        const bool time = isTime(measure(run, rule.probe, rule.field).unit());
        root["stop"][(rule.probe + '.' + rule.field).toStdString()] =
            (rule.comparison + ' ' + (time ? secondsText(Duration(rule.value)) : QString::number(rule.value)))
                .toStdString();
    }
    for (const Expectation& expectation : workload.expectations)
        root["expect"][(expectation.probe + '.' + expectation.field).toStdString()] = expectation.value;
    return QByteArray::fromStdString(YAML::Dump(root)) + '\n';
}

} // namespace bd
