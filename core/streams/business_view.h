#pragma once

#include "core/model/stream_records.h"

#include <QSet>

namespace bd {

/// The state that a consumer builds from events: each invoice's balance, each customer's preference. A copy of it is a
/// snapshot.
class BusinessView {
public:
    /// With `once`, an event whose id it has seen is left out.
    void apply(const StoredEvent& record, bool once);

    /// How many different ones it has seen.
    qsizetype events() const { return m_seen.size(); }
    /// By subject.
    Settings state() const;
    /// The subjects whose state is not this one.
    QStringList differences(const Settings& expected) const;

    /// By partition, the offset after the last record that it has seen.
    QMap<int, qint64> positions;
    qint64 repeated = 0; ///< Records whose id it had seen.
    qint64 twice = 0;    ///< Those of them that it applied all the same.

private:
    QSet<QString> m_seen;
    QMap<QString, qint64> m_balances;
    Settings m_preferences;
};

} // namespace bd
