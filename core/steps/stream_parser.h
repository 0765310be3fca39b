#pragma once

#include "core/base/yaml_value.h"
#include "core/model/workload.h"

namespace bd {

/// Reads `streams`, for a workload whose consumers are known.
QList<StreamSpec> parseStreams(const YamlValue& streams, const Workload& workload);

// For a step's value. If it names none, that is recorded as the file's error, and they give an empty stream.
StreamSpec namedStream(const YamlValue& name, const Workload& workload);
StreamSpec streamOfGroup(const YamlValue& group, const Workload& workload);

} // namespace bd
