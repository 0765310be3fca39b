#include "core/run/guide.h"

#include "core/base/text.h"

namespace bd {

void Guide::next() {
    if (m_awaitsNext)
        m_nextAsked = true;
}

void Guide::skip() {
    if (inStep())
        m_run.loop.skipStep();
}

void Guide::predict(int option) {
    if (m_step != Script::questionStep || option >= m_run.drill.script.options.size())
        return;
    m_run.recorder.record(Predicted{option});
    next();
}

void Guide::note(const QString& text) {
    if (m_run.recorder.started() && !m_run.model().end)
        m_run.recorder.record(Noted{text});
}

void Guide::noteEarlyHealing() {
    const auto holds = [](const FaultRecord& fault) { return !fault.undoing && !fault.healed; };
    if (inStep() && std::ranges::any_of(m_run.model().faults, holds))
        m_run.recorder.record(Intervened{});
}

void Guide::noteIntervention(const QString& text) {
    note(text);
    if (inStep())
        m_run.recorder.record(Intervened{});
}

Result<> Guide::awaitNext(StepState state, Duration unguided) {
    RunLoop& loop = m_run.loop;
    const Instant due = loop.now() + unguided;
    if (!m_guided && unguided == 0s)
        return {};
    m_run.recorder.record(StepChanged{*m_step, state});
    m_awaitsNext = true;
    const auto passed = loop.waitFor([&] { return m_nextAsked || (!m_guided && loop.now() >= due); }, longestStep);
    m_awaitsNext = m_nextAsked = false;
    BD_CHECK(passed);
    if (!*passed)
        return refused(Text::tr("Nobody went on with the drill for 24 hours."));
    return {};
}

} // namespace bd
