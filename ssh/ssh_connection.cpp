#include "ssh/ssh_connection.h"

#include "core/base/scheduler.h"

#include <QRandomGenerator>

namespace bd {

bool StartupBackOff::wait() {
    const Instant again = Clock::now() + m_pause * QRandomGenerator::global()->bounded(50, 150) / 100;
    m_pause = std::min<Duration>(2 * m_pause, 1s);
    return again < m_deadline.at && sleepUntil(again, m_deadline.stop);
}

} // namespace bd
