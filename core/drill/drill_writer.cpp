#include "core/drill/drill_writer.h"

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

YAML::Node stepsOf(const RunModel& run) {
    YAML::Node steps;
    Duration last{};
    const auto add = [&](Duration at, const QList<std::pair<QString, QString>>& step) {
        if (const auto pause = std::chrono::round<std::chrono::seconds>(at - last); pause > 0s)
            steps.push_back(flowMap({{"wait", QString::number(pause.count()) + 's'}}));
        last = at;
        if (!step.isEmpty())
            steps.push_back(flowMap(step));
    };
    const auto nameOf = [&](const FaultRecord* fault) {
        return fault->plan.kind + '-' + QString::number(fault - run.faults.data() + 1);
    };
    for (const Event& event : run.events) {
        const auto* changed = std::get_if<FaultChanged>(&event.body);
        const FaultRecord* fault = changed ? run.fault(changed->id) : nullptr;
        if (const auto* noted = std::get_if<Noted>(&event.body)) {
            add(event.at, {{"say", noted->text}});
        } else if (std::holds_alternative<LeadersRestored>(event.body)) {
            add(event.at, {{"elect", "preferred"}});
        } else if (std::holds_alternative<PhaseEntered>(event.body)) {
            add(event.at, {});
            break;
        } else if (!fault || fault->plan.id != fault->plan.batch || fault->failed) {
            continue;
        } else if (changed->stage == FaultStage::Applied) {
            QList<std::pair<QString, QString>> step{
                {"fault", fault->plan.kind}, {"target", fault->plan.target}, {"name", nameOf(fault)}};
            for (const auto& [key, value] : fault->plan.options.asKeyValueRange()) {
                if (!value.isEmpty())
                    step.append({key, value});
            }
            add(event.at, step);
        } else if (changed->stage == FaultStage::Undoing) {
            add(event.at, {{"heal", "victim:" + nameOf(fault)}});
        } else if (changed->stage == FaultStage::Recovered) {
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
    QStringList allowed;
    for (const FaultRecord& fault : run.faults)
        allowed += fault.plan.allowed;
    allowed.removeDuplicates();
    for (const QString& harm : std::as_const(allowed))
        root["allow"].push_back(harm.toStdString());
    root["topic"]["partitions"] = workload.topic.partitions;
    root["topic"]["replicas"] = workload.topic.replicas;
    if (run.start.minIsr > 0)
        root["topic"]["config"]["min.insync.replicas"] = run.start.minIsr;
    for (const ProducerSpec& producer : workload.producers)
        root["producers"].push_back(
            flowMap({{"name", producer.name}, {"acks", producer.acks}, {"rate", QString::number(producer.rate)}}));
    for (const ConsumerSpec& consumer : workload.consumers)
        root["consumers"].push_back(flowMap({{"name", consumer.name}}));
    root["steps"] = stepsOf(run);
    for (const Expectation& expectation : workload.expectations)
        root["expect"][(expectation.probe + '.' + expectation.field).toStdString()] = expectation.value;
    return QByteArray::fromStdString(YAML::Dump(root)) + '\n';
}

} // namespace bd
