#pragma once

#include "core/base/time.h"

#include <QtTypes>

#include <vector>

namespace bd {

/// Latencies in logarithmic bins, 64 to each doubling, so a percentile is within 1% of the truth. The maximum is exact.
///
/// A run keeps ten of these for each second, which is why only the bins in use are stored: the usual dense layout would
/// take tens of kilobytes each.
struct LatencyHistogram {
    struct Bin {
        int index = 0;
        qint64 count = 0;

        bool operator==(const Bin&) const = default;
    };

    std::vector<Bin> bins; ///< Sorted by index.
    Duration max{};

    void add(Duration latency);
    void merge(const LatencyHistogram& other);
    qint64 count() const;
    /// `share` is from 0 to 1.
    Duration percentile(double share) const;
    bool operator==(const LatencyHistogram&) const = default;
};

} // namespace bd
