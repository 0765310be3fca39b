// How a drill goes from step to step, by itself or at the operator's word.

#include "core/analysis/probe_checks.h"
#include "core/base/text.h"
#include "core/run/conductor.h"

namespace bd {

void Conductor::next() {
    if (m_atGate)
        m_nextAsked = true;
}

void Conductor::skip() {
    if (m_step && !m_windingDown) {
        m_skipAsked = true;
        m_stepStop.request_stop();
    }
}

void Conductor::setGuided(bool guided) {
    m_guided = guided;
}

void Conductor::predict(int option) {
    if (m_step != Script::questionStep || option >= m_drill.script.options.size())
        return;
    m_recorder.record(Predicted{option});
    next();
}

void Conductor::note(const QString& text) {
    if (m_recorder.started() && !m_recorder.model().end)
        m_recorder.record(Noted{text});
}

void Conductor::noteEarlyHealing() {
    const auto holds = [](const FaultRecord& fault) { return !fault.undoing && !fault.healed; };
    if (m_step && !m_windingDown && std::ranges::any_of(m_recorder.model().faults, holds))
        m_recorder.record(Intervened{});
}

void Conductor::noteIntervention(const QString& text) {
    note(text);
    if (m_step && !m_windingDown)
        m_recorder.record(Intervened{});
}

Result<> Conductor::gate(StepState state, Duration unguided) {
    const Instant due = Clock::now() + unguided;
    if (!m_guided && unguided == 0s)
        return {};
    m_recorder.record(StepChanged{*m_step, state});
    m_atGate = true;
    const auto passed = waitFor([&] { return m_nextAsked || (!m_guided && Clock::now() >= due); }, longestStep);
    m_atGate = m_nextAsked = false;
    BD_CHECK(passed);
    if (!*passed)
        return refused(Text::tr("Nobody went on with the drill for 24 hours."));
    return {};
}

Result<> Conductor::runStep(int index) {
    m_step = index;
    m_stepStop = {};
    const Step* step = index == Script::questionStep ? nullptr : &m_drill.steps[index];
    const bool waits = !step || stepDescription(step->text.kind).waitsForNext;
    Result<> outcome = waits ? gate(StepState::Waiting, m_options.pace) : Result<>();
    if (outcome) {
        m_recorder.record(StepChanged{index, StepState::Running});
        outcome = step ? step->action(*this) : Result<>();
    }
    m_step.reset();
    // Skipping the question, or what only tells, leaves the drill as it was written.
    const bool skipped = std::exchange(m_skipAsked, false) && !outcome && m_stopLevel < StopLevel::Cancel && !m_stopped;
    if (skipped) {
        m_faults.withdraw();
        m_streams->dropPreviews();
    }
    if (skipped || outcome)
        m_recorder.record(
            StepChanged{index, skipped && step && step->text.kind != "say" ? StepState::Skipped : StepState::Done});
    progress({});
    return skipped ? Result<>() : outcome;
}

Duration Conductor::baselineDue() const {
    const Workload& workload = m_layout.workload;
    // A slow producer needs time just to go round the partitions.
    Duration round{};
    for (const ProducerSpec& spec : workload.producers)
        round = std::max<Duration>(round, spec.isRequest() ? 0s : Duration(1s) * workload.topic.partitions / spec.rate);
    return 20s + 2 * round;
}

std::optional<Result<>> Conductor::baseline() const {
    const RunModel& model = m_recorder.model();
    const Translatable problem = baselineProblem(model, model.now);
    // Whether a group has caught up is told by its lag before the fault.
    const auto seen = [](const std::vector<TimedWatch>& looks) {
        return std::ranges::any_of(looks,
                                   [](const TimedWatch& look) { return look.seen.answered && !look.seen.lagIsLeast; });
    };
    if (problem.isEmpty() && (std::ranges::all_of(model.watches, seen) || model.now >= baselineDue()))
        return Result<>();
    // An HTTP address that keeps refusing will not get better.
    const auto shut = [&](int i) {
        const ProducerSpec& spec = m_layout.workload.producers[i];
        return spec.isRequest() && model.producers[i].done == 0 &&
               model.now > std::min<Duration>(spec.request.timeout + 2s, 10s);
    };
    if (std::ranges::any_of(std::views::iota(0, int(model.producers.size())), shut))
        return unavailable(problem, Text::tr("Check the address, the method, the headers and the body."));
    if (model.now < baselineDue())
        return std::nullopt;
    return unavailable(problem,
                       Text::tr("No fault is injected until every probe works. Check the cluster's health, and "
                                "the probes' settings."));
}

Result<> Conductor::runSteps() {
    // A probe that did not work before a fault says nothing about it. Without faults, being refused may be the point.
    const RunModel& model = m_recorder.model();
    const bool faults = m_drill.hasFaults();
    BD_CHECK(waitFor(
        [&] {
            progress(model.now > 3s ? Text::tr("Waiting for the probes to work on every partition") : QString());
            return baseline() || (!faults && std::ranges::any_of(model.producers, &ProbeTraffic::rejected));
        },
        RunModel::maxLength));
    progress({});
    if (const auto working = baseline(); faults && working)
        BD_CHECK(*working);
    if (!m_drill.script.question.isEmpty())
        BD_CHECK(runStep(Script::questionStep));
    for (int index = 0; index < m_drill.steps.size(); ++index)
        BD_CHECK(runStep(index));
    return {};
}

} // namespace bd
