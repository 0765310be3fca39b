#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// Sorts lost, duplicated and waiting records by the fault in whose time they fell. A fault's time lasts until the
/// next.
class MishapLog {
public:
    explicit MishapLog(const std::vector<FaultRecord>& faults = {});

    /// `id` is asked for only while examples are wanted.
    void add(Mishap::Kind kind, Duration at, const std::function<QString()>& id, qint64 count = 1);
    const QList<Mishap>& all() const { return m_mishaps; }

private:
    std::map<Duration, QString> m_batches;
    QList<Mishap> m_mishaps;
};

} // namespace bd
