#include "tests/bench/measures.h"

#include "core/base/files.h"

#include <sys/resource.h>
#include <unistd.h>

namespace bd::test {

void print(const QString& line) {
    std::puts(qUtf8Printable("| " + line));
    std::fflush(stdout);
}

Duration quantile(QList<Duration> times, double share) {
    std::ranges::sort(times);
    return times.value(std::max<qsizetype>(qsizetype(std::ceil(share * double(times.size()))) - 1, 0));
}

QString spreadOf(const QList<Duration>& times) {
    return fill("median %1, p95 %2, worst %3, of %4", formatDuration(quantile(times, 0.5)),
                formatDuration(quantile(times, 0.95)), formatDuration(quantile(times, 1)), times.size());
}

Duration cpuTime(bool children) {
    rusage usage{};
    getrusage(children ? RUSAGE_CHILDREN : RUSAGE_SELF, &usage);
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           Duration(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

qint64 residentBytes() {
    return readFile("/proc/self/statm")->split(' ')[1].toLongLong() * sysconf(_SC_PAGESIZE);
}

} // namespace bd::test
