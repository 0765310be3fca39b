#pragma once

#include "core/probes/probe.h"

namespace bd {

/// Writes records with ids to an application's input, and follows each to its output. To the rest of a run it is one
/// more producer, whose send is acknowledged when the record has come out. It may block.
Result<std::unique_ptr<Probe>> makePipelineProbe(const ProbeContext& context);

} // namespace bd
