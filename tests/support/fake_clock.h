#pragma once

#include "core/base/scheduler.h"

#include <list>

namespace bd::test {

/// Time stands still while any thread is at work, and then jumps to when the next one is due. The thread that makes the
/// clock counts as one of them, so a test sees each moment before time goes on.
class FakeClock : public Scheduler {
public:
    Instant now() const override;
    void wait(Signal& signal, Instant until) override;
    void raise(Signal& signal) override;
    std::jthread start(std::function<void(const std::stop_token&)> work) override;

    void pass(Duration length) { sleepUntil(now() + length, {}, *this); }

private:
    struct Waiter {
        Signal* signal = nullptr;
        Instant until;
        bool woken = false;
    };

    void wake(Waiter& waiter);
    /// One thread fewer is at work.
    void rest();

    mutable std::mutex m_mutex;
    Instant m_now{1h};
    int m_working = 1;
    std::list<Waiter*> m_waiters;
};

} // namespace bd::test
