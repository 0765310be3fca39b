#include "core/analysis/measurement.h"

#include "core/analysis/step_measurement.h"
#include "core/analysis/traffic_series.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"
#include "core/kafka/error_names.h"

namespace bd {
namespace {

const QMap<QString, qint64 LedgerCounts::*> ledgerFields{
    {"lost", &LedgerCounts::lost},
    {"missing", &LedgerCounts::missing},
    {"duplicated", &LedgerCounts::duplicated},
    {"reordered", &LedgerCounts::reordered},
    {"unknown_stored", &LedgerCounts::unknownStored},
    {"rejected_stored", &LedgerCounts::rejectedStored},
    {"expired", &LedgerCounts::expired},
};

const QMap<QString, qint64 ProbeTraffic::*> trafficFields{
    {"acked", &ProbeTraffic::done},
    {"rejected", &ProbeTraffic::rejected},
    {"unknown", &ProbeTraffic::unknown},
};

/// The sends that overflowed a probe that was behind. While a fault holds, a full queue is the fault's doing.
qint64 overflowOf(const RunModel& model, const ProbeTraffic& probe) {
    const auto full = probe.errors.find(kafkaErrorCode("_QUEUE_FULL").value());
    if (probe.behind.empty() || full == probe.errors.end())
        return 0;
    qint64 count = full->second;
    for (const FaultRecord& fault : model.faults)
        count -= tallyAt(probe, fault.recovered.value_or(model.now)).rejected - tallyAt(probe, fault.planned).rejected;
    return std::max<qint64>(count, 0);
}

Result<Measurement> measureGap(const RunModel& model, const ProbeTraffic& probe) {
    const auto gap = model.widestGap(probe);
    if (!gap)
        return unavailable(Text::tr("There were no acknowledgements or reads to measure it by."));
    if (std::ranges::any_of(model.consoleStalls, [&](const Interval& stall) { return stall.overlaps(gap->span); }))
        return unavailable(Text::tr("The console itself stood still during the widest gap."));
    if (std::ranges::any_of(probe.behind, [&](const Interval& late) { return late.overlaps(gap->span); }))
        return unavailable(Text::tr("The probe itself had fallen behind at that time."));
    return Measurement{gap->span.length().count(), gap->open};
}

/// The highest share of failures, in percent, among what finished within any five seconds.
Measurement worstErrorRate(const ProbeTraffic& probe) {
    constexpr size_t window = 5s / slotWidth;
    constexpr qint64 fewest = 5; // one failure of one is no rate
    Measurement worst;
    qint64 failed = 0;
    qint64 all = 0;
    for (size_t i = 0; i < probe.timeline.size(); ++i) {
        const auto count = [&](const Slot& slot, int sign) {
            failed += qint64(sign) * (slot.rejected + slot.timedOut);
            all += qint64(sign) * (slot.rejected + slot.timedOut + slot.done);
        };
        count(probe.timeline[i], 1);
        if (i >= window)
            count(probe.timeline[i - window], -1);
        if (all >= fewest)
            worst.value = std::max(worst.value, (100 * failed + all - 1) / all);
    }
    return worst;
}

Result<Measurement> measureWatch(const WatchSummary& summary, const QString& field) {
    if (!summary.seen || (field == "catch_up" && !summary.catchUp))
        return unavailable(Text::tr("It was not seen before and after a fault."));
    return field == "lag"       ? Measurement{summary.mostLag, summary.lagIsLeast}
           : field == "members" ? Measurement{summary.fewestMembers}
           : field == "idle"    ? Measurement{summary.idle.count(), summary.unanswered > 0s}
                                : Measurement{summary.catchUp->count(), !summary.caughtUp};
}

Result<Measurement> measureProducer(const RunModel& model, qsizetype index, const QString& field) {
    const ProbeTraffic& probe = model.producers[index];
    if (field == "write_gap")
        return measureGap(model, probe);
    if (field == "error_rate" && !probe.behind.empty())
        return unavailable(Text::tr("The probe itself had fallen behind at that time."));
    if (field == "error_rate")
        return worstErrorRate(probe);
    // What the probe had no room to send was refused by nobody.
    if (const qint64 unsent = probe.unsent() + overflowOf(model, probe); field == "rejected")
        return Measurement{probe.rejected - unsent, unsent > 0};
    if (trafficFields.contains(field))
        return Measurement{probe.*trafficFields[field]};
    if (field.startsWith("errors.")) {
        const auto counted = probe.errors.find(kafkaErrorCode(field.section('.', 1)).value_or(0));
        return Measurement{counted == probe.errors.end() ? 0 : counted->second};
    }
    if (model.idsNotFound(index))
        return unavailable(Text::tr("No request's id is in the topic, not even from before the fault. Check that the "
                                    "application writes there, and passes the id on as text."));
    if (!model.counts(index) || !ledgerFields.contains(field))
        return unavailable(Text::tr("Only a complete read of the log could tell."));
    const LedgerCounts& counts = model.ledger->producers[index];
    if (field == "lost" && probe.done == 0)
        return unavailable(Text::tr("No record was acknowledged, so none could be lost."));
    // What retention has removed may have been lost, or duplicated, before that.
    const bool truncated = counts.expired > 0 || std::ranges::any_of(model.ledger->extents, &LogExtent::start);
    if (truncated && field == "missing")
        return unavailable(Text::tr("Retention had removed part of the log."));
    if (field == "missing")
        return Measurement{counts.missing - overflowOf(model, probe)};
    return Measurement{counts.*ledgerFields[field], truncated && field != "expired"};
}

} // namespace

QStringList producerFields() {
    return trafficFields.keys() + ledgerFields.keys() + QStringList{"write_gap", "error_rate"};
}

QStringList consumerFields() {
    return {"read", "read_gap"};
}

Result<Measurement> measure(const RunModel& model, const QString& name, const QString& field) {
    const Workload& workload = model.start.workload;
    for (qsizetype i = 0; i < workload.producers.size(); ++i) {
        if (workload.producers[i].name == name)
            return measureProducer(model, i, field);
    }
    for (qsizetype i = 0; i < workload.consumers.size(); ++i) {
        if (workload.consumers[i].name == name)
            return field == "read_gap" ? measureGap(model, model.consumers[i]) : Measurement{model.consumers[i].done};
    }
    for (int i = 0; i < workload.watches.size(); ++i) {
        if (workload.watches[i].name == name)
            return measureWatch(summarizeWatch(model, i), field);
    }
    for (int i = 0; i < model.start.script.steps.size(); ++i) {
        if (model.start.script.steps[i].name == name)
            return measureStep(model, i, field);
    }
    return unavailable(Text::tr("The run has no such probe."));
}

std::optional<Measurement> measureAsFelt(const RunModel& model, const QString& name, const QString& field) {
    const QList<ProducerSpec>& specs = model.start.workload.producers;
    const auto spec = std::ranges::find(specs, name, &ProducerSpec::name);
    if (spec == specs.end() || model.producers[spec - specs.begin()].behind.empty())
        return std::nullopt;
    const ProbeTraffic& probe = model.producers[spec - specs.begin()];
    if (field == "error_rate")
        return worstErrorRate(probe);
    if (field == "write_gap")
        return Measurement{model.widestGap(probe).value_or(Gap()).span.length().count()};
    return field == "rejected" ? std::optional(Measurement{probe.rejected}) : std::nullopt;
}

QString formatFigure(const QString& field, qint64 value) {
    if (Expectation{.field = field}.isPercentage())
        return QString::number(value) + '%';
    if (value == 0 && field.endsWith("_stall"))
        return Text::tr("none");
    return Expectation{.field = field}.isTime() ? formatDuration(Duration(value)) : formatCount(value);
}

QString fieldLabel(const QString& field) {
    const Settings labels{
        {"lost", Text::tr("acknowledged records lost")},
        {"missing", Text::tr("sent records not in the log")},
        {"duplicated", Text::tr("duplicates")},
        {"acked", Text::tr("writes acknowledged")},
        {"rejected", Text::tr("writes refused")},
        {"unknown", Text::tr("writes unanswered")},
        {"read", Text::tr("records read")},
        {"write_gap", Text::tr("longest write gap")},
        {"read_gap", Text::tr("longest read gap")},
        {"write_stall", Text::tr("stall in writes")},
        {"read_stall", Text::tr("stall in reads")},
        {"commit_stall", Text::tr("stall in commits")},
        {"elections", Text::tr("new leaders")},
        {"election_gap", Text::tr("election gap")},
        {"controller_elections", Text::tr("new controllers")},
        {"coordinator_moves", Text::tr("new coordinators")},
        {"isr", Text::tr("fewest replicas in sync")},
        {"offline", Text::tr("partitions offline")},
        {"brokers", Text::tr("brokers counted as alive")},
        {"leaders", Text::tr("brokers that lead")},
        {"leader_rank", Text::tr("leader's place in the replica list")},
        {"lag", Text::tr("records behind")},
        {"error_rate", Text::tr("share of failures in 5 s")},
        {"idle", Text::tr("time without progress")},
        {"catch_up", Text::tr("time to catch up")},
        {"members", Text::tr("fewest members")},
        {"claimants", Text::tr("brokers that believe they lead")},
        {"found", Text::tr("records read")},
        {"absent", Text::tr("acknowledged records not found")},
        {"different", Text::tr("settings that differ")},
        {"alike", Text::tr("settings that are the same")},
        {"sent_before", Text::tr("missed: send, then listen")},
        {"sent_after", Text::tr("missed: listen, then send")},
        {"sent_assigned", Text::tr("missed: assigned, then send")},
        {"sent_ready", Text::tr("missed: offset known, then send")},
        {"ready", Text::tr("time to be ready")},
        {"sent", Text::tr("events sent")},
        {"resent", Text::tr("records that the client sent again")},
        {"events", Text::tr("events due")},
        {"accepted", Text::tr("events acknowledged")},
        {"kept", Text::tr("requests kept, unacknowledged")},
        {"stored", Text::tr("distinct events in the log")},
        {"unknown_stored", Text::tr("stored without a receipt")},
        {"expired", Text::tr("records taken by retention")},
        {"foreign", Text::tr("records not as in the ledger")},
        {"wrong", Text::tr("wrong final states")},
        {"wrong_without_ids", Text::tr("wrong without business ids")},
        {"subjects", Text::tr("subjects compared")},
        {"mismatched", Text::tr("subjects that do not match")},
        {"repeated", Text::tr("events seen again")},
        {"twice", Text::tr("events applied twice")},
        {"gone", Text::tr("records gone for good")},
        {"first_offset", Text::tr("first offset")},
        {"hottest_share", Text::tr("busiest partition's share")},
        {"hottest_time", Text::tr("time on the busiest partition")},
        {"average_time", Text::tr("average time on a partition")},
        {"moved", Text::tr("partitions moved")},
        {"replays", Text::tr("records to read again")},
        {"skips", Text::tr("records skipped")},
        {"refused", Text::tr("resets refused")},
        {"covers", Text::tr("records covered")},
        {"expiry_time", Text::tr("time until expired")},
        {"cleaned", Text::tr("records removed by the cleaner")},
        {"tombstones", Text::tr("tombstones read")},
        {"ghosts", Text::tr("deleted keys in the view")},
        {"build_time", Text::tr("time to build")},
        {"tombstone_time", "delete.retention.ms"},
    };
    return labels.value(field, QString(field).remove("errors."));
}

} // namespace bd
