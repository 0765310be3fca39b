#include "core/report/loss.h"

#include "core/analysis/catalog.h"
#include "core/analysis/expectations.h"
#include "core/analysis/log_strips.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"
#include "core/report/logs_picture.h"

namespace bd {
namespace {

/// With acks=all, a record beyond the high watermark has not been acknowledged, and is sent again.
bool costs(const LostTail& tail, const ProducerSpec& producer) {
    return writesRecords(producer) && (tail.committed || producer.acks != "all");
}

bool costsAny(const LostTail& tail, const RunModel& run) {
    return std::ranges::any_of(run.start.workload.producers,
                               [&](const ProducerSpec& each) { return costs(tail, each); });
}

QString whoseText(const LostTail& tail) {
    return tail.committed
               ? Text::tr("Producers had been told that they were safe, even with acks=all.")
               : Text::tr(
                     "Those sent with acks=0 or 1 are not sent again. Those with acks=all were never acknowledged.");
}

struct LossAtEnd {
    Figure lost = Figure::exact(0);
    QStringList producers;
    bool predicted = true;
};

LossAtEnd findLoss(const RunModel& run) {
    LossAtEnd loss;
    for (qsizetype i = 0; run.ledger && i < std::ssize(run.producers); ++i) {
        const QString& name = run.start.workload.producers[i].name;
        if (const Figure lost = measureProducer(run, i, "lost"); lost.value() > 0) {
            loss.lost = loss.lost.plus(lost);
            loss.producers << fill(Text::tr("%1: %2"), name, figureText(lost));
            loss.predicted = loss.predicted && isAsExpected(run, name, "lost");
        }
    }
    return loss;
}

} // namespace

std::optional<LossAlarm> lossAlarmAt(const RunModel& run, int partition, Duration at) {
    const PartitionLogs logs = logsAt(run, partition, at);
    for (const LogStrip& strip : logs.strips) {
        if (strip.doomed && costsAny(*strip.doomed, run))
            return LossAlarm{
                formatCount(strip.doomed->count()),
                fill(Text::tr("or more records on broker %1 are missing on the new leader, broker %2"), strip.node,
                     logs.leader),
                strip.leads
                    ? fill(Text::tr("Broker %1 still believes that it leads, and takes writes. It will have to "
                                    "truncate them all."),
                           strip.node)
                    : fill(
                          Text::tr("The logs have diverged. When broker %1 comes back, it will have to truncate them."),
                          strip.node)};
    }
    if (const auto cut = recentCut(run, partition, at); cut && costsAny(*cut, run))
        return LossAlarm{
            formatCount(cut->count()),
            fill(Text::tr("or more records are destroyed: broker %1 truncated its log to match the leader's"),
                 cut->node),
            whoseText(*cut)};
    // A stopped follower was last asked a moment before its last fetch, so a few may only seem to be missing there.
    const int rate = run.start.workload.producers.value(0).rate;
    for (const LogStrip& strip : logs.strips) {
        if (strip.onlyHere > std::max(rate / 2, 3))
            return LossAlarm{
                formatCount(strip.onlyHere),
                fill(Text::tr("or so acknowledged records have only one copy, on broker %1"), strip.node),
                logs.leader == noNode
                    ? Text::tr("The partition has no leader. Nothing is lost unless another replica is elected.")
                : strip.answering ? Text::tr("It is all of the ISR, so acks=all waits for nobody else.")
                                  : Text::tr("That broker is down. If another replica is elected, they are lost."),
                Tone::Warning};
    }
    return std::nullopt;
}

std::optional<LossAlarm> lossAtEnd(const RunModel& run) {
    const LossAtEnd loss = findLoss(run);
    if (loss.producers.isEmpty())
        return std::nullopt;
    const int count = int(*loss.lost.value());
    return LossAlarm{
        figureText(loss.lost),
        loss.predicted ? Text::tr("acknowledged record(s) lost, as predicted", nullptr, count)
                       : Text::tr("acknowledged record(s) lost", nullptr, count),
        fill(Text::tr("Each was looked for in the log by its id. By producer, %1."), loss.producers.join(", "))};
}

QString predictedLossText(const RunModel& run) {
    const auto alarm = findLoss(run).predicted ? lossAtEnd(run) : std::nullopt;
    return alarm ? QString(fill(Text::tr("%1."), alarm->number + ' ' + alarm->headline)) : QString();
}

Cell lossOfProducer(const RunModel& run, qsizetype producer, int partition, Duration at) {
    const ProducerSpec& spec = run.start.workload.producers[producer];
    const auto lastCut = [&](Duration until) -> std::optional<Duration> {
        std::vector<LostTail> cuts = cutsUpTo(run, partition, until);
        std::erase_if(cuts, [&](const LostTail& cut) { return !costs(cut, spec); });
        return cuts.empty() ? std::nullopt : std::optional(cuts.back().cutAt);
    };
    const std::optional<Duration> cut = lastCut(at);
    if (!cut && at < run.now)
        return {};
    // The final read says how many. It counts for this moment only if nothing was cut later.
    if (!run.ledger || lastCut(run.now) > cut)
        return cut ? Cell(Text::tr("some may be lost"), Tone::Bad) : Cell();
    const Figure lost = measureProducer(run, producer, spec.acks == "0" ? "missing" : "lost");
    return lost.value() > 0 ? Cell(fill(Text::tr("%1 lost"), figureText(lost)), Tone::Bad) : Cell();
}

} // namespace bd
