#pragma once

#include "core/base/time.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace bd {

/// What one thread waits for, and others raise. Only a Scheduler touches its fields.
struct Signal {
    std::mutex mutex;
    std::condition_variable changed;
    bool raised = false;
};

/// The clock, and the threads that wait on it. A test's scheduler can let hours pass at once, because it knows when
/// every thread is waiting. All methods may be called from any thread.
class Scheduler {
public:
    virtual ~Scheduler() = default;

    virtual Instant now() const = 0;
    /// Returns when the signal is raised, or at that time. The signal is lowered again.
    virtual void wait(Signal& signal, Instant until) = 0;
    virtual void raise(Signal& signal) = 0;
    virtual std::jthread start(std::function<void(const std::stop_token&)> work) = 0;
};

Scheduler& systemScheduler();

/// Sleeps until `until`, or until a stop is requested. Says whether it slept to the end.
bool sleepUntil(Instant until, const std::stop_token& stop, Scheduler& scheduler = systemScheduler());

} // namespace bd
