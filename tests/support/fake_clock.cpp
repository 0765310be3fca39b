#include "tests/support/fake_clock.h"

#include <algorithm>

namespace bd::test {

Instant FakeClock::now() const {
    const std::scoped_lock lock(m_mutex);
    return m_now;
}

void FakeClock::wait(Signal& signal, Instant until) {
    std::unique_lock lock(m_mutex);
    if (!signal.raised && until > m_now) {
        Waiter waiter{&signal, until};
        m_waiters.push_back(&waiter);
        rest();
        signal.changed.wait(lock, [&] { return waiter.woken; });
    }
    signal.raised = false;
}

void FakeClock::raise(Signal& signal) {
    const std::scoped_lock lock(m_mutex);
    signal.raised = true;
    if (const auto waiter = std::ranges::find(m_waiters, &signal, &Waiter::signal); waiter != m_waiters.end())
        wake(**waiter);
}

std::jthread FakeClock::start(std::function<void(const std::stop_token&)> work) {
    const std::scoped_lock lock(m_mutex);
    ++m_working;
    return std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
        work(stop);
        const std::scoped_lock ended(m_mutex);
        rest();
    });
}

void FakeClock::wake(Waiter& waiter) {
    m_waiters.remove(&waiter);
    ++m_working;
    waiter.woken = true;
    waiter.signal->changed.notify_one();
}

void FakeClock::rest() {
    if (--m_working > 0)
        return;
    Waiter& next = **std::ranges::min_element(m_waiters, {}, &Waiter::until);
    m_now = next.until;
    wake(next);
}

} // namespace bd::test
