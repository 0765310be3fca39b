#pragma once

#include "core/report/scene.h"

// An arrow moves only where records were seen to arrive, and is broken only where a fault is certain to cut it.
// Heartbeats cannot be seen from outside: theirs moves while the controller lists the broker.

namespace bd {

/// Between the boxes that the scene already has.
QList<Scene::Flow> findFlows(const RunModel& run, Duration at, const QList<int>& partitions, const Scene& scene);

/// For how many whole seconds the probe has been stalled by then, on any partition.
std::optional<Duration> stallOf(const RunModel& run, const ProbeTraffic& probe, Duration at);

} // namespace bd
