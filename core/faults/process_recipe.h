#pragma once

#include "core/faults/fault_kind.h"

namespace bd {

enum class KillSignal { Kill, Term };

Result<> requireSignalRights(const FaultContext& context);

/// The option "restart" of the faults that end a broker.
FaultOption restartOption();

/// A recipe that ends the broker, keeps its supervisor from restarting it unless that option says otherwise, and brings
/// it back the way that its host runs it: through the profile's start command, its container engine or its supervisor,
/// or else as the very process that it was.
Result<Recipe> endAndRestart(const FaultContext& context, KillSignal ending);

} // namespace bd
