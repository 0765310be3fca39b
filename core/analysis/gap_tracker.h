#pragma once

#include "core/model/traffic_summary.h"

#include <optional>

namespace bd {

struct Gap {
    int partition = 0;
    Interval span;
    bool open = false; ///< It never closed, so its length is a lower bound.

    bool operator==(const Gap&) const = default;
};

/// The times between one acknowledgement (or read) and the next, on one partition.
class GapTracker {
public:
    /// Pauses longer than `threshold` are stalls; shorter ones are the probe's own rhythm.
    GapTracker(int partition, Duration threshold) : m_partition(partition), m_threshold(threshold) {}

    void add(const TrafficSummary::Progress& progress);
    /// `end` is the probe's end, or the present while it runs.
    std::vector<Gap> stalls(Duration end) const;
    /// The widest gap, stall or not.
    Gap widest(Duration end) const;
    /// The stall that has not closed by then, if there is one.
    std::optional<Gap> openGap(Duration end) const;
    std::optional<Duration> first() const { return m_first; }
    Duration last() const { return m_last; }
    bool operator==(const GapTracker&) const = default;

private:
    void note(const Interval& pause);

    int m_partition;
    Duration m_threshold;
    std::optional<Duration> m_first;
    Duration m_last{};
    Interval m_widest;
    std::vector<Gap> m_stalls;
};

} // namespace bd
