#pragma once

#include "core/base/yaml_value.h"
#include "core/model/workload.h"

namespace bd {

/// Reads the keys `topic`, `producers`, `consumers`, `requests` and `watch` of a drill file.
Workload parseWorkload(const YamlValue& root);

} // namespace bd
