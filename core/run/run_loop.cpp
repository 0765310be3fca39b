#include "core/run/run_loop.h"

#include "core/analysis/evidence_text.h"
#include "core/base/text.h"

namespace bd {

RunLoop::RunLoop(Scheduler& scheduler, Recorder& recorder, const RunListener& listener, std::function<void()> tick)
    : m_scheduler(scheduler),
      m_recorder(recorder),
      m_listener(listener),
      m_tick(std::move(tick)),
      m_mailbox(scheduler) {}

void RunLoop::requestStop(StopLevel level) {
    m_stopLevel = std::max(m_stopLevel.load(), level);
    post([this] {
        interruptStep();
        if (m_stopLevel == StopLevel::Abort || !m_recorder.started())
            m_stop.request_stop();
    });
}

void RunLoop::serve(Instant until) {
    constexpr Duration stallThreshold = 1500ms;
    m_mailbox.serve(until);
    if (!m_recorder.started())
        return;
    const Duration before = m_recorder.timeOf(std::exchange(m_served, now()));
    if (m_recorder.timeOf(m_served) - before > stallThreshold && !m_recorder.model().sendingStopped)
        m_recorder.record(ConsoleStalled{before}, m_served);
    m_tick();
    std::ignore = m_recorder.commitWhenDue(); // a failure is kept, and waitFor acts on it
}

Result<bool> RunLoop::waitFor(const std::function<bool()>& condition, Duration timeout) {
    for (const Instant deadline = now() + timeout;;) {
        // Winding down is what cancelling leads to, and it goes on without a file.
        if (m_stopLevel >= (m_windingDown ? StopLevel::Abort : StopLevel::Cancel))
            return refused(Text::tr("The run was cancelled."));
        if (m_recorder.model().stop && !m_windingDown)
            return refused(stopText(m_recorder.model()));
        if (m_skipping)
            return refused(Text::tr("The step was skipped."));
        if (!m_windingDown && m_recorder.started())
            BD_CHECK(m_recorder.commitWhenDue());
        if (condition())
            return true;
        if (now() >= deadline)
            return false;
        serve(std::min(deadline, now() + longestPause));
    }
}

Result<> RunLoop::wait(Duration length) {
    BD_CHECK(waitFor([] { return false; }, length));
    return {};
}

void RunLoop::progress(const QString& sentence) {
    if (std::exchange(m_progress, sentence) != sentence)
        m_listener.progress(sentence);
}

void RunLoop::skipStep() {
    m_skipping = true;
    interruptStep();
}

} // namespace bd
