#include "core/analysis/trial.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/expectations.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"

namespace bd {
namespace {

bool within(const Interval& span, Duration time) {
    return span.from <= time && time < span.to;
}

/// Records come out of order, so of those that had been skipped at that time, some have come since.
qint64 stillSkipped(const RunModel& model, int producer, Duration time) {
    qint64 least = countedAt(model, producer, time).skipped;
    for (const auto& [at, counted] : model.eventsOf<PipelineCounted>()) {
        if (at > time && counted.producer == producer)
            least = std::min(least, counted.skipped);
    }
    return least;
}

Figure mishapsWithin(const RunModel& model, int producer, Mishap::Kind kind, const Interval& span) {
    const bool ofLoss = kind == Mishap::Kind::Lost;
    Figure total = measureProducer(model, producer, ofLoss ? "lost" : "duplicated");
    if (!model.ledger && isPipeline(model.start.workload.producers[producer])) {
        const auto count = [&](Duration time) {
            return ofLoss ? stillSkipped(model, producer, time) : countedAt(model, producer, time).duplicated;
        };
        return Figure::atLeast(count(span.to) - count(span.from), total.reason());
    }
    if (!total.known())
        return total;
    qint64 count = 0;
    for (const Mishap& mishap : model.counts(producer)->mishaps) {
        if (const FaultRecord* fault = model.fault(mishap.fault);
            fault && mishap.kind == kind && within(span, fault->planned))
            count += mishap.count;
    }
    // Requests that could not be looked for are among the mishaps, and are not in the total.
    return Figure::exact(std::min(count, total.value().value_or(0))).atLeastIf(!total.isExact(), total.reason());
}

Figure stallWithin(const RunModel& model, const ProbeTraffic& probe, const Interval& span) {
    Figure longest = Figure::exact(0);
    for (const GapTracker& partition : probe.partitions) {
        for (const Gap& gap : partition.stalls(model.endOf(probe))) {
            // It begins with the last success, which may be just before the round.
            if (within(span, std::min<Duration>(gap.span.from + 1s, gap.span.to)))
                longest = longest.orLarger(
                    Figure::exact(gap.span.length().count()).atLeastIf(gap.open, Text::tr("A gap had not closed.")));
        }
    }
    return longest.in(Unit::Stall);
}

RoundResult resultWithin(const RunModel& model, int producer, const Interval& span) {
    const ProducerSpec& spec = model.start.workload.producers[producer];
    const auto stuckThen = [&](const auto& each) {
        return each.second.producer == producer && within(span, each.first);
    };
    return {producer,
            mishapsWithin(model, producer, Mishap::Kind::Lost, span),
            mishapsWithin(model, producer, Mishap::Kind::Duplicated, span),
            stallWithin(model, model.producers[producer], span),
            std::ranges::any_of(model.eventsOf<PipelineStuck>(), stuckThen),
            !spec.atLeastOnce};
}

/// Empty if there is none.
QString doubtAbout(const RunModel& model, const StepRecord& step, const Round& round, const Interval& span) {
    if (step.state != StepState::Done)
        return Text::tr("The round did not get to its end.");
    if (step.found && !step.found->refusal.isEmpty())
        return step.found->refusal;
    for (const FaultRecord& fault : model.faults) {
        if (within(span, fault.planned) && (!fault.verified || wasCutShort(fault)))
            return Text::tr("A fault was not verified, or ended early.");
    }
    for (const RoundResult& result : round.results) {
        if (isReconciled(model.start.workload.producers[result.producer]) && !result.lost.isExact())
            return result.lost.reason();
    }
    return {};
}

void judgeRound(const RunModel& model, const StepRecord& step, const Interval& span, Round& round) {
    const QList<ProducerSpec>& producers = model.start.workload.producers;
    for (int i = 0; i < producers.size(); ++i) {
        if (!writesRecords(producers[i]))
            round.results << resultWithin(model, i, span);
    }
    for (const auto& [at, exit] : model.eventsOf<AppExited>()) {
        if (exit.cause == AppExited::Cause::Itself && within(span, at))
            round.exits << exit;
    }
    const auto fails = [&](const RoundResult& result) {
        return (model.ledger && (result.loses() || result.doubles())) || result.stuck;
    };
    if (!round.exits.isEmpty() || std::ranges::any_of(round.results, fails)) {
        round.verdict = Verdict::Fail;
        return;
    }
    round.reason = doubtAbout(model, step, round, span);
    round.verdict = round.reason.isEmpty() ? Verdict::Pass : Verdict::Inconclusive;
}

} // namespace

QList<Round> roundsOf(const RunModel& model) {
    QList<Round> rounds;
    const QList<StepText>& steps = model.start.script.steps;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        if (steps[i].kind != "round")
            continue;
        Round& round = rounds.emplace_back(steps[i].values["round"].toLower());
        const StepRecord& step = model.steps[i];
        if (!step.began) {
            round.reason = model.end ? Text::tr("The run ended before this round.") : QString();
            continue;
        }
        round.began = *step.began;
        const Interval span{*step.began, step.ended.value_or(Duration::max())};
        const auto ofRound = [&](const FaultRecord& fault) { return within(span, fault.planned); };
        if (step.state == StepState::Done && std::ranges::none_of(model.faults, ofRound)) {
            round.state = Round::State::LeftOut;
            round.reason = step.found.value_or(Observed()).refusal;
            continue;
        }
        round.state = step.ended || model.end ? Round::State::Over : Round::State::Running;
        judgeRound(model, step, span, round);
    }
    return rounds;
}

} // namespace bd
