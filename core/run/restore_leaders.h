#pragma once

#include "core/analysis/run_model.h"
#include "core/config/cluster.h"

#include <stop_token>

namespace bd {

/// After a run: gives the partitions that its faults moved back to their preferred leaders, and touches no other. It
/// blocks, and says how many it moved. It refuses another cluster than the run's.
Result<int> restoreLeadersAfter(const RunModel& run, const Cluster& cluster, const std::stop_token& stop = {});

} // namespace bd
