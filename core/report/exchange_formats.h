#pragma once

#include "core/analysis/advice.h"

namespace bd {

/// One figure to a row: every one of the JSON document's, and each producer's traffic second by second.
QByteArray csvReport(const Runs& runs);
/// A suite for each run and a case for each check. What is inconclusive is an error, so that no build turns green on
/// it.
QByteArray junitReport(const Runs& runs);

} // namespace bd
