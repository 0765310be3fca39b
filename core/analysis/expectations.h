#pragma once

#include "core/analysis/checks.h"

namespace bd {

/// Whether the fault ended before its time through a mishap, so that the drill did not go as it was written.
bool wasCutShort(const FaultRecord& fault);

/// The figure, if it is past the rule's limit now.
std::optional<qint64> crossing(const RunModel& model, const Expectation& rule);

Check checkExpectation(const RunModel& model, const Expectation& expectation);

} // namespace bd
