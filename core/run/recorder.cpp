#include "core/run/recorder.h"

#include <QDebug>
#include <QFile>

namespace bd {

Result<> Recorder::create(const QString& path) {
    BD_TRY(file, RunFile::create(path));
    m_path = path;
    m_file = std::move(file);
    return {};
}

void Recorder::record(Event::Body body, Instant at) {
    const Event event{timeOf(at), std::move(body)};
    m_file->append(event);
    m_model.apply(event);
    m_listener.event(event);
    m_due = {};
}

Result<> Recorder::commit() {
    m_due = m_clock.now() + 1s;
    if (m_health)
        m_health = m_file->commit();
    return m_health;
}

Result<> Recorder::commitWhenDue() {
    return m_clock.now() < m_due ? m_health : commit();
}

Result<> Recorder::close() {
    if (!m_file)
        return {};
    if (m_health)
        m_health = m_file->finish();
    m_file.reset();
    if (!started())
        QFile::remove(m_path);
    return m_health;
}

} // namespace bd
