#pragma once

#include "core/analysis/advice.h"

namespace bd {

/// For each topic or group with an outage that no failover ends: why, and what to change.
QStringList adviceOnHarm(const RunModel& model);
/// Which topics the advised delivery timeout covers, and which it does not.
QString coverageText(const Runs& runs, const Advice& advice);

} // namespace bd
