#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// A drill file that does again what the operator did in a manual run: the faults, the time between them, and the
/// notes.
QByteArray drillFromRun(const RunModel& run, const QString& title);

} // namespace bd
