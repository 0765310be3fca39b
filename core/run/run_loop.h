#pragma once

#include "core/base/mailbox.h"
#include "core/run/recorder.h"

#include <atomic>

namespace bd {

/// In rising order.
enum class StopLevel { None, Finish, Cancel, Abort };

/// How a run waits. A run is straight-line code on one thread, which never blocks on the network. Wherever it must
/// wait, it serves its mailbox meanwhile, through which the view, the probes, the hosts and the operator all speak. So
/// one thread alone changes the run's state.
class RunLoop {
public:
    /// Once the run has started, `tick` is called after each look into the mailbox.
    RunLoop(Scheduler& scheduler, Recorder& recorder, const RunListener& listener, std::function<void()> tick);

    // From any thread:
    void post(std::function<void()> work) { m_mailbox.post(std::move(work)); }
    void requestStop(StopLevel level);
    StopLevel stopLevel() const { return m_stopLevel; }
    Instant now() const { return m_scheduler.now(); }

    void serve(Instant until);
    /// Says whether the condition came true. It is an error if the run is being cut short, or its file has failed.
    Result<bool> waitFor(const std::function<bool()>& condition, Duration timeout);
    Result<> wait(Duration length);

    /// Does blocking work on another thread, and serves the mailbox until it is done.
    template <class Work>
    auto offload(Work work) {
        std::optional<decltype(work())> result;
        const std::jthread thread = m_scheduler.start([&](const std::stop_token&) {
            // Behind all that the work has posted.
            const auto made = std::make_shared<decltype(work())>(work());
            post([&result, made] { result.emplace(std::move(*made)); });
        });
        while (!result.has_value())
            serve(now() + longestPause);
        return std::move(*result);
    }

    /// Tells the operator what the run is waiting for; with an empty text, that it no longer is.
    void progress(const QString& sentence);

    /// For blocking work. It is asked to stop when the run is aborted, or ended before it has begun.
    std::stop_token runToken() const { return m_stop.get_token(); }
    /// For a step's blocking work. It is also asked to stop when the step is skipped, or the run is cut short.
    std::stop_token stepToken() const { return m_stepStop.get_token(); }

    void beginStep() { m_stepStop = {}; }
    void interruptStep() { m_stepStop.request_stop(); }
    /// Makes every wait fail until `endStep`.
    void skipStep();
    bool skipping() const { return m_skipping; }
    void endStep() { m_skipping = false; }

    /// From now on, only an abort cuts a wait short.
    void beginWindDown() { m_windingDown = true; }
    bool windingDown() const { return m_windingDown; }

private:
    static constexpr Duration longestPause = 25ms;

    Scheduler& m_scheduler;
    Recorder& m_recorder;
    const RunListener& m_listener;
    std::function<void()> m_tick;
    Mailbox m_mailbox;
    QString m_progress;
    Instant m_served;
    bool m_skipping = false;
    bool m_windingDown = false;
    std::atomic<StopLevel> m_stopLevel = StopLevel::None;
    std::stop_source m_stop;
    std::stop_source m_stepStop;
};

} // namespace bd
