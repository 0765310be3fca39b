#include "core/base/mailbox.h"

namespace bd {

void Mailbox::post(std::function<void()> work) {
    const std::scoped_lock lock(m_mutex);
    m_queue.push_back(std::move(work));
    m_scheduler.raise(m_arrived);
}

void Mailbox::serve(Instant until) {
    std::deque<std::function<void()>> arrived;
    // The signal can be left from work that an earlier call has taken.
    do {
        m_scheduler.wait(m_arrived, until);
        const std::scoped_lock lock(m_mutex);
        arrived.swap(m_queue);
    } while (arrived.empty() && m_scheduler.now() < until);
    for (const auto& work : arrived)
        work();
}

} // namespace bd
