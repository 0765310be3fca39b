#include "core/streams/business_view.h"

namespace bd {

void BusinessView::apply(const StoredEvent& record, bool once) {
    const BusinessEvent& event = record.event;
    positions[record.partition] = std::max(positions.value(record.partition), record.offset + 1);
    if (m_seen.contains(event.id)) {
        ++repeated;
        if (once)
            return;
        ++twice;
    }
    m_seen << event.id;
    if (event.deletes())
        m_preferences.remove(event.subject);
    else if (event.value.isEmpty())
        m_balances[event.subject] += event.cents;
    else
        m_preferences[event.subject] = event.value;
}

Settings BusinessView::state() const {
    Settings state = m_preferences;
    for (const auto& [invoice, cents] : m_balances.asKeyValueRange())
        state[invoice] = QString::number(double(cents) / 100, 'f', 2);
    return state;
}

QStringList BusinessView::differences(const Settings& expected) const {
    const Settings own = state();
    QStringList subjects = own.keys() + expected.keys();
    subjects.removeDuplicates();
    subjects.removeIf([&](const QString& subject) { return own.value(subject) == expected.value(subject); });
    subjects.sort();
    return subjects;
}

} // namespace bd
