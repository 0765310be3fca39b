#pragma once

#include "core/faults/fault_kind.h"

namespace bd {

Result<> requireSignalRights(const FaultContext& context);

/// A recipe that ends the broker with `command` and brings it back the way that its host runs it: through the profile's
/// start command, its container engine or its supervisor, or else as the very process that it was.
Result<Recipe> endAndRestart(const FaultContext& context, const QString& command);

} // namespace bd
