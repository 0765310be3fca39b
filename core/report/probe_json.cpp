#include "core/report/probe_json.h"

#include "core/analysis/advice.h"
#include "core/analysis/catalog.h"
#include "core/analysis/phases.h"
#include "core/analysis/watch_summary.h"
#include "core/report/application_json.h"
#include "core/report/json_values.h"

namespace bd {

QJsonObject producerJson(const RunModel& model, qsizetype index) {
    const ProducerSpec& spec = model.start.workload.producers[index];
    const ProbeTraffic& probe = model.producers[index];
    const LedgerCounts* counts = model.counts(index);
    const auto latency = [&](double share) {
        return probe.done > 0 ? toSeconds(probe.latency.percentile(share)) * 1000 : null;
    };
    QJsonObject errors{{"NOT_ENOUGH_REPLICAS", 0}};
    for (const auto& [name, count] : probe.errors)
        errors[name] = count;
    QJsonObject object{
        {"name", spec.name},
        {"acks", spec.acks},
        {"sent", probe.sent},
        {"first_lost",
         array(counts && measureProducer(model, index, "lost").known() ? counts->firstLost : QList<qint64>())},
        {"errors", errors},
        {"config", settingsJson(spec.config)},
        {"latency_ms", QJsonObject{{"median", latency(0.5)},
                                   {"p99", latency(0.99)},
                                   {"max", probe.done > 0 ? toSeconds(probe.latency.max) * 1000 : null}}}};
    addFigures(object, model, spec.name);
    object["write_gap_open"] = model.widestGap(probe).value_or(Gap()).open;
    object["kind"] = spec.kind;
    object["phases"] = array(phasesOf(model, int(index)), [](const PhaseFigures& phase) {
        const auto time = [&](Duration each) { return phase.latency.count() > 0 ? toSeconds(each) * 1000 : null; };
        return QJsonObject{{"name", QStringList{"baseline", "fault", "recovery"}[phase.kind]},
                           {"length_ms", toMillis(phase.length)},
                           {"acked_per_s", phase.perSecond()},
                           {"errors", phase.errors},
                           {"median_ms", time(phase.latency.percentile(0.5))},
                           {"p99_ms", time(phase.latency.percentile(0.99))},
                           {"max_ms", time(phase.latency.max)}};
    });
    if (!writesRecords(spec))
        object["examples"] = mishapsJson(model, index);
    for (const char* key : {"acks", "first_lost", "config", "write_gap_open"}) {
        if (isPipeline(spec))
            object.remove(key);
    }
    kindOf(spec).addJson(object, spec);
    return object;
}

QJsonArray watchesJson(const RunModel& model) {
    QJsonArray watches;
    for (const WatchSpec& spec : model.start.workload.watches) {
        const int index = int(watches.size());
        const WatchSummary summary = summarizeWatch(model, index);
        QJsonObject object{{"name", spec.name},
                           {spec.group.isEmpty() ? "topic" : "group", spec.group + spec.topic},
                           {"unanswered_ms", toMillis(summary.unanswered)}};
        addFigure(object, "idle", measureWatch(model, index, "idle"));
        if (summary.seen && !spec.group.isEmpty()) {
            object["states"] = array(summary.states);
            addFigures(object, model, spec.name);
            object["caught_up"] = summary.caughtUp;
        }
        watches << object;
    }
    return watches;
}

QJsonArray outagesJson(const RunModel& model) {
    return array(findOutages(model), [&](const Outage& outage) {
        return QJsonObject{{"fault", outage.fault},
                           {"producer", model.start.workload.producers[outage.producer].name},
                           {"stall_ms", toMillis(outage.gap.span.length())},
                           {"detection_ms", millis(outage.detection)},
                           {"election_ms", millis(outage.election)},
                           {"client_ms", millis(outage.client)},
                           {"until_healed", outage.untilHealed}};
    });
}

} // namespace bd
