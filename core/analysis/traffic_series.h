#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// A producer's traffic in one column of a chart.
struct TrafficColumn {
    Interval span;
    qint64 acknowledged = 0;
    Duration median{};
    Duration max{};
    double rejectedPerSecond = 0;
    double unknownPerSecond = 0;
};

struct Tally {
    qint64 done = 0;
    qint64 rejected = 0;
    qint64 timedOut = 0;
};

/// What the probe had reported by that time.
Tally tallyAt(const ProbeTraffic& probe, Duration at);

/// Merges the slots that fall into `window` into about `columns` columns at most. Their edges lie on a fixed grid, so
/// the picture holds still while the window slides; and histograms are merged, so no peak is averaged away.
std::vector<TrafficColumn> reduceTraffic(const ProbeTraffic& probe, Interval window, int columns);
/// The same, in columns of that width.
std::vector<TrafficColumn> reduceTraffic(const ProbeTraffic& probe, Interval window, Duration each);

} // namespace bd
