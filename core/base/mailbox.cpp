#include "core/base/mailbox.h"

namespace bd {

void Mailbox::post(std::function<void()> work) {
    const std::scoped_lock lock(m_mutex);
    m_queue.push_back(std::move(work));
    m_arrived.notify_one();
}

void Mailbox::serve(Instant until) {
    std::deque<std::function<void()>> arrived;
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait_until(lock, std::min(until, Clock::now() + 24h), [this] { return !m_queue.empty(); });
        arrived.swap(m_queue);
    }
    for (const auto& work : arrived)
        work();
}

bool sleepUntil(Instant until, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, until, [] { return false; });
    return !stop.stop_requested();
}

} // namespace bd
