#pragma once

#include "core/base/yaml_value.h"
#include "core/drill/workload.h"

namespace bd {

inline constexpr int maxProbePartitions = 1000;
inline constexpr int maxProbeRate = 1'000'000;

/// Reads the keys `topic`, `producers`, `consumers`, `requests` and `watch` of a drill file.
Workload parseWorkload(const YamlValue& root);

} // namespace bd
