#pragma once

#include "core/base/scheduler.h"

#include <deque>

namespace bd {

/// Work handed from any thread to the one thread that owns some state.
class Mailbox {
public:
    Mailbox() = default;
    explicit Mailbox(Scheduler& scheduler) : m_scheduler(scheduler) {}

    void post(std::function<void()> work);

    /// Waits until there is work or `until` has come, then does all that has arrived, in order.
    void serve(Instant until);

private:
    Scheduler& m_scheduler = systemScheduler();
    std::mutex m_mutex;
    Signal m_arrived;
    std::deque<std::function<void()>> m_queue;
};

} // namespace bd
