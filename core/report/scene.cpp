#include "core/report/scene.h"

#include "core/analysis/catalog.h"
#include "core/analysis/traffic_series.h"
#include "core/base/text.h"
#include "core/report/flows.h"
#include "core/report/lanes.h"
#include "core/report/loss.h"
#include "core/report/node_card.h"

namespace bd {
namespace {

constexpr qsizetype mostBrokers = 4;
constexpr qsizetype mostProducers = 3;
constexpr qsizetype mostConsumers = 2;

Scene::Box boxOf(const NodeCard& card) {
    Scene::Box box{.node = card.id, .title = card.title, .lines = {card.status}, .underFault = card.underFault};
    for (const Cell& badge : card.badges)
        box.badges << Cell(badge.tone == Tone::Controller ? Text::tr("Controller") : Text::tr("Coordinator"),
                           badge.tone);
    return box;
}

void addNodes(Scene& scene, QList<NodeCard> cards, const RoleSnapshot& roles) {
    const auto hasLog = [&](const NodeCard& card) {
        return std::ranges::any_of(scene.logs, [&](const LogsPicture& logs) {
            return std::ranges::count(logs.strips, card.id, &LogsPicture::Strip::node) > 0;
        });
    };
    // Of a large cluster, the nodes that matter now.
    std::ranges::stable_sort(cards, {}, [&](const NodeCard& card) {
        return card.broker ? std::tuple(!hasLog(card), !card.underFault, card.badges.isEmpty())
                           : std::tuple(card.id != roles.controller, !card.underFault, false);
    });
    const NodeRoles* active = roles.node(roles.controller);
    for (const NodeCard& card : std::as_const(cards)) {
        if (card.broker && scene.brokers.size() < mostBrokers)
            scene.brokers << boxOf(card);
        if (card.broker || (active && active->broker))
            continue;
        if (!scene.controller) {
            scene.controller = boxOf(card);
            scene.controller->badges.clear();
            scene.controller->lines << (active ? Cell(Text::tr("elects the leaders"), Tone::Unknown)
                                               : Cell(Text::tr("none is known to be active"), Tone::Warning));
        } else if (card.underFault && scene.controller->lines.size() < 3) {
            scene.controller->lines << Cell(fill(Text::tr("%1: %2"), card.id, card.status.text), Tone::Bad);
        }
    }
    std::ranges::sort(scene.brokers, {}, &Scene::Box::node);
}

Scene::Box producerBox(const RunModel& run, qsizetype index, int partition, Duration at) {
    const ProducerSpec& spec = run.start.workload.producers[index];
    const Tally tally = tallyAt(run.producers[index], at);
    Scene::Box box{.title = writesRecords(spec) ? fill(Text::tr("Producer %1"), spec.name) : spec.name};
    box.lines << (spec.acks == "0" ? Cell(Text::tr("is never answered"), Tone::Unknown)
                                   : Cell(formatCount(tally.done) + ' ' + wordsFor(spec).succeeded));
    if (const Cell lost = lossOfProducer(run, index, partition, at); !lost.text.isEmpty())
        box.badges << lost;
    if (const auto stall = stallOf(run, run.producers[index], at))
        box.lines << Cell(fill(Text::tr("stalled for %1"), formatDuration(*stall)), Tone::Bad);
    if (tally.rejected > 0)
        box.lines << Cell(fill(Text::tr("%1 refused"), formatCount(tally.rejected)), Tone::Warning);
    if (tally.timedOut > 0)
        box.lines << Cell(fill(Text::tr("%1 timed out"), formatCount(tally.timedOut)), Tone::Warning);
    return box;
}

Scene::Box consumerBox(const RunModel& run, qsizetype index, Duration at) {
    const ConsumerSpec& spec = run.start.workload.consumers[index];
    Scene::Box box{.title = fill(Text::tr("Consumer %1"), spec.name)};
    box.lines << Cell(fill(Text::tr("%1 read"), formatCount(tallyAt(run.consumers[index], at).done)));
    if (const auto stall = stallOf(run, run.consumers[index], at))
        box.lines << Cell(fill(Text::tr("stalled for %1"), formatDuration(*stall)), Tone::Bad);
    if (const int coordinator = run.rolesAt(at).coordinator(spec.group); coordinator != noNode)
        box.lines << Cell(fill(Text::tr("commits to broker %1"), coordinator), Tone::Coordinator);
    return box;
}

QStringList litBy(const RunModel& run, int index, Duration at) {
    const StepText step = run.start.script.steps.value(index);
    if (step.values.contains("show"))
        return step.values["show"].split(", ");
    const Duration began = index < 0 ? Duration::max() : run.steps[index].began.value_or(Duration::max());
    QStringList lit;
    for (const FaultRecord& fault : run.faults) {
        const bool injects = step.kind == "fault" && began <= fault.planned && fault.planned <= at;
        const bool heals =
            step.kind == "heal" && fault.activeAt(std::min(at, began)) &&
            (step.values["heal"].toLower() == "all" || step.values["heal"] == "victim:" + fault.plan.name);
        if (injects || heals)
            lit << fill("node:%1", fault.plan.node);
    }
    if (const auto shows = stepDescription(step.kind).shows; shows && lit.isEmpty())
        lit << shows(step.values);
    return lit;
}

} // namespace

QList<int> partitionsShown(const RunModel& run) {
    const QList<int> partitions = partitionsByInterest(run);
    return partitions.size() == 2 ? QList{0, 1} : partitions.mid(0, 1);
}

Scene sceneOf(const RoleSnapshot& cluster, const QString& topic) {
    Scene scene;
    const TopicRoles* shown = cluster.topic(topic);
    for (const PartitionRoles& partition : shown ? shown->partitions.mid(0, 2) : QList<PartitionRoles>())
        scene.logs << pictureOfLogs(partition);
    addNodes(scene, buildNodeCards(cluster, topic, nullptr, {}), cluster);
    return scene;
}

Scene sceneAt(const RunModel& run, Duration at, int step) {
    const RoleSnapshot& roles = run.rolesAt(at);
    const QList<int> partitions = partitionsShown(run);
    Scene scene{.lit = litBy(run, step, at)};
    for (const int partition : partitions)
        scene.logs << pictureOfLogs(run, partition, at);
    addNodes(scene, buildNodeCards(roles, run.topic(), &run, at), roles);
    for (qsizetype i = 0; i < std::min(std::ssize(run.producers), std::ptrdiff_t(mostProducers)); ++i)
        scene.producers << producerBox(run, i, partitions.value(0), at);
    for (qsizetype i = 0; i < std::min(std::ssize(run.consumers), std::ptrdiff_t(mostConsumers)); ++i)
        scene.consumers << consumerBox(run, i, at);
    scene.flows = findFlows(run, at, partitions, scene);
    return scene;
}

QString flowName(Scene::Flow::Kind kind) {
    return QStringList{Text::tr("writes"), Text::tr("replication"), Text::tr("reads"),
                       Text::tr("heartbeats")}[int(kind)];
}

QString flowName(Scene::Flow::State state) {
    return QStringList{
        {}, Text::tr("nothing moves"), Text::tr("bad network"), Text::tr("cut by the fault")}[int(state)];
}

QString describeScene(const Scene& scene) {
    QStringList parts;
    for (const Scene::Box& box : scene.producers + scene.brokers + scene.consumers) {
        QStringList words;
        std::ranges::transform(box.lines + box.badges, std::back_inserter(words), &Cell::text);
        parts << fill(Text::tr("%1: %2"), box.title, words.join(", "));
    }
    for (const LogsPicture& logs : scene.logs)
        parts << fill(Text::tr("%1: %2"), logs.title, describeLogs(logs));
    return parts.join(". ");
}

} // namespace bd
