#pragma once

#include "core/analysis/checks.h"

// What every run must show of its probes, whatever its drill expects.

namespace bd {

/// Loss is judged for each producer with acks=all, and for each request with a topic, unless the drill has its own
/// expectation on it.
QList<Check> checkLosses(const RunModel& model);

/// Those that did not pass, of: each probe worked on every partition before the first fault, kept to its rate, and
/// worked again at the end.
QList<Check> checkProbes(const RunModel& model);

/// Which probes had not worked on every partition by that time, in sentences; empty if all had.
Translatable baselineProblem(const RunModel& model, Duration time);

/// Whether the run's topics are evidence: records were lost that the drill did not expect to lose, or the log was not
/// read in full.
bool topicsAreEvidence(const RunModel& model);

} // namespace bd
