#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// A drill file that does again what the operator did in a manual run: the faults by role, the time between them, the
/// watches and the stop rules. Notes tell of that one run, and are left out.
QByteArray drillFromRun(const RunModel& run, const QString& title);

} // namespace bd
