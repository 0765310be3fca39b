#pragma once

#include "core/analysis/checks.h"

namespace bd {

/// Whether the fault ended before its time through a mishap, so that the drill did not go as it was written.
bool wasCutShort(const FaultRecord& fault);

Check checkExpectation(const RunModel& model, const Expectation& expectation);

} // namespace bd
