#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// A time in which partitions changed hands among the members of one consumer's group.
struct Rebalance {
    Interval span;
    Duration pause{};   ///< The longest that any partition was without a member.
    int partitions = 0; ///< How many were.
    int members = 0;    ///< Those that had partitions afterwards.
    bool open = false;  ///< Some partition was still without one at the end.
};

std::vector<Rebalance> findRebalances(const RunModel& model, int consumer);

} // namespace bd
