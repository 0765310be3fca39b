#pragma once

#include <chrono>
#include <ctime>

namespace bd {

using namespace std::chrono_literals;

/// Steady, and unlike std::chrono::steady_clock it goes on while the machine sleeps, as the cluster does.
struct Clock {
    using duration = std::chrono::nanoseconds;
    using rep = duration::rep;
    using period = duration::period;
    using time_point = std::chrono::time_point<Clock>;
    static constexpr bool is_steady = true;

    static time_point now() noexcept {
        timespec time{};
        clock_gettime(CLOCK_BOOTTIME, &time);
        return time_point(std::chrono::seconds(time.tv_sec) + duration(time.tv_nsec));
    }
};
using Instant = Clock::time_point;
/// A length of time, or a time counted from the start of a run.
using Duration = std::chrono::microseconds;

struct Interval {
    Duration from{};
    Duration to{};

    Duration length() const { return to - from; }
    bool overlaps(const Interval& other) const { return from < other.to && other.from < to; }
    bool operator==(const Interval&) const = default;
};

inline Duration between(Instant from, Instant to) {
    return std::chrono::duration_cast<Duration>(to - from);
}
inline double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}
inline Duration fromSeconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}
inline long long toMillis(Duration duration) {
    return std::chrono::round<std::chrono::milliseconds>(duration).count();
}

} // namespace bd
