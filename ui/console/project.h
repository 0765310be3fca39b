#pragma once

#include "core/drill/drill.h"

namespace bd {

/// Drills that run one after another, and end in one report.
struct Project {
    QList<Drill> drills;
    QStringList runs; ///< The files of those that have begun and ended.

    const Drill* next() const { return runs.size() < drills.size() ? &drills[runs.size()] : nullptr; }
};

} // namespace bd
