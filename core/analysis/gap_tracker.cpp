#include "core/analysis/gap_tracker.h"

namespace bd {

void GapTracker::add(const TrafficSummary::Progress& progress) {
    // A client needs a moment to connect; only a long wait for the first record is a gap.
    constexpr Duration warmUp = 5s;
    if (m_first || progress.span.from > warmUp + m_threshold)
        note({m_last, progress.span.from});
    if (!m_first)
        m_first = progress.span.from;
    for (const Interval& pause : progress.pauses)
        note(pause);
    m_last = progress.span.to;
}

std::vector<Gap> GapTracker::stalls(Duration end) const {
    std::vector<Gap> all = m_stalls;
    if (const auto open = openGap(end))
        all.push_back(*open);
    return all;
}

Gap GapTracker::widest(Duration end) const {
    const auto open = openGap(end);
    if (open && open->span.length() > m_widest.length())
        return *open;
    // A gap that is still open may yet turn out the widest, so the figure is a lower bound either way.
    return {m_partition, m_widest, open.has_value()};
}

void GapTracker::note(const Interval& pause) {
    if (pause.length() > m_widest.length())
        m_widest = pause;
    if (pause.length() > m_threshold)
        m_stalls.push_back({m_partition, pause});
}

std::optional<Gap> GapTracker::openGap(Duration end) const {
    if (end - m_last <= m_threshold)
        return std::nullopt;
    return Gap{m_partition, {m_last, end}, true};
}

} // namespace bd
