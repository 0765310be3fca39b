#pragma once

#include "core/base/yaml_value.h"
#include "core/model/workload.h"

namespace bd {

/// The keys of a drill file that `parseWorkload` reads.
QStringList workloadKeys();
Workload parseWorkload(const YamlValue& root);

} // namespace bd
