#pragma once

#include "core/apps/child_process.h"
#include "core/model/events.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

namespace bd {

/// One start of an application. It is killed with this object. Any thread may use it.
class App {
public:
    /// `exited` is called on another thread, once the program and all that it started are gone.
    static Result<std::unique_ptr<App>> start(const Launch& launch, const std::function<void(AppExited)>& exited);

    /// To its whole process group.
    void signal(int number) const;
    bool paused() const;
    QString lastOutput() const;

private:
    std::atomic<int> m_pid = 0; ///< 0 once it has exited.
    mutable std::mutex m_mutex;
    QString m_output;
    std::jthread m_thread;
};

} // namespace bd
