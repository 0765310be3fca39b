#pragma once

#include "core/analysis/checks.h"

namespace bd {

/// The fields that `expect` can name. A producer also has "errors.CODE".
QStringList producerFields();
QStringList consumerFields();

/// Whether the fault ended before its time through a mishap, so that the drill did not go as it was written.
bool wasCutShort(const FaultRecord& fault);

Check checkExpectation(const RunModel& model, const Expectation& expectation);

} // namespace bd
