#pragma once

#include "core/model/latency_histogram.h"
#include "core/model/records.h"

namespace bd {

/// The width of the time slots in which latency and errors are kept.
inline constexpr Duration slotWidth = 100ms;

/// All that charts and checks need of one batch of records. The model is built from these alone, so that opening a run
/// does not read its records; they can be made again from the records at any time.
struct TrafficSummary {
    struct Latency {
        qint64 slot = 0; ///< Of the scheduled send time.
        LatencyHistogram histogram;

        bool operator==(const Latency&) const = default;
    };
    struct Count {
        Outcome outcome = Outcome::Acknowledged;
        QString error;
        qint64 count = 0;

        bool operator==(const Count&) const = default;
    };
    /// When one partition was acknowledged or read in this batch.
    struct Progress {
        int partition = 0;
        qint64 count = 0;
        Interval span;
        std::vector<Interval> pauses; ///< The widest, and all that are wider than a slot.

        bool operator==(const Progress&) const = default;
    };

    bool reads = false; ///< `probe` is a consumer's index, not a producer's.
    int probe = 0;
    Duration at{};
    qint64 sent = 0;
    std::vector<Count> counts;
    std::vector<Latency> latencies;
    std::vector<Progress> progress;

    bool operator==(const TrafficSummary&) const = default;
};

TrafficSummary summarize(const SendBatch& batch);
TrafficSummary summarize(const ReadBatch& batch);

} // namespace bd
