#pragma once

#include <QObject>

#include <list>
#include <thread>

namespace bd {

/// Does blocking work on a thread, and hands the result back on the GUI thread. Starting anew drops the result of what
/// was started before, without waiting for it. Declare it after all that its work uses.
class Background : public QObject {
public:
    /// `work` takes a stop token, and `done` its result.
    template <class Work, class Done>
    void start(const Work& work, const Done& done) {
        cancel();
        m_busy = true;
        const auto task = m_tasks.emplace(m_tasks.end());
        *task = std::jthread([this, task, work, done](const std::stop_token& stop) {
            const auto finish = [this, task, done, stop, result = work(stop)] {
                const bool wanted = !stop.stop_requested();
                m_tasks.erase(task);
                if (!wanted)
                    return;
                m_busy = false;
                done(result);
            };
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        });
    }

    void cancel() {
        m_busy = false;
        for (std::jthread& task : m_tasks)
            task.request_stop();
    }
    bool busy() const { return m_busy; }

private:
    bool m_busy = false;
    std::list<std::jthread> m_tasks;
};

} // namespace bd
