#include "core/analysis/watch_summary.h"

namespace bd {
namespace {

/// Whether, at the end, the group waits for longer than a pause between two commits, or has not moved since the
/// healing. With nothing to read, even a dead group has no lag, so having had none shows too little.
bool isStuck(const std::vector<TimedWatch>& looks, Duration healed, Duration end, Duration usualPause) {
    std::optional<qint64> position;
    std::optional<Duration> waitsSince;
    Duration moved{};
    for (const auto& [at, seen] : looks) {
        if (at > end)
            break;
        const bool moves = seen.answered && std::exchange(position, seen.position) != seen.position;
        if (moves)
            moved = at;
        if (seen.answered && seen.lag == 0)
            waitsSince.reset();
        else if (moves || !waitsSince)
            waitsSince = at;
    }
    return waitsSince && (moved <= healed || end - *waitsSince > 2 * usualPause);
}

void findCatchUp(WatchSummary& summary, const RunModel& model, const std::vector<TimedWatch>& looks, Duration end) {
    if (model.faults.empty() ||
        !std::ranges::all_of(model.faults, [](const FaultRecord& fault) { return fault.healed.has_value(); }))
        return;
    const Duration healed = *std::ranges::max(model.faults, {}, &FaultRecord::healed).healed;
    std::optional<qint64> usual;
    for (size_t i = 0; i < looks.size() && !summary.caughtUp; ++i) {
        const auto& [at, seen] = looks[i];
        if (!seen.answered || seen.lagIsLeast)
            continue;
        if (at < model.faults.front().planned)
            usual = std::max(usual.value_or(0), seen.lag);
        const bool current = i + 1 == looks.size() || looks[i + 1].at > healed;
        // Between two commits the lag climbs, so a short baseline may have caught it lower than it is ever seen again.
        const WatchSeen before = i > 0 ? looks[i - 1].seen : WatchSeen();
        const bool level = before.answered && !before.lagIsLeast && seen.position > before.position &&
                           seen.position >= before.position + before.lag;
        if (usual && current && (level || seen.lag <= *usual + *usual / 2)) {
            summary.catchUp = std::max<Duration>(at - healed, 0s);
            summary.caughtUp = true;
        }
    }
    Duration usualPause = 5s; // the default of auto.commit.interval.ms
    for (const Interval& standstill : summary.standstills) {
        if (standstill.to < model.faults.front().planned)
            usualPause = std::max(usualPause, standstill.length());
    }
    summary.caughtUp = summary.caughtUp && !isStuck(looks, healed, end, usualPause);
    if (usual && !summary.caughtUp)
        summary.catchUp = std::max<Duration>(end - healed, 0s);
}

/// Commits and the logs' ends only rise. So between two full answers, the lag was at most the later end less the
/// earlier commit.
std::optional<qint64> boundLag(const std::vector<TimedWatch>& looks) {
    qint64 most = 0;
    std::optional<qint64> committed; // the lowest since the last full answer
    bool inDoubt = false;
    for (const auto& [at, seen] : looks) {
        if (!seen.answered || seen.lagIsLeast) {
            inDoubt = true;
            continue;
        }
        if (inDoubt && (!committed || seen.position < *committed)) // never seen before, or reset
            return std::nullopt;
        most = std::max(most, seen.lag + (std::exchange(inDoubt, false) ? seen.position - *committed : 0));
        committed = seen.position;
    }
    return inDoubt ? std::nullopt : std::optional(most);
}

/// Takes it to have stood still whenever it gave no answer, and to have moved at the least favourable moment.
std::optional<Duration> boundIdle(const std::vector<TimedWatch>& looks, bool group, Duration end) {
    Duration most{};
    std::optional<qint64> position;
    std::optional<Duration> standsSince;
    std::optional<Duration> silentSince;
    for (size_t i = 0; i < looks.size(); ++i) {
        const auto& [at, seen] = looks[i];
        if (!seen.answered) {
            silentSince = silentSince.value_or(at);
            standsSince = standsSince.value_or(at);
        } else {
            const bool moved = std::exchange(position, seen.position) != seen.position;
            const Duration earliest = std::exchange(silentSince, std::nullopt).value_or(at);
            if (group && seen.lag == 0 && !seen.lagIsLeast)
                standsSince.reset();
            else if (moved || !standsSince)
                standsSince = earliest;
        }
        if (standsSince)
            most = std::max(most, (i + 1 < looks.size() ? looks[i + 1].at : end) - *standsSince);
    }
    return silentSince ? std::nullopt : std::optional(most);
}

/// No member can leave and come back within the shortest session that Kafka allows by default. Over a longer silence,
/// one that did would have a new id; or, under the consumer protocol, would have had to miss a session of 45 s.
bool membersAreKnown(const std::vector<TimedWatch>& looks, Duration end) {
    QString membership;
    std::optional<Duration> silentSince;
    for (const auto& [at, seen] : looks) {
        if (!seen.answered) {
            silentSince = silentSince.value_or(at);
            continue;
        }
        const bool same = std::exchange(membership, seen.membership) == seen.membership && !membership.isEmpty();
        if (at - std::exchange(silentSince, std::nullopt).value_or(at) >= (same ? 45s : 6s))
            return false;
    }
    return end - silentSince.value_or(end) < 6s;
}

} // namespace

WatchSummary summarizeWatch(const RunModel& model, int watch) {
    const std::vector<TimedWatch>& looks = model.watches[watch];
    const bool group = !model.start.workload.watches[watch].group.isEmpty();
    const Duration end = model.sendingStopped.value_or(model.now);
    WatchSummary summary;
    std::optional<qint64> position;
    bool standing = false;
    for (size_t i = 0; i < looks.size(); ++i) {
        const WatchSeen& seen = looks[i].seen;
        const Interval held{looks[i].at, std::max(looks[i].at, i + 1 < looks.size() ? looks[i + 1].at : end)};
        if (!seen.answered) {
            summary.unanswered += held.length();
            summary.sinceProgress += held.length();
            continue;
        }
        summary.fewestMembers =
            std::exchange(summary.seen, true) ? std::min(summary.fewestMembers, seen.members) : seen.members;
        summary.mostLag = std::max(summary.mostLag, seen.lag);

        if (!summary.states.contains(seen.state))
            summary.states << seen.state;
        // Time in which it did not answer counts only if it stood in the same place before and after.
        summary.moved = summary.moved || (position && position != seen.position);
        const bool waiting = !group || seen.lag > 0 || seen.lagIsLeast;
        if (const bool moved = std::exchange(position, seen.position) != seen.position; standing && !moved && waiting) {
            summary.standstills.back().to = held.to;
        } else {
            standing = waiting;
            if (standing)
                summary.standstills.push_back(held);
        }
        summary.sinceProgress = standing ? summary.standstills.back().length() : 0s;
        if (standing)
            summary.idle = std::max(summary.idle, summary.standstills.back().length());
    }

    summary.lagAtMost = boundLag(looks);
    summary.idleAtMost = boundIdle(looks, group, end);
    summary.membersKnown = membersAreKnown(looks, end);
    if (group)
        findCatchUp(summary, model, looks, end);
    return summary;
}

} // namespace bd
