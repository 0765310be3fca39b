#include "core/analysis/log_strips.h"

#include <ranges>
#include <span>

namespace bd {
namespace {

constexpr Duration cutRemembered = 30min;
/// A replica that has told of no new record for so long stands still.
constexpr Duration stillAfter = 1200ms;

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

struct Takeover {
    Duration at{};
    qint64 end = 0; ///< Of its log.
};

/// When that broker was first seen to lead, the last time that it did.
std::optional<Takeover> takeoverBy(const RunModel& model, int leader, int partition, Duration at) {
    std::optional<Takeover> takeover;
    for (const LogEnds& sample : samplesOf(model, leader, at)) {
        const ReplicaEnd* replica = replicaIn(sample, partition);
        if (replica ? !replica->leads : takeover.has_value())
            break;
        if (replica)
            takeover = {sample.at, replica->end};
    }
    return takeover;
}

/// A replica cuts its log and catches up again between two looks. But whatever a deposed leader had beyond the point
/// at which its successor began to lead cannot have stayed.
void addCuts(std::vector<LostTail>& cuts, const RunModel& model, int node, int partition, Duration at) {
    const ReplicaEnd* later = nullptr;
    Duration laterAt{};
    for (const LogEnds& sample : samplesOf(model, node, at)) {
        const ReplicaEnd* earlier = replicaIn(sample, partition);
        if (!earlier)
            continue;
        if (later && at - laterAt > cutRemembered)
            break;
        qint64 kept = later ? std::min(later->end, earlier->end) : earlier->end;
        if (later && earlier->leads && !later->leads) {
            if (const PartitionRoles* roles = model.rolesAt(laterAt).partition(model.topic(), partition);
                roles && roles->leader != node)
                kept = std::min(
                    kept, takeoverBy(model, roles->leader, partition, laterAt).value_or(Takeover{.end = kept}).end);
        }
        if (kept < earlier->end)
            cuts.push_back({node, kept, earlier->end, earlier->watermark > kept, laterAt});
        later = earlier;
        laterAt = sample.at;
    }
}

void readStrip(LogStrip& strip, const RunModel& model, const PartitionLogs& logs, Duration at) {
    const auto samples = samplesOf(model, strip.node, at);
    const auto told =
        std::ranges::find_if(samples, [&](const LogEnds& each) { return replicaIn(each, logs.partition); });
    if (told == samples.end())
        return;
    const ReplicaEnd& replica = *replicaIn(*told, logs.partition);
    strip.end = replica.end;
    strip.answering = told == samples.begin();
    strip.leads = strip.answering && replica.leads;
    strip.watermark = replica.watermark;
    if (const auto before = samplesOf(model, strip.node, at - stillAfter); strip.answering) {
        const ReplicaEnd* then = before.empty() ? nullptr : replicaIn(before.front(), logs.partition);
        strip.growing = (then ? then->end : 0) != replica.end;
    }
    if (!replica.leads || strip.node == logs.leader)
        return;
    // A new leader may say so a moment before the roles do, and is then not the deposed one.
    auto fork = takeoverBy(model, logs.leader, logs.partition, at);
    // Or the roles say so first. A leader that is long gone has then lost what its successor lacks.
    if (const auto heir = samplesOf(model, logs.leader, at);
        !heir.empty() && !strip.answering && at - samples.front().at > stillAfter) {
        if (const ReplicaEnd* next = replicaIn(heir.front(), logs.partition); next && !next->leads)
            fork = {at, next->end};
    }
    if (fork && fork->end < replica.end &&
        takeoverBy(model, strip.node, logs.partition, at).value_or(*fork).at < fork->at)
        strip.doomed = {strip.node, fork->end, replica.end, replica.watermark > fork->end};
}

/// Only with min ISR 1 does the high watermark pass the end of every other replica.
void markOnlyCopy(PartitionLogs& logs) {
    for (LogStrip& strip : logs.strips) {
        qint64 elsewhere = 0;
        for (const LogStrip& other : std::as_const(logs.strips)) {
            if (other.node != strip.node)
                elsewhere = std::max(elsewhere, other.inSync ? strip.watermark : other.end.value_or(strip.watermark));
        }
        strip.onlyHere = strip.doomed ? 0 : std::max<qint64>(strip.watermark - elsewhere, 0);
    }
}

} // namespace

PartitionLogs logsOf(const PartitionRoles& roles) {
    PartitionLogs logs{roles.id, roles.leader};
    for (const int node : roles.replicas)
        logs.strips << LogStrip{
            .node = node, .inSync = roles.isr.contains(node), .eligible = roles.eligible.contains(node)};
    std::ranges::sort(logs.strips, {}, &LogStrip::node);
    return logs;
}

PartitionLogs logsAt(const RunModel& model, int partition, Duration at) {
    const PartitionRoles* roles = model.rolesAt(at).partition(model.topic(), partition);
    if (!roles)
        return {partition};
    PartitionLogs logs = logsOf(*roles);
    std::optional<qint64> leadersEnd;
    for (LogStrip& strip : logs.strips) {
        readStrip(strip, model, logs, at);
        if (strip.node == logs.leader && strip.leads) {
            leadersEnd = strip.end;
            if (strip.watermark >= 0)
                logs.watermark = strip.watermark;
        }
    }
    for (LogStrip& strip : logs.strips) {
        // A replica in sync ends between the watermark and the leader's end: all else is the time between our
        // questions.
        if (strip.inSync && strip.end && strip.answering && logs.watermark && leadersEnd)
            strip.end = std::max(std::min(*strip.end, *leadersEnd), *logs.watermark);

        if (leadersEnd && strip.end && !strip.leads && !(strip.inSync && logs.watermark == leadersEnd))
            strip.behind = std::max<qint64>(*leadersEnd - *strip.end, 0);
    }
    if (logs.strips.size() > 1 && roles->isr.size() <= 1 && model.minIsrAt(at) == 1)
        markOnlyCopy(logs);
    return logs;
}

std::vector<LostTail> cutsUpTo(const RunModel& model, int partition, Duration at) {
    std::vector<LostTail> cuts;
    for (const int node : model.logEnds | std::views::keys)
        addCuts(cuts, model, node, partition, at);
    std::ranges::sort(cuts, {}, &LostTail::cutAt);
    return cuts;
}

} // namespace bd
