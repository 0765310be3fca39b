#pragma once

#include "core/base/time.h"

namespace bd {

/// How long a run waits for healed nodes to recover, unless a step says otherwise.
inline constexpr Duration recoveryTimeout = 5min;
inline constexpr Duration longestStep = 24h;
inline constexpr int maxProbePartitions = 1000;
inline constexpr int maxGroupMembers = 8;
inline constexpr int maxProbeRate = 1'000'000;

} // namespace bd
