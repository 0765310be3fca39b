#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// How one of the application's groups or topics fared.
struct WatchSummary {
    bool seen = false;
    QStringList states; ///< In the order in which they first came.
    int fewestMembers = 0;
    qint64 mostLag = 0;

    bool moved = false;
    /// The longest time in which it was seen not to move on: a topic at all, a group although it had records to read or
    /// one of its partitions gave no answer.
    Duration idle{};
    /// From the last healing until the lag was back to what it had been before the first fault, or the group had
    /// committed all that was there at the look before.
    std::optional<Duration> catchUp;
    bool caughtUp = false; ///< And still at work at the end. Otherwise `catchUp` runs to the end of the run.
    // While it gave no answer, it can have done no worse than these. Nothing if it never answered again.
    std::optional<qint64> lagAtMost;
    std::optional<Duration> idleAtMost;
    bool membersKnown = true; ///< No member can have left and come back unseen.
    Duration unanswered{};
    Duration sinceProgress{}; ///< At the latest look: standing still, or giving no answer.
    std::vector<Interval> standstills;
};

WatchSummary summarizeWatch(const RunModel& model, int watch);

} // namespace bd
