#pragma once

#include "core/base/time.h"

#include <vector>

namespace bd {

/// Which stretch of a run lies on which pixels. All parts of the timeline share one.
struct TimeScale {
    static constexpr Duration narrowest = 500ms;

    Interval window;
    double left = 0;
    double width = 1;

    double x(Duration time) const { return left + width * toSeconds(time - window.from) / toSeconds(window.length()); }
    Duration time(double pixel) const {
        return window.from + fromSeconds((pixel - left) / width * toSeconds(window.length()));
    }

    /// The window after zooming by `factor`, with the time under `pixel` staying where it is.
    Interval zoomed(double factor, double pixel) const;
    /// Round times in the window, at least `spacing` pixels apart.
    std::vector<Duration> ticks(double spacing) const;
};

/// Moves a window, and shrinks it if it must, to lie between 0 and `end`.
Interval confined(Interval window, Duration end);

} // namespace bd
