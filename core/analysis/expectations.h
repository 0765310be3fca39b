#pragma once

#include "core/analysis/checks.h"

namespace bd {

/// The fields that `expect` can name. A producer also has "errors.CODE".
QStringList producerFields();
QStringList consumerFields();

Check checkExpectation(const RunModel& model, const Expectation& expectation);

} // namespace bd
