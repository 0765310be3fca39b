#pragma once

#include "core/analysis/guard.h"
#include "core/analysis/readiness.h"
#include "core/config/cluster.h"
#include "core/model/repair_plan.h"

namespace bd {

/// Looks at a cluster once, and changes nothing.
Result<Survey> surveyCluster(const Cluster& cluster, const std::stop_token& stop = {});

/// What the plan would do to its topic's writes.
Impact predictRepair(const Cluster& cluster, const RoleSnapshot& roles, const RepairPlan& plan,
                     const std::stop_token& stop = {});

/// Carries a plan out if the guard admits it, and waits until the new replicas are in sync. Only on the lab: copying a
/// real topic wants a throttle and its owner's eye.
Result<> applyRepair(const Cluster& cluster, const RepairPlan& plan, const Consent& consent,
                     const std::stop_token& stop = {});

} // namespace bd
