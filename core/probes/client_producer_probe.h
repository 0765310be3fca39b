#pragma once

#include "core/probes/probe.h"

namespace bd {

/// The probe of a producer that is another library's, or has transactions. It may block.
Result<std::unique_ptr<Probe>> makeClientProducerProbe(const ProbeContext& context);

} // namespace bd
