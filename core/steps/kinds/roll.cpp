#include "core/analysis/roll_plan.h"
#include "core/analysis/rolled_nodes.h"
#include "core/analysis/step_figures.h"
#include "core/base/scheduler.h"
#include "core/base/text.h"
#include "core/kafka/wire/requests.h"
#include "core/lab/lab.h"
#include "core/steps/step.h"

namespace bd {
namespace {

struct Roll {
    RollScope scope;
    FaultRequest request; ///< Without its targets.
    Duration timeout{};
};

Result<> awaitTurn(StepActions& run, const QList<int>& nodes, Duration timeout) {
    Duration nextLook{};
    return run.await(
        [&](const RunModel& model, Duration) {
            if (model.now < nextLook) // a large cluster's prediction is too much work for every tick
                return false;
            nextLook = model.now + 250ms;
            const Situation now = run.situation();
            return isReadyForTurn(now.roles, now.minIsr, nodes);
        },
        timeout);
}

Result<> takeTurn(StepActions& run, const Roll& roll, const QList<int>& nodes) {
    FaultRequest request = roll.request;
    for (const int node : nodes)
        request.targets << Target{Target::Kind::Broker, node};
    BD_CHECK(run.inject(request));
    BD_CHECK(run.heal(request.targets));
    return run.awaitRecovery(roll.timeout);
}

Result<Features> featuresOf(const StepContext& context) {
    return WireConnection(context.cluster.sockets, context.cluster.profile.bootstrap.first(), context.cluster.access)
        .features(Deadline::in(10s, context.stop));
}

/// Until then, the new brokers write their metadata as the old ones did, and the way back is open.
Result<Observed> raiseMetadataVersion(const StepContext& context, const QString& version) {
    BD_TRY(jars, fetchKafka(version, [](const QString&) {}, context.stop));
    BD_CHECK(noteLabUpgrade(version, jars));
    BD_TRY(before, featuresOf(context));
    const Deadline deadline = Deadline::in(30s, context.stop);
    Result<> raised;
    do {
        raised =
            WireConnection(context.cluster.sockets, context.cluster.profile.bootstrap.first(), context.cluster.access)
                .call(raiseMetadataVersionRequest(before.newestMetadataVersion), deadline)
                .and_then(parseUpdateFeatures);
        if (const int level = featuresOf(context).value_or(before).metadataVersion;
            raised && level == before.newestMetadataVersion)
            return Observed{.figures = {{"metadata_before", before.metadataVersion}, {"metadata_after", level}}};
    } while (sleepUntil(Clock::now() + 300ms, context.stop) && !deadline.passed());
    return unavailable(fill(Text::tr("The metadata version could not be raised: %1."),
                            raised ? Text::tr("no answer in time") : raised.error().cause));
}

Result<> carryOutRoll(StepActions& run, const Roll& roll) {
    const Situation start = run.situation();
    BD_TRY(left, rollOrder(start.roles, roll.scope));
    BD_CHECK(requireSafeRoll(start.roles, start.minIsr, left, start.allowed));
    const QString version = roll.request.options.value("kafka");
    if (!version.isEmpty())
        BD_CHECK(run.observe([version](const StepContext& context) -> Result<Observed> {
            if (context.cluster.profile.lab)
                BD_CHECK(fetchKafka(version, [](const QString&) {}, context.stop));
            return Observed();
        }));
    while (!left.isEmpty()) {
        // The controller may have moved since the order was made.
        const int controller = run.situation().roles.controller;
        std::ranges::stable_partition(left, [&](const QList<int>& nodes) { return !nodes.contains(controller); });
        const QList<int> nodes = left.takeFirst();
        BD_CHECK(awaitTurn(run, nodes, roll.timeout));
        BD_CHECK(takeTurn(run, roll, nodes));
    }
    BD_CHECK(run.restoreLeaders());
    return version.isEmpty()
               ? Result<>()
               : run.observe([version](const StepContext& context) { return raiseMetadataVersion(context, version); });
}

StepKind::Action parseRoll(const YamlValue& step, const Workload&) {
    onlyStepKeys(step, {"roll", "by", "within", "between", "kafka"});
    Roll roll{.scope = {step.required("roll", "all").choice({"all", "brokers"}) == "brokers",
                        step["by"].choice({"node", "zone"}) == "zone"},
              .request = {.name = step["name"].text()},
              .timeout = timeoutOf(step)};
    for (const char* key : {"between", "kafka"}) {
        if (const auto checked = findFaultKind("upgrade")->checkOption(key, step[key].text()); !checked)
            step[key].fail(checked.error().cause, checked.error().remedy);
        if (!step[key].text().isEmpty())
            roll.request.options[key] = step[key].text();
    }
    if (step["kafka"].present() && roll.scope.brokersOnly)
        step["roll"].fail(Text::tr("an upgrade must take in the controllers too."), Text::tr("Write \"roll: all\"."));
    roll.request.kind = roll.request.options.isEmpty() ? "stop" : "upgrade";
    return [roll](StepActions& run) { return carryOutRoll(run, roll); };
}

QString describeRoll(const Settings& values, const Script&) {
    const bool brokers = values["roll"].toLower() == "brokers";
    const QString text = values["by"].toLower() == "zone"
                             ? (brokers ? Text::tr("Restart the brokers, a zone at a time.")
                                        : Text::tr("Restart all nodes, a zone at a time."))
                             : (brokers ? Text::tr("Restart the brokers, one at a time.")
                                        : Text::tr("Restart all nodes, one at a time."));
    return values["kafka"].isEmpty() ? text
                                     : text + ' ' + fill(Text::tr("Each comes back as Kafka %1."), values["kafka"]);
}

FigureDefinition rollFigure(const QString& name, const Translatable& label, Unit unit,
                            qint64 (*read)(const FigureQuery&, Interval)) {
    return {name, label, unit, [read](const FigureQuery& query) {
                const auto span = stretchOf(query.model, query.index);
                return span ? Figure::exact(read(query, *span))
                            : Figure::unknown(Text::tr("That step was not carried out."));
            }};
}

} // namespace

StepKind rollStep() {
    return {.about = {.name = "roll",
                      .figures = {rollFigure("nodes", Text::tr("nodes restarted"), Unit::Count,
                                             [](const FigureQuery& query, Interval) {
                                                 return qint64(rolledNodes(query.model, query.index).size());
                                             }),
                                  rollFigure(
                                      "took", Text::tr("time for the roll"), Unit::Time,
                                      [](const FigureQuery&, Interval span) { return qint64(span.length().count()); }),
                                  recorded("metadata_before", Text::tr("level of the metadata version before")),
                                  recorded("metadata_after", Text::tr("level of the metadata version after"))},
                      .describe = describeRoll,
                      .shows = [](const Settings&) { return QString("isr"); }},
            .parse = parseRoll};
}

} // namespace bd
