#pragma once

#include "core/base/text.h"
#include "tests/support/rig.h"

// What the benchmarks share. They print figures, and judge only that what they measured really happened.

namespace bd::test {

void print(const QString& line);

/// `share` is from 0 to 1.
Duration quantile(QList<Duration> times, double share);
/// "median 3 ms, p95 5 ms, worst 6 ms, of 40"
QString spreadOf(const QList<Duration>& times);

template <class Work>
Duration timed(const Work& work) {
    const Instant start = Clock::now();
    work();
    return between(start, Clock::now());
}

/// User and system time, of this process or of its children that have ended.
Duration cpuTime(bool children = false);
qint64 residentBytes();

} // namespace bd::test
