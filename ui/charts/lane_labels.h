#pragma once

#include "core/report/lanes.h"
#include "ui/charts/time_scale.h"

#include <functional>

namespace bd {

struct LaneLabel {
    enum class Place { Inside, Beside, Over };

    size_t segment = 0;
    QString text;
    double left = 0;
    double width = 0;
    Place place = Place::Inside; ///< One that is beside its gap points at it. One that is over it hides its neighbours.
};

/// Finds room for a lane's labels, so that none can be taken for another gap's.
///
/// Gaps that touch on screen look like one, so only the longest of them is labelled. The longest gaps choose their room
/// first, and the longest of all is labelled even where there is none. `widthOf` is told whether the text is a gap's.
/// Labels keep clear of the times that are `covered`.
std::vector<LaneLabel> placeLabels(const Lane& lane, const TimeScale& scale,
                                   const std::function<double(const QString&, bool)>& widthOf,
                                   const std::vector<Interval>& covered = {});

} // namespace bd
