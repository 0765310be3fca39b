// How a drill goes from step to step, by itself or at the operator's word.

#include "core/base/text.h"
#include "core/drill/conductor.h"
#include "core/kafka/error_names.h"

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
    const bool waits = !step || findStepKind(step->text.kind)->waitsForNext;
    Result<> outcome = waits ? gate(StepState::Waiting, m_options.pace) : Result<>();
    if (outcome) {
        m_recorder.record(StepChanged{index, StepState::Running});
        outcome = step ? step->action(*this) : Result<>();
    }
    m_step.reset();
    // Skipping the question, or what only tells, leaves the drill as it was written.
    const bool skipped = std::exchange(m_skipAsked, false) && !outcome && m_haste < Haste::Cancel && !m_stopped;
    if (skipped) {
        m_desk.withdraw();
        m_business->dropPreviews();
    }
    if (skipped || outcome)
        m_recorder.record(
            StepChanged{index, skipped && step && step->text.kind != "say" ? StepState::Skipped : StepState::Done});
    progress({});
    return skipped ? Result<>() : outcome;
}

Result<> Conductor::runSteps() {
    // A fault that came before the first acknowledgement would have no gap to open.
    BD_CHECK(waitFor([this] { return m_probes.flowing(); }, 10s));
    const RunModel& model = m_recorder.model();
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
        const ProducerSpec& spec = model.start.workload.producers[i];
        const ProbeTraffic& probe = model.producers[i];
        BD_TRY(open, waitFor([&] { return !spec.isRequest() || probe.done > 0; },
                             std::min<Duration>(spec.request.timeout + 2s, 10s)));
        if (!open)
            return unavailable(fill(Text::tr("%1 accepts no request even before any fault (%2)."), spec.request.url,
                                    probe.errors.empty() ? Text::tr("no answer in time")
                                                         : kafkaErrorName(probe.errors.begin()->first)),
                               Text::tr("Check the address, the method, the headers and the body."));
    }
    if (!m_drill.script.question.isEmpty())
        BD_CHECK(runStep(Script::questionStep));
    for (int index = 0; index < m_drill.steps.size(); ++index)
        BD_CHECK(runStep(index));
    return {};
}

} // namespace bd
