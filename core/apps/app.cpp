#include "core/apps/app.h"

#include "core/base/text.h"

#include <QFile>

#include <csignal>
#include <future>

namespace bd {

Result<std::unique_ptr<App>> App::start(const Launch& launch, const std::function<void(AppExited)>& exited) {
    auto app = std::make_unique<App>();
    std::promise<Result<>> started;
    auto outcome = started.get_future();
    app->m_thread = std::jthread([self = app.get(), launch, exited,
                                  started = std::move(started)](const std::stop_token& stop) mutable {
        auto made = ChildProcess::start(launch, ChildProcess::Output::Kept);
        self->m_pid = made ? (*made)->pid() : 0;
        started.set_value(made.map([](const auto&) {}));
        if (!made)
            return;
        ChildProcess& child = **made;
        for (Instant nextCopy; child.running() && !stop.stop_requested();) {
            child.poll(20ms);
            if (Clock::now() < nextCopy)
                continue;
            nextCopy = Clock::now() + 1s;
            const std::scoped_lock lock(self->m_mutex);
            self->m_output = child.lastOutput();
        }
        self->m_pid = 0;
        if (child.running())
            return;
        const AppExited exit{.status = child.status(), .signalled = child.signalled(), .output = child.lastOutput()};
        made->reset();
        exited(exit);
    });
    BD_CHECK(outcome.get());
    return app;
}

void App::signal(int number) const {
    if (const int pid = m_pid; pid > 0)
        kill(-pid, number);
}

bool App::paused() const {
    QFile status(fill("/proc/%1/status", m_pid.load()));
    return status.open(QFile::ReadOnly) && status.readAll().contains("State:\tT");
}

QString App::lastOutput() const {
    const std::scoped_lock lock(m_mutex);
    return m_output;
}

} // namespace bd
