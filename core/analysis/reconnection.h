#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// TCP retries at least this often.
constexpr Duration longestTcpBackOff = 2min;

/// Whether followers may still be waiting for TCP's next retry, after a fault that cut them from their leaders was
/// healed. They can then leave the ISR late, although it looks whole. That is over once a write with acks=all has gone
/// through on every partition, or as much time has passed as the fault held.
bool mayStillReconnect(const RunModel& model, const FaultRecord& fault, const Damage& damage,
                       const BrokerTimeouts& timeouts);

} // namespace bd
