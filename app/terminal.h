#pragma once

#include "core/base/mailbox.h"
#include "core/hosts/shell.h"
#include "core/report/report_content.h"

#include <QJsonValue>
#include <QScopeGuard>

#include <mutex>
#include <thread>

// Results go to standard output; progress, questions and errors to standard error.

namespace bd {

void printOut(const QString& line);
void printErr(const QString& line);
void printJson(const QJsonValue& value, bool oneLine = false);
/// Aligned columns under the title, with no line end after the last row.
QString tableText(const Table& table);

/// Makes SIGINT, SIGTERM and SIGHUP count, instead of ending the program before it has healed.
void catchInterrupts();
void releaseInterrupts();
int interrupts();

/// Does `work`, asking it to stop if an interrupt comes.
template <class Work>
auto interruptible(Work work) {
    catchInterrupts();
    std::stop_source stop;
    const std::jthread watch([&](const std::stop_token& done) {
        while (sleepUntil(Clock::now() + 50ms, done)) {
            if (interrupts() > 0)
                stop.request_stop();
        }
    });
    const auto restore = qScopeGuard(releaseInterrupts);
    return work(stop.get_token());
}

/// Asks on the terminal. With none, every answer is no.
class TerminalPrompter : public Prompter {
public:
    static bool available();
    std::optional<QString> secret(const QString& question, const std::stop_token& stop) override;
    bool agrees(const QString& question, const std::stop_token& stop) override;

private:
    std::optional<QString> ask(const QString& question, bool echo, const std::stop_token& stop);

    std::mutex m_mutex;
};

} // namespace bd
