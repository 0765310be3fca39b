#pragma once

#include "core/analysis/checks.h"

namespace bd {

/// Fails each step that found the business state wrong, unless the drill expects just that of it.
QList<Check> checkStreams(const RunModel& model);

/// It passes if the run has disproved the claim. The evidence is the figures that it rests on.
Check checkAssumption(const RunModel& model, const Assumption& assumption);

} // namespace bd
