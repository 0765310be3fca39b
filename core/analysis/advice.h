#pragma once

#include "core/analysis/run_model.h"

namespace bd {

using Runs = std::vector<const RunModel*>;

inline Runs runsOf(const std::vector<RunModel>& models) {
    Runs runs(models.size());
    std::ranges::transform(models, runs.begin(), [](const RunModel& model) { return &model; });
    return runs;
}

/// Timeouts that would carry a producer through the worst failover that was measured.
struct Advice {
    int runs = 0;            ///< Those in which the cluster ended a stall by itself.
    int unbounded = 0;       ///< Faults that stalled writes until they were healed. No timeout covers those.
    Duration gap{};          ///< The worst, as the probes with short timeouts felt it.
    Duration usualLatency{}; ///< The 99th percentile before any fault.
    int rate = 0;
    int size = 0;

    Duration requestTimeout{};
    Duration socketTimeout{};
    Duration deliveryTimeout{};
    Duration httpTimeout{};
    qint64 retries = 0;
    qint64 records = 0;
};

/// With no such stall, `runs` is 0 and there are no timeouts.
Advice adviseTimeouts(const Runs& runs);

} // namespace bd
