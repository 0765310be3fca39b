#include "core/model/traffic_summary.h"

#include <algorithm>
#include <map>

namespace bd {
namespace {

class ProgressLog {
public:
    void add(int partition, Duration at) {
        auto& progress =
            m_partitions.try_emplace(partition, TrafficSummary::Progress{partition, 0, {at, at}}).first->second;
        const Interval pause{progress.span.to, at};
        auto& pauses = progress.pauses;
        // A narrow pause is kept only while it is the widest so far, and is then the only one.
        if (!pauses.empty() && pauses.back().length() <= slotWidth && pause.length() > pauses.back().length())
            pauses.back() = pause;
        else if (pause.length() > (pauses.empty() ? Duration() : slotWidth))
            pauses.push_back(pause);
        progress.span.to = at;
        ++progress.count;
    }

    std::vector<TrafficSummary::Progress> all() const {
        std::vector<TrafficSummary::Progress> list;
        list.reserve(m_partitions.size());
        for (const auto& [partition, progress] : m_partitions)
            list.push_back(progress);
        return list;
    }

private:
    std::map<int, TrafficSummary::Progress> m_partitions;
};

} // namespace

TrafficSummary summarize(const SendBatch& batch) {
    ProgressLog progress;
    std::map<std::pair<Outcome, QString>, qint64> counts;
    std::map<qint64, LatencyHistogram> latencies;
    for (const Send& send : batch.sends) {
        ++counts[{send.outcome, send.error}];
        if (send.outcome != Outcome::Acknowledged)
            continue;
        latencies[send.scheduled / slotWidth].add(send.finished - send.scheduled);
        progress.add(send.partition, send.finished);
    }
    TrafficSummary summary{.probe = batch.producer, .at = batch.at, .sent = batch.sent, .progress = progress.all()};
    for (const auto& [kind, count] : counts)
        summary.counts.push_back({kind.first, kind.second, count});
    for (auto& [slot, histogram] : latencies)
        summary.latencies.push_back({slot, std::move(histogram)});
    return summary;
}

TrafficSummary summarize(const ReadBatch& batch) {
    ProgressLog progress;
    for (const Read& read : batch.reads)
        progress.add(read.partition, read.at);
    return {.reads = true, .probe = batch.consumer, .at = batch.at, .progress = progress.all()};
}

} // namespace bd
