#include "core/analysis/probe_figures.h"

#include "core/analysis/catalog.h"
#include "core/analysis/rebalances.h"
#include "core/analysis/traffic_series.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"

namespace bd {
namespace {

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

Figure measureLedger(const RunModel& model, qsizetype index, qint64 LedgerCounts::* count) {
    const bool ofMissing = count == &LedgerCounts::missing;
    if (model.idsNotFound(index))
        return Figure::unknown(
            Text::tr("No request's id is in the topic, not even from before the fault. Check that the "
                     "application writes there, and passes the id on as text."));
    const LedgerCounts* counts = model.counts(index);
    if (!counts)
        return Figure::unknown(Text::tr("Only a complete read of the log could tell."));
    if (counts->unreadable > 0) {
        const QString reason = obstacleText(counts->obstacle, counts->unreadable);
        return ofMissing ? Figure::unknown(reason) : Figure::atLeast(counts->*count, reason);
    }
    // The probes' records have no key, so a cleaner drops them all.
    if (writesRecords(model.start.workload.producers[index]) && model.compacted() && counts->missing > 0)
        return Figure::unknown(obstacleText(ReadObstacle::Compaction, counts->missing));
    // What retention has removed may have been lost, or duplicated, before that.
    const bool truncated = counts->expired > 0 || std::ranges::any_of(model.ledger->extents, &LogExtent::start);
    const QString retention = Text::tr("Retention had removed part of the log.");
    if (ofMissing)
        return truncated ? Figure::unknown(retention)
                         : Figure::exact(counts->missing - overflowOf(model, model.producers[index]));
    return Figure::exact(counts->*count).atLeastIf(truncated && count != &LedgerCounts::expired, retention);
}

FigureDefinition ledgerFigure(const QString& name, const Translatable& label, qint64 LedgerCounts::* count) {
    return {name, label, Unit::Count,
            [count](const FigureQuery& query) { return measureLedger(query.model, query.index, count); }};
}

const ProbeTraffic& sendsOf(const FigureQuery& query) {
    return query.model.producers[query.index];
}

Figure countOnRecord(const RunModel& model, qint64 count) {
    return Figure::exact(count).atLeastIf(!model.damage.isEmpty(), damagedText());
}

Figure measureRejected(const FigureQuery& query) {
    // What the probe had no room to send was refused by nobody.
    const ProbeTraffic& probe = sendsOf(query);
    const qint64 unsent = probe.unsent() + overflowOf(query.model, probe);
    return Figure::exact(probe.rejected - unsent)
        .atLeastIf(unsent > 0, Text::tr("The probe itself had fallen behind at that time."))
        .atLeastIf(!query.model.damage.isEmpty(), damagedText())
        .stoppingAt(probe.rejected - probe.unsent());
}

Figure measureUnknown(const FigureQuery& query) {
    const ProbeTraffic& probe = sendsOf(query);
    return query.model.damage.isEmpty() ? Figure::exact(probe.unknown + probe.pending()).stoppingAt(probe.unknown)
                                        : Figure::unknown(damagedText());
}

Figure measureErrorRate(const FigureQuery& query) {
    if (!query.model.damage.isEmpty())
        return Figure::unknown(damagedText());
    const qint64 worst = worstErrorRate(sendsOf(query));
    return sendsOf(query).behind.empty()
               ? Figure::exact(worst)
               : Figure::unknown(Text::tr("The probe itself had fallen behind at that time.")).stoppingAt(worst);
}

Figure measureErrors(const FigureQuery& query) {
    const auto counted = sendsOf(query).errors.find(query.field.section('.', 1));
    return countOnRecord(query.model, counted == sendsOf(query).errors.end() ? 0 : counted->second);
}

QString silenceText() {
    return Text::tr("For some time it gave no answer.");
}

Figure notSeen() {
    return Figure::unknown(Text::tr("It was not seen before and after a fault."));
}

auto ofWatch(Figure (*measure)(const WatchSummary&)) {
    return [measure](const FigureQuery& query) {
        return query.model.damage.isEmpty() ? measure(summarizeWatch(query.model, int(query.index)))
                                            : Figure::unknown(damagedText());
    };
}

Figure measureIdle(const WatchSummary& watch) {
    const Figure bounded = watch.unanswered == 0s ? Figure::exact(watch.idle.count())
                           : watch.idleAtMost
                               ? Figure::between(watch.idle.count(), watch.idleAtMost->count(), silenceText())
                               : Figure::atLeast(watch.idle.count(), silenceText());
    const Figure idle = bounded.atLeastIf(!watch.moved, Text::tr("It made no progress in the whole run."));
    // One that cannot even be asked is no reason to keep a fault on.
    return (watch.seen ? idle : notSeen()).stoppingAt(watch.sinceProgress.count());
}

Figure measureLag(const WatchSummary& watch) {
    if (!watch.seen)
        return notSeen();
    return watch.lagAtMost ? Figure::between(watch.mostLag, *watch.lagAtMost, silenceText())
                           : Figure::atLeast(watch.mostLag, silenceText());
}

Figure measureMembers(const WatchSummary& watch) {
    if (watch.fewestMembers > 0 && !watch.membersKnown)
        return Figure::unknown(silenceText());
    return watch.seen ? Figure::exact(watch.fewestMembers) : notSeen();
}

Figure measureCatchUp(const WatchSummary& watch) {
    return watch.catchUp
               ? Figure::exact(watch.catchUp->count()).atLeastIf(!watch.caughtUp, Text::tr("It had not caught up."))
               : notSeen();
}

Figure measureCaughtUp(const WatchSummary& watch) {
    return watch.catchUp ? Figure::exact(watch.caughtUp ? 1 : 0) : notSeen();
}

FigureDefinition transactionFigure(const QString& name, const Translatable& label, qint64 TransactionCounts::* count) {
    return {name, label, Unit::Count, [count](const FigureQuery& query) {
                const Figure stored = measureLedger(query.model, query.index, &LedgerCounts::stored);
                return stored.isExact() ? Figure::exact(query.model.counts(query.index)->transactions.*count)
                                        : Figure::unknown(stored.reason());
            }};
}

Figure measureRebalancePause(const FigureQuery& query) {
    Figure longest = countOnRecord(query.model, 0);
    for (const Rebalance& each : findRebalances(query.model, int(query.index)))
        longest =
            longest.orLarger(Figure::exact(each.pause.count()).atLeastIf(each.open, Text::tr("A gap had not closed.")));
    return longest;
}

constexpr bool live = true;

} // namespace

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

const QList<FigureDefinition>& sendFigures() {
    static const QList<FigureDefinition> figures{
        {"acked", Text::tr("writes acknowledged"), Unit::Count,
         [](const FigureQuery& query) { return countOnRecord(query.model, sendsOf(query).done); }},
        {"rejected", Text::tr("writes refused"), Unit::Count, measureRejected, live},
        {"unknown", Text::tr("writes unanswered"), Unit::Count, measureUnknown, live},
        {"error_rate", Text::tr("highest share of failures within 5 s"), Unit::Percentage, measureErrorRate, live},
        {anyError, Text::tr("%1 errors"), Unit::Count, measureErrors, live},
        {"write_gap", Text::tr("longest write gap"), Unit::Time,
         [](const FigureQuery& query) { return measureGap(query.model, sendsOf(query)); }, live},
        {"write_gap_open", Text::tr("writes still stopped at the end"), Unit::YesOrNo,
         [](const FigureQuery& query) { return measureOpenGap(query.model, sendsOf(query)); }},
        ledgerFigure("stored", Text::tr("distinct records in the log"), &LedgerCounts::stored),
        ledgerFigure("lost", Text::tr("acknowledged records lost"), &LedgerCounts::lost),
        ledgerFigure("missing", Text::tr("sent records not in the log"), &LedgerCounts::missing),
        ledgerFigure("duplicated", Text::tr("duplicates"), &LedgerCounts::duplicated),
        ledgerFigure("reordered", Text::tr("records out of order"), &LedgerCounts::reordered),
        ledgerFigure("unknown_stored", Text::tr("records stored with no answer"), &LedgerCounts::unknownStored),
        ledgerFigure("rejected_stored", Text::tr("records stored although refused"), &LedgerCounts::rejectedStored),
        ledgerFigure("expired", Text::tr("records taken by retention"), &LedgerCounts::expired),
    };
    return figures;
}

const QList<FigureDefinition>& transactionFigures() {
    static const QList<FigureDefinition> figures{
        transactionFigure("committed", Text::tr("transactions committed"), &TransactionCounts::committed),
        transactionFigure("aborted", Text::tr("transactions aborted"), &TransactionCounts::aborted),
        transactionFigure("indeterminate", Text::tr("transactions with no known ending"),
                          &TransactionCounts::indeterminate),
        transactionFigure("partial", Text::tr("transactions that can be read in part"), &TransactionCounts::partial),
    };
    return figures;
}

const QList<FigureDefinition>& readFigures() {
    static const QList<FigureDefinition> figures{
        {"read", Text::tr("records read"), Unit::Count,
         [](const FigureQuery& query) { return countOnRecord(query.model, query.model.consumers[query.index].done); }},
        {"read_gap", Text::tr("longest read gap"), Unit::Time,
         [](const FigureQuery& query) { return measureGap(query.model, query.model.consumers[query.index]); }, live},
        {"read_gap_open", Text::tr("reads still stopped at the end"), Unit::YesOrNo,
         [](const FigureQuery& query) { return measureOpenGap(query.model, query.model.consumers[query.index]); }},
        {"rebalances", Text::tr("rebalances"), Unit::Count,
         [](const FigureQuery& query) {
             return countOnRecord(query.model, std::ssize(findRebalances(query.model, int(query.index))));
         }},
        {"rebalance_pause", Text::tr("longest pause in a rebalance"), Unit::Stall, measureRebalancePause},
    };
    return figures;
}

const QList<FigureDefinition>& topicWatchFigures() {
    static const QList<FigureDefinition> figures{
        {"idle", Text::tr("longest time without progress"), Unit::Time, ofWatch(measureIdle), live}};
    return figures;
}

const QList<FigureDefinition>& groupWatchFigures() {
    static const QList<FigureDefinition> figures =
        topicWatchFigures() + QList<FigureDefinition>{
                                  {"lag", Text::tr("largest lag"), Unit::Count, ofWatch(measureLag), live},
                                  {"members", Text::tr("fewest members"), Unit::Count, ofWatch(measureMembers)},
                                  {"catch_up", Text::tr("time to catch up"), Unit::Time, ofWatch(measureCatchUp)},
                                  {"caught_up", Text::tr("caught up"), Unit::YesOrNo, ofWatch(measureCaughtUp)},
                              };
    return figures;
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

} // namespace bd
