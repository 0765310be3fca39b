#include "ui/charts/time_scale.h"

#include <algorithm>

namespace bd {

Interval TimeScale::zoomed(double factor, double pixel) const {
    const Duration length = std::max(narrowest, fromSeconds(toSeconds(window.length()) / factor));
    const Duration from = time(pixel) - fromSeconds(toSeconds(length) * (pixel - left) / width);
    return {from, from + length};
}

std::vector<Duration> TimeScale::ticks(double spacing) const {
    Duration step = 6h;
    for (const Duration candidate : std::initializer_list<Duration>{2h, 1h, 30min, 10min, 5min, 2min, 1min, 30s, 10s,
                                                                    5s, 2s, 1s, 500ms, 200ms, 100ms}) {
        if (x(window.from + candidate) - left >= spacing)
            step = candidate;
    }
    std::vector<Duration> times;
    for (Duration tick = (window.from + step - 1us) / step * step; tick <= window.to; tick += step)
        times.push_back(tick);
    return times;
}

Interval confined(Interval window, Duration end) {
    end = std::max(end, TimeScale::narrowest);
    const Duration length = std::clamp(window.length(), TimeScale::narrowest, end);
    const Duration from = std::clamp<Duration>(window.from, 0s, end - length);
    return {from, from + length};
}

} // namespace bd
