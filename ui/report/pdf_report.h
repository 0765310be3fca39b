#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// Writes a run's report, with selectable text and vector charts. A failure leaves an earlier file as it was.
Result<> writePdfReport(const RunModel& model, const QString& path);

} // namespace bd
