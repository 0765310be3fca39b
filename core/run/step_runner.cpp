#include "core/run/step_runner.h"

#include "core/base/text.h"
#include "core/run/pipeline_wait.h"

namespace bd {

StepRunner::StepRunner(RunContext& run, const Parts& parts)
    : m_run(run),
      m_parts(parts),
      m_streams(
          run.adapters.cluster, run.layout.workload.streams, [&run] { return run.view().roles(); },
          [&run](const QString& sentence) { run.loop.post([&run, sentence] { run.loop.progress(sentence); }); }) {}

Result<> StepRunner::runAll() {
    if (!m_run.drill.script.question.isEmpty())
        BD_CHECK(runStep(Script::questionStep));
    for (int index = 0; index < m_run.drill.steps.size(); ++index)
        BD_CHECK(runStep(index));
    return {};
}

Result<> StepRunner::runStep(int index) {
    RunLoop& loop = m_run.loop;
    Guide& guide = m_parts.guide;
    guide.setStep(index);
    loop.beginStep();
    const Step* step = index == Script::questionStep ? nullptr : &m_run.drill.steps[index];
    const bool waits = !step || stepDescription(step->text.kind).waitsForNext;
    Result<> outcome = waits ? guide.awaitNext(StepState::Waiting, m_run.options.pace) : Result<>();
    if (outcome) {
        m_run.recorder.record(StepChanged{index, StepState::Running});
        outcome = step ? step->action(*this) : Result<>();
    }
    guide.setStep(std::nullopt);
    const bool skipped = loop.skipping() && !outcome && loop.stopLevel() < StopLevel::Cancel && !m_run.model().stop;
    loop.endStep();
    if (skipped) {
        m_parts.faults.withdraw();
        m_streams.dropPreviews();
    }
    // Its faults must not be laid to the next step.
    if (skipped && step && (step->text.kind == "round" || step->text.kind == "roll")) {
        loop.beginStep();
        BD_CHECK(heal({}));
        BD_CHECK(step->text.kind == "round" ? awaitPipelines(true) : awaitRecovery(recoveryTimeout));
    }
    // Skipping the question, or what only tells, leaves the drill as it was written.
    if (skipped || outcome)
        m_run.recorder.record(
            StepChanged{index, skipped && step && step->text.kind != "say" ? StepState::Skipped : StepState::Done});
    loop.progress({});
    return skipped ? Result<>() : outcome;
}

Result<> StepRunner::await(const Condition& condition, Duration timeout) {
    const Duration since = m_run.recorder.timeOf(m_run.loop.now());
    BD_TRY(came, m_run.loop.waitFor([&] { return condition(m_run.model(), since); }, timeout));
    if (!came)
        return unavailable(
            fill(Text::tr("Step %1 timed out after %2."), *m_parts.guide.step() + 1, formatDuration(timeout)),
            Text::tr("Give it longer with \"within\", or check what the drill expects of this cluster."));
    return {};
}

Result<> StepRunner::awaitPipelines(bool restart) {
    // Until then, an application that stands still is not to blame.
    if (std::ranges::any_of(m_run.model().faults, [](const FaultRecord& fault) { return !fault.healed; }))
        return badInput(Text::tr("Pipelines are awaited while a fault still holds."),
                        Text::tr("Heal it first, or use \"await: writes\"."));
    BD_CHECK(awaitRecovery(recoveryTimeout));
    return bd::awaitPipelines(m_run, m_parts.probes, m_parts.apps, restart);
}

Situation StepRunner::situation() const {
    const ClusterView& view = m_run.view();
    return {m_run.layout.workload,
            view.roles(),
            view.timeouts(),
            view.minIsr(),
            m_run.layout.lab || m_run.consentSoFar().allowed.contains("below-min-isr"),
            m_run.consentSoFar().allowed};
}

Result<> StepRunner::observe(const std::function<Result<Observed>(const StepContext&)>& work) {
    const StepContext context{m_run.adapters.cluster, m_run.view().roles(), m_run.topic(), m_streams,
                              m_run.loop.stepToken()};
    return record(m_run.loop.offload([&] { return work(context); }));
}

Result<> StepRunner::record(Result<Observed> found) {
    BD_CHECK(found);
    found->step = *m_parts.guide.step();
    m_run.recorder.record(*found);
    return {};
}

} // namespace bd
