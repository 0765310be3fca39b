#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// The runs with "host-1", "host-2"... in place of each host name that they know and of every IP address, wherever
/// these stand: in commands and notes too. A host has the same mask in all of them.
std::vector<RunModel> maskHosts(const std::vector<const RunModel*>& runs);

} // namespace bd
