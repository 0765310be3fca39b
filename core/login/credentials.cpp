#include "core/login/credentials.h"

#include "core/base/scheduler.h"
#include "core/base/text.h"

#include <QDebug>

namespace bd {

Result<Credential> Credentials::current(const Deadline& deadline) {
    std::unique_lock lock(m_mutex);
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { renew(stop); });
    while (!m_credential && !m_problem && !deadline.passed())
        m_fetched.wait_for(lock, 25ms);
    if (m_credential && Clock::now() < m_credential->expires)
        return *m_credential;
    if (m_problem)
        return Failure(*m_problem);
    return unavailable(Text::tr("No token or ticket came in time."),
                       Text::tr("Check that this machine reaches the server that gives them out."));
}

void Credentials::renew(const std::stop_token& stop) {
    Duration backOff = 500ms;
    for (Duration pause{}; sleepUntil(Clock::now() + pause, stop);) {
        const Result<Credential> fetched = m_fetch(stop);
        const std::scoped_lock lock(m_mutex);
        if (fetched) {
            m_credential = *fetched;
            m_problem.reset();
            backOff = 500ms;
            pause = std::clamp<Duration>(between(Clock::now(), fetched->expires) / 2, 1s, 1h);
        } else if (!stop.stop_requested()) {
            qInfo().noquote() << fetched.error().text();
            m_problem = fetched.error();
            // Wrong secrets that are tried too often get an account locked.
            pause = backOff =
                std::min<Duration>(2 * backOff, fetched.error().kind == Error::Kind::Refused ? 5min : 10s);
        }
        m_fetched.notify_all();
    }
}

} // namespace bd
