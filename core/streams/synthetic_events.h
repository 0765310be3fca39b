#pragma once

#include "core/model/stream_records.h"
#include "core/model/workload.h"

namespace bd {

/// The stream's events and the state that they lead to. The same settings always give the same ones.
StreamPlanned planStream(const StreamSpec& stream);

/// The events' state, each applied once and in this order.
Settings stateAfter(const QList<BusinessEvent>& events);

} // namespace bd
