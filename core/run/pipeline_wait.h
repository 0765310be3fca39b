#pragma once

#include "core/run/run_apps.h"
#include "core/run/run_probes.h"

namespace bd {

/// Waits until every pipeline has delivered a record that was sent from now on, on every partition. One that has
/// records waiting, and gets no further for as long as its `patience`, is recorded as stuck. Call it only once Kafka
/// has recovered.
///
/// With `restart`, as in a trial, HTTP probes must be answered again too; and the applications that are stuck or have
/// exited are started again, and waited for.
Result<> awaitPipelines(RunContext& run, const RunProbes& probes, RunApps& apps, bool restart);

} // namespace bd
