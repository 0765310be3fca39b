#include "core/analysis/measurement.h"

#include "core/analysis/step_measurement.h"
#include "core/analysis/traffic_series.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"

namespace bd {
namespace {

const QMap<QString, qint64 LedgerCounts::*> ledgerFields{
    {"stored", &LedgerCounts::stored},
    {"lost", &LedgerCounts::lost},
    {"missing", &LedgerCounts::missing},
    {"duplicated", &LedgerCounts::duplicated},
    {"reordered", &LedgerCounts::reordered},
    {"unknown_stored", &LedgerCounts::unknownStored},
    {"rejected_stored", &LedgerCounts::rejectedStored},
    {"expired", &LedgerCounts::expired},
};

QString damagedText() {
    return Text::tr("A part of the run file is damaged.");
}

/// The sends that overflowed a probe that was behind. While a fault holds, a full queue is the fault's doing.
qint64 overflowOf(const RunModel& model, const ProbeTraffic& probe) {
    const auto full = probe.errors.find(queueFullError);
    if (probe.behind.empty() || full == probe.errors.end())
        return 0;
    qint64 count = full->second;
    for (const FaultRecord& fault : model.faults)
        count -= tallyAt(probe, fault.recovered.value_or(model.now)).rejected - tallyAt(probe, fault.planned).rejected;
    return std::max<qint64>(count, 0);
}

/// How much of a gap the console was there to see. After standing still, a client needs a moment to connect again.
Duration watchedPart(const RunModel& model, const Interval& gap) {
    Duration length = gap.length();
    for (const Interval& stall : model.consoleStalls) {
        if (stall.overlaps(gap))
            length -= std::min<Duration>(stall.to + 1s, gap.to) - std::max(stall.from, gap.from);
    }
    return std::max<Duration>(length, 0s);
}

Figure measureGap(const RunModel& model, const ProbeTraffic& probe) {
    const auto gap = model.widestGap(probe);
    if (!gap)
        return Figure::unknown(Text::tr("There were no acknowledgements or reads to measure it by."));
    if (!model.damage.isEmpty() || model.lacksOutcomes(probe))
        return Figure::unknown(model.damage.isEmpty() ? Text::tr("Some sends have no outcome on record.")
                                                      : damagedText());
    const auto whileBehind = [&](const Gap& each) {
        return std::ranges::any_of(probe.behind, [&](const Interval& late) { return late.overlaps(each.span); });
    };
    const bool frozen = watchedPart(model, gap->span) < gap->span.length();
    if (!frozen && !whileBehind(*gap))
        return Figure::exact(gap->span.length().count()).atLeastIf(gap->open, Text::tr("A gap had not closed."));

    Duration felt{};
    Duration certain{};
    for (const GapTracker& partition : probe.partitions) {
        for (const Gap& each : partition.stalls(model.endOf(probe))) {
            felt = std::max(felt, watchedPart(model, each.span));
            certain = std::max(certain, whileBehind(each) ? Duration() : watchedPart(model, each.span));
        }
    }
    const QString reason = frozen ? Text::tr("The console itself stood still during the widest gap.")
                                  : Text::tr("The probe itself had fallen behind at that time.");
    return (certain >= 1s ? Figure::atLeast(certain.count(), reason) : Figure::unknown(reason))
        .stoppingAt(felt.count());
}

Figure measureOpenGap(const RunModel& model, const ProbeTraffic& probe) {
    const Figure length = measureGap(model, probe);
    return length.known() ? Figure::exact(model.widestGap(probe)->open ? 1 : 0) : Figure::unknown(length.reason());
}

/// The highest share of failures, in percent, among what finished within any five seconds.
qint64 worstErrorRate(const ProbeTraffic& probe) {
    constexpr size_t window = 5s / slotWidth;
    constexpr qint64 fewest = 5; // one failure of one is no rate
    qint64 worst = 0;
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
            worst = std::max(worst, (100 * failed + all - 1) / all);
    }
    return worst;
}

Figure measureLedger(const RunModel& model, qsizetype index, const QString& field) {
    if (model.idsNotFound(index))
        return Figure::unknown(
            Text::tr("No request's id is in the topic, not even from before the fault. Check that the "
                     "application writes there, and passes the id on as text."));
    const LedgerCounts* counts = model.counts(index);
    if (!counts || !ledgerFields.contains(field))
        return Figure::unknown(Text::tr("Only a complete read of the log could tell."));
    if (counts->unreadable > 0) {
        const QString reason = obstacleText(counts->obstacle, counts->unreadable);
        return field == "missing" ? Figure::unknown(reason) : Figure::atLeast(counts->*ledgerFields[field], reason);
    }
    // The probes' records have no key, so a cleaner drops them all.
    if (!model.start.workload.producers[index].isRequest() && model.compacted() && counts->missing > 0)
        return Figure::unknown(obstacleText(ReadObstacle::Compaction, counts->missing));
    // What retention has removed may have been lost, or duplicated, before that.
    const bool truncated = counts->expired > 0 || std::ranges::any_of(model.ledger->extents, &LogExtent::start);
    const QString retention = Text::tr("Retention had removed part of the log.");
    if (field == "missing")
        return truncated ? Figure::unknown(retention)
                         : Figure::exact(counts->missing - overflowOf(model, model.producers[index]));
    return Figure::exact(counts->*ledgerFields[field]).atLeastIf(truncated && field != "expired", retention);
}

Figure countSends(const RunModel& model, const ProbeTraffic& probe, const QString& field) {
    const QString behind = Text::tr("The probe itself had fallen behind at that time.");
    if (field == "error_rate")
        return probe.behind.empty() ? Figure::exact(worstErrorRate(probe))
                                    : Figure::unknown(behind).stoppingAt(worstErrorRate(probe));
    // What the probe had no room to send was refused by nobody.
    if (const qint64 unsent = probe.unsent() + overflowOf(model, probe); field == "rejected")
        return Figure::exact(probe.rejected - unsent)
            .atLeastIf(unsent > 0, behind)
            .stoppingAt(probe.rejected - probe.unsent());
    if (field == "unknown")
        return Figure::exact(probe.unknown + probe.pending()).stoppingAt(probe.unknown);
    if (field == "acked")
        return Figure::exact(probe.done);
    const auto counted = probe.errors.find(field.section('.', 1));
    return Figure::exact(counted == probe.errors.end() ? 0 : counted->second);
}

const QStringList sendFields{"acked", "rejected", "unknown", "error_rate"};

} // namespace

