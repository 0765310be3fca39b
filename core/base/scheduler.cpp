#include "core/base/scheduler.h"

namespace bd {
namespace {

class SystemScheduler : public Scheduler {
public:
    Instant now() const override { return Clock::now(); }

    void wait(Signal& signal, Instant until) override {
        std::unique_lock lock(signal.mutex);
        // The limit keeps the library's own arithmetic from overflowing.
        signal.changed.wait_until(lock, std::min(until, Clock::now() + 24h * 365), [&] { return signal.raised; });
        signal.raised = false;
    }

    void raise(Signal& signal) override {
        const std::scoped_lock lock(signal.mutex);
        signal.raised = true;
        signal.changed.notify_one();
    }

    std::jthread start(std::function<void(const std::stop_token&)> work) override {
        return std::jthread(std::move(work));
    }
};

} // namespace

Scheduler& systemScheduler() {
    static SystemScheduler scheduler;
    return scheduler;
}

bool sleepUntil(Instant until, const std::stop_token& stop, Scheduler& scheduler) {
    Signal stopped;
    const std::stop_callback wake(stop, [&] { scheduler.raise(stopped); });
    scheduler.wait(stopped, until);
    return !stop.stop_requested();
}

} // namespace bd
