#include "core/analysis/traffic_series.h"

namespace bd {

Tally tallyAt(const ProbeTraffic& probe, Duration at) {
    Tally tally;
    for (size_t i = 0; i < std::min(size_t(at / slotWidth) + 1, probe.timeline.size()); ++i) {
        tally.done += probe.timeline[i].done;
        tally.rejected += probe.timeline[i].rejected;
        tally.timedOut += probe.timeline[i].timedOut;
    }
    return tally;
}

std::vector<TrafficColumn> reduceTraffic(const ProbeTraffic& probe, Interval window, int columns) {
    const qint64 width = window.length() / slotWidth / std::max(columns, 1) + 1;
    // In whole slots of the widest overview that will do.
    const qint64 unit = width > 512 ? 512 : width > 64 ? 64 : width > 8 ? 8 : 1;
    return reduceTraffic(probe, window, slotWidth * ((width + unit - 1) / unit * unit));
}

std::vector<TrafficColumn> reduceTraffic(const ProbeTraffic& probe, Interval window, Duration each) {
    const qint64 width = each / slotWidth;
    const auto count = qint64(probe.timeline.size());
    const qint64 last = std::min(count, window.to / slotWidth + width + 1);
    const std::vector<Slot>* row = &probe.timeline;
    qint64 unit = 1;
    for (const std::vector<Slot>& overview : probe.overviews) {
        if (width % (unit * 8) != 0)
            break;
        row = &overview;
        unit *= 8;
    }
    std::vector<TrafficColumn> result;
    for (qint64 first = std::max<qint64>(window.from / slotWidth / width - 1, 0) * width; first < last;
         first += width) {
        const qint64 end = std::min(first + width, count);
        Slot merged;
        for (qint64 i = first; i < end; i += unit) {
            const Slot& slot = (*row)[i / unit];
            merged.latency.merge(slot.latency);
            merged.rejected += slot.rejected;
            merged.timedOut += slot.timedOut;
        }
        const Interval span{first * slotWidth, end * slotWidth};
        const double seconds = toSeconds(span.length());
        result.push_back({span, merged.latency.count(), merged.latency.percentile(0.5), merged.latency.max,
                          merged.rejected / seconds, merged.timedOut / seconds});
    }
    return result;
}

} // namespace bd
