#pragma once

#include "core/model/records.h"

namespace bd {

/// What a delivery report proves. `mayBeStored` is librdkafka's own doubt about an earlier attempt.
Outcome outcomeOf(int error, bool mayBeStored, bool acksZero);

} // namespace bd
