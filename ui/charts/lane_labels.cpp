#include "ui/charts/lane_labels.h"

namespace bd {
namespace {

constexpr double labelPadding = 6;
/// Gaps that are nearer to each other than this look like one.
constexpr double touching = 4;

struct Pixels {
    double left = 0;
    double right = 0;

    double width() const { return right - left; }
    bool overlaps(const Pixels& other) const { return left < other.right && other.left < right; }
};

struct Clump {
    Pixels extent;
    size_t longest = 0;
};

class LabelPlacer {
public:
    LabelPlacer(const Lane& lane, const TimeScale& scale, const std::function<double(const QString&, bool)>& widthOf)
        : m_segments(lane.segments), m_scale(scale), m_widthOf(widthOf) {}

    std::vector<LaneLabel> place(const std::vector<Interval>& covered) {
        // What is covered takes up room like a label.
        for (const Interval& span : covered)
            m_labels.push_back({.left = m_scale.x(span.from), .width = m_scale.x(span.to) - m_scale.x(span.from)});
        std::vector<Clump> clumps;
        for (size_t i = 0; i < m_segments.size(); ++i) {
            if (!m_segments[i].strong || !m_segments[i].span.overlaps(m_scale.window))
                continue;
            if (clumps.empty() || pixelsOf(i).left > clumps.back().extent.right + touching)
                clumps.push_back({pixelsOf(i), i});
            clumps.back().extent.right = pixelsOf(i).right;
            if (m_segments[i].span.length() > m_segments[clumps.back().longest].span.length())
                clumps.back().longest = i;
        }
        std::ranges::stable_sort(clumps, std::greater(),
                                 [this](const Clump& each) { return m_segments[each.longest].span.length(); });
        for (const Clump& clump : clumps) {
            if (placeInside(clump.longest, freePartOf(pixelsOf(clump.longest))))
                continue;
            if (!isFree(clump.extent) && &clump != &clumps.front()) // it is hidden, in part at least
                continue;
            if (!placeBeside(clump, clumps))
                placeOver(clump, clumps);
        }
        for (size_t i = 0; i < m_segments.size(); ++i) {
            if (!m_segments[i].strong && m_segments[i].span.overlaps(m_scale.window))
                placeInside(i, freePartOf(pixelsOf(i)));
        }
        return {m_labels.begin() + std::ssize(covered), m_labels.end()};
    }

private:
    Pixels pixelsOf(size_t index) const {
        const Interval& span = m_segments[index].span;
        return {std::max(m_scale.x(span.from), m_scale.left),
                std::min(m_scale.x(span.to), m_scale.left + m_scale.width)};
    }

    bool isFree(const Pixels& room) const {
        return std::ranges::none_of(
            m_labels, [&](const LaneLabel& label) { return room.overlaps({label.left, label.left + label.width}); });
    }

    Pixels freePartOf(Pixels room) const {
        for (const LaneLabel& label : m_labels) {
            if (!room.overlaps({label.left, label.left + label.width}))
                continue;
            if (label.left - room.left < room.right - label.left - label.width)
                room.left = label.left + label.width;
            else
                room.right = label.left;
        }
        return room;
    }

    bool placeInside(size_t index, const Pixels& room) {
        const Segment& segment = m_segments[index];
        for (const QString& text : {segment.label, segment.brief}) {
            if (!text.isEmpty() && m_widthOf(text, segment.strong) + labelPadding <= room.width() && isFree(room)) {
                m_labels.push_back({index, text, room.left, room.width()});
                return true;
            }
        }
        return false;
    }

    bool placeBeside(const Clump& clump, const std::vector<Clump>& all) {
        for (const bool after : {true, false}) {
            const QString& brief = m_segments[clump.longest].brief;
            const QString text = after ? "← " + brief : brief + " →";
            const double width = m_widthOf(text, true) + labelPadding;
            const Pixels room = after ? Pixels{clump.extent.right + 1, clump.extent.right + 1 + width}
                                      : Pixels{clump.extent.left - width, clump.extent.left};
            // It must be clearly nearer to its own gap than to the next.
            const Pixels margin{room.left - (after ? 0 : 2 * labelPadding),
                                room.right + (after ? 2 * labelPadding : 0)};
            const auto near = [&](const Clump& other) { return &other != &clump && margin.overlaps(other.extent); };
            if (room.left >= m_scale.left && room.right <= m_scale.left + m_scale.width && isFree(margin) &&
                std::ranges::none_of(all, near)) {
                m_labels.push_back({clump.longest, text, room.left, width, LaneLabel::Place::Beside});
                return true;
            }
        }
        return false;
    }

    /// The longest may hide anything. Another may hide only blips.
    void placeOver(const Clump& clump, const std::vector<Clump>& all) {
        const Segment& segment = m_segments[clump.longest];
        const Pixels own = pixelsOf(clump.longest);
        const double width = m_widthOf("← " + segment.brief, true) + labelPadding;
        const bool after = own.right + width <= m_scale.left + m_scale.width;
        const Pixels room = after ? Pixels{own.right + 1, own.right + 1 + width} : Pixels{own.left - width, own.left};
        const auto hidden = [&](const Clump& other) {
            return &other != &clump && room.overlaps(other.extent) &&
                   5 * m_segments[other.longest].span.length() > segment.span.length();
        };
        if (&clump == &all.front() || (isFree(room) && std::ranges::none_of(all, hidden)))
            m_labels.push_back({clump.longest, after ? "← " + segment.brief : segment.brief + " →", room.left, width,
                                LaneLabel::Place::Over});
    }

    const std::vector<Segment>& m_segments;
    const TimeScale& m_scale;
    const std::function<double(const QString&, bool)>& m_widthOf;
    std::vector<LaneLabel> m_labels;
};

} // namespace

std::vector<LaneLabel> placeLabels(const Lane& lane, const TimeScale& scale,
                                   const std::function<double(const QString&, bool)>& widthOf,
                                   const std::vector<Interval>& covered) {
    return LabelPlacer(lane, scale, widthOf).place(covered);
}

} // namespace bd
