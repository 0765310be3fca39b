#include "core/model/latency_histogram.h"

#include <algorithm>
#include <cmath>

namespace bd {
namespace {

constexpr double binsPerDoubling = 64;

void addTo(std::vector<LatencyHistogram::Bin>& bins, int index, qint64 count) {
    const auto place = std::ranges::lower_bound(bins, index, {}, &LatencyHistogram::Bin::index);
    if (place != bins.end() && place->index == index)
        place->count += count;
    else
        bins.insert(place, {index, count});
}

} // namespace

void LatencyHistogram::add(Duration latency) {
    addTo(bins, int(std::lround(std::log2(double(std::max(latency, 1us).count())) * binsPerDoubling)), 1);
    max = std::max(max, latency);
}

void LatencyHistogram::merge(const LatencyHistogram& other) {
    max = std::max(max, other.max);
    if (bins.empty()) {
        bins = other.bins;
        return;
    }
    auto place = bins.begin();
    for (const Bin& bin : other.bins) {
        while (place != bins.end() && place->index < bin.index)
            ++place;
        if (place != bins.end() && place->index == bin.index)
            place->count += bin.count;
        else
            place = bins.insert(place, bin);
        ++place;
    }
}

qint64 LatencyHistogram::count() const {
    qint64 total = 0;
    for (const Bin& bin : bins)
        total += bin.count;
    return total;
}

Duration LatencyHistogram::percentile(double share) const {
    auto rank = qint64(std::ceil(share * double(count())));
    for (const Bin& bin : bins) {
        rank -= bin.count;
        if (rank <= 0)
            return std::min(max, Duration(std::llround(std::exp2(bin.index / binsPerDoubling))));
    }
    return max;
}

} // namespace bd
