#pragma once

#include "core/base/time.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace bd {

/// Work handed from any thread to the one thread that owns some state.
class Mailbox {
public:
    void post(std::function<void()> work);
    /// Waits until there is work or `until` has come, then does all that has arrived, in order.
    void serve(Instant until);

private:
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<std::function<void()>> m_queue;
};

/// Sleeps until `until`, or until a stop is requested. Says whether it slept to the end.
bool sleepUntil(Instant until, const std::stop_token& stop);

} // namespace bd
