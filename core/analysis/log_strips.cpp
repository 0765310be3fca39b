#include "core/analysis/log_strips.h"

#include <ranges>
#include <span>

namespace bd {
namespace {

constexpr Duration cutRemembered = 60s;

const ReplicaEnd* replicaIn(const LogEnds& sample, int partition) {
    const auto found = std::ranges::find(sample.replicas, partition, &ReplicaEnd::partition);
    return found == sample.replicas.end() ? nullptr : &*found;
}

/// A node's samples up to that time, the newest first.
auto samplesOf(const RunModel& model, int node, Duration at) {
    const auto found = model.logEnds.find(node);
    const std::span all = found == model.logEnds.end() ? std::span<const LogEnds>() : std::span(found->second);
    return all.first(std::ranges::upper_bound(all, at, {}, &LogEnds::at) - all.begin()) | std::views::reverse;
}

/// How long the leader's log was when it was first seen to lead.
std::optional<qint64> endAtTakeover(const RunModel& model, int leader, int partition, Duration at) {
    std::optional<qint64> end;
    for (const LogEnds& sample : samplesOf(model, leader, at)) {
        const ReplicaEnd* replica = replicaIn(sample, partition);
        if (replica ? !replica->leads : end.has_value())
            break;
        if (replica)
            end = replica->end;
    }
    return end;
}

/// A replica cuts its log and catches up again between two looks. But whatever a deposed leader had beyond the point
/// at which its successor began to lead cannot have stayed.
qint64 droppedBy(const RunModel& model, int node, int partition, Duration at) {
    const ReplicaEnd* later = nullptr;
    Duration laterAt{};
    for (const LogEnds& sample : samplesOf(model, node, at)) {
        const ReplicaEnd* earlier = replicaIn(sample, partition);
        if (!earlier)
            continue;
        if (later && at - laterAt > cutRemembered)
            break;
        qint64 kept = later ? std::min(later->end, earlier->end) : earlier->end;
        if (const PartitionRoles* roles = model.rolesAt(laterAt).partition(model.topic(), partition);
            later && earlier->leads && !later->leads && roles && roles->leader != node)
            kept = std::min(kept, endAtTakeover(model, roles->leader, partition, laterAt).value_or(kept));
        if (kept < earlier->end)
            return earlier->end - kept;
        later = earlier;
        laterAt = sample.at;
    }
    return 0;
}

} // namespace

PartitionLogs logsAt(const RunModel& model, int partition, Duration at) {
    PartitionLogs logs{partition};
    const PartitionRoles* roles = model.rolesAt(at).partition(model.topic(), partition);
    if (!roles)
        return logs;
    logs.leader = roles->leader;
    QList<int> nodes = roles->replicas;
    std::ranges::sort(nodes);
    std::optional<qint64> leadersEnd;
    for (const int node : std::as_const(nodes)) {
        LogStrip strip{
            .node = node, .inSync = roles->isr.contains(node), .dropped = droppedBy(model, node, partition, at)};
        const auto samples = samplesOf(model, node, at);
        const auto told =
            std::ranges::find_if(samples, [&](const LogEnds& each) { return replicaIn(each, partition); });
        if (told != samples.end()) {
            const ReplicaEnd& replica = *replicaIn(*told, partition);
            strip.end = replica.end;
            strip.answering = told == samples.begin();
            strip.leads = strip.answering && replica.leads;
            strip.watermark = replica.watermark;
        }
        if (node == logs.leader && strip.leads) {
            leadersEnd = strip.end;
            if (strip.watermark >= 0)
                logs.watermark = strip.watermark;
        }
        logs.strips << strip;
    }
    for (LogStrip& strip : logs.strips) {
        // What is below the watermark, every replica in sync has: any less is the time between our questions.
        if (leadersEnd && strip.end && !strip.leads && !(strip.inSync && logs.watermark == leadersEnd))
            strip.behind = std::max<qint64>(*leadersEnd - *strip.end, 0);
    }
    return logs;
}

} // namespace bd