Figure measureProducer(const RunModel& model, qsizetype index, const QString& field) {
    const ProbeTraffic& probe = model.producers[index];
    if (field == "write_gap")
        return measureGap(model, probe);
    if (field == "write_gap_open")
        return measureOpenGap(model, probe);
    if (!sendFields.contains(field) && !field.startsWith("errors."))
        return measureLedger(model, index, field);
    if (model.damage.isEmpty())
        return countSends(model, probe, field);
    return field == "unknown" || field == "error_rate" ? Figure::unknown(damagedText())
                                                       : countSends(model, probe, field).atLeastIf(true, damagedText());
}

Figure measureConsumer(const RunModel& model, qsizetype index, const QString& field) {
    const ProbeTraffic& probe = model.consumers[index];
    if (field == "read_gap_open")
        return measureOpenGap(model, probe);
    return field == "read_gap" ? measureGap(model, probe)
                               : Figure::exact(probe.done).atLeastIf(!model.damage.isEmpty(), damagedText());
}

Figure measureWatch(const RunModel& model, int watch, const QString& field) {
    const WatchSummary summary = summarizeWatch(model, watch);
    const QString silent = Text::tr("For some time it gave no answer.");
    // One that cannot even be asked is no reason to keep a fault on.
    const auto stopping = [&](const Figure& figure) {
        return field == "idle" ? figure.stoppingAt(summary.sinceProgress.count()) : figure;
    };
    if (!model.damage.isEmpty())
        return Figure::unknown(damagedText());
    if (!summary.seen || ((field == "catch_up" || field == "caught_up") && !summary.catchUp))
        return stopping(Figure::unknown(Text::tr("It was not seen before and after a fault.")));
    if (field == "lag")
        return Figure::exact(summary.mostLag).atLeastIf(summary.lagIsLeast, silent);
    // Members may have left and come back unseen, though not within the shortest session that Kafka allows by default.
    if (field == "members")
        return summary.fewestMembers > 0 && summary.unanswered >= 6s ? Figure::unknown(silent)
                                                                     : Figure::exact(summary.fewestMembers);
    if (field == "caught_up")
        return Figure::exact(summary.caughtUp ? 1 : 0);
    if (field == "catch_up")
        return Figure::exact(summary.catchUp->count()).atLeastIf(!summary.caughtUp, Text::tr("It had not caught up."));
    return stopping(Figure::exact(summary.idle.count())
                        .atLeastIf(summary.unanswered > 0s, silent)
                        .atLeastIf(!summary.moved, Text::tr("It made no progress in the whole run.")));
}

QString obstacleText(ReadObstacle obstacle, qint64 records) {
    return fill(
        obstacle == ReadObstacle::OpenTransaction
            ? Text::tr("%1 records lie behind a transaction that is still open, where no committed read reaches.")
        : obstacle == ReadObstacle::Compaction
            ? Text::tr("%1 records were not found, but the topic is compacted, and the cleaner may have removed them.")
            : Text::tr("%1 records may lie above a high watermark that stands still, where they cannot be read."),
        formatCount(records));
}

QStringList producerFields() {
    return sendFields + ledgerFields.keys() + QStringList{"write_gap"};
}

QStringList consumerFields() {
    return {"read", "read_gap"};
}

Figure measure(const RunModel& model, const QString& name, const QString& field) {
    const Workload& workload = model.start.workload;
    for (qsizetype i = 0; i < workload.producers.size(); ++i) {
        if (workload.producers[i].name == name)
            return measureProducer(model, i, field);
    }
    for (qsizetype i = 0; i < workload.consumers.size(); ++i) {
        if (workload.consumers[i].name == name)
            return measureConsumer(model, i, field);
    }
    for (int i = 0; i < workload.watches.size(); ++i) {
        if (workload.watches[i].name == name)
            return measureWatch(model, i, field);
    }
    for (int i = 0; i < model.start.script.steps.size(); ++i) {
        if (model.start.script.steps[i].name == name)
            return measureStep(model, i, field);
    }
    return Figure::unknown(Text::tr("The run has no such probe."));
}

QString figureText(const QString& field, const Figure& figure, const QString& otherwise) {
    if (!figure.known())
        return otherwise;
    // "≥ none" would say nothing.
    return figure.isExact() ? formatFigure(field, *figure.value())
                            : "≥ " + (figure.value() == 0 ? QString("0") : formatFigure(field, *figure.value()));
}

QString formatFigure(const QString& field, qint64 value) {
    if (Expectation{.field = field}.isPercentage())
        return QString::number(value) + '%';
    if (Expectation{.field = field}.isYesOrNo())
        return value == 0 ? Text::tr("no") : Text::tr("yes");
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
        {"write_gap_open", Text::tr("writes stand still at the end")},
        {"read_gap_open", Text::tr("reads stand still at the end")},
        {"caught_up", Text::tr("caught up")},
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
        {"unreadable", Text::tr("acknowledged records above the high watermark")},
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
