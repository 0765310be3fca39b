#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// Shorter outages are within the error of polling. They are in the JSON, and not in the sentences.
inline constexpr Duration shortestOutageTold = 1s;

/// What one topic or group has borne. An outage is a time in which writes with acks=all to some partition of the topic,
/// or the group's commits, could not succeed.
struct Harm {
    enum class Expected { Nothing, Failover, CutOff, Stalled, BelowMinIsr, Offline };
    struct Outage {
        Interval span;
        Trouble trouble = Trouble::None; ///< The worst in it.
        Duration atWorst{};              ///< How long that held.
        int partitionsHit = 0;           ///< The most at one time.
        bool open = false;               ///< It has not ended, so its length is a lower bound.
        bool beforeAnyFault = false;     ///< It is no more than what was there when the record began.
        bool detected = false;           ///< Kafka's metadata showed a partition offline, or below min ISR.
        bool lasting = false;            ///< No failover ends it, however long the fault holds.
        bool endedByUndo = false;
        Expected expected = Expected::Nothing; ///< The worst that was predicted for the faults of that time.
    };

    QString name;
    bool group = false;
    bool internal = false;
    bool own = false; ///< It is the run's own, and its probes tell of it.
    int partitions = 0;
    std::vector<Outage> outages; ///< Never empty.
    Trouble now = Trouble::None;
    std::array<Duration, 5> totals{}; ///< By `Trouble`: for how long some partition was in it.
    Duration undetected{}; ///< The part of being offline or below min ISR that Kafka's metadata did not show.

    /// Of those that came with the run, if there are any.
    const Outage& longest() const;
    /// Of those that came with the run and are worth a sentence; null if none is lasting.
    const Outage* longestLasting() const;
    Duration length() const { return longest().span.length(); }
    Duration total(Trouble trouble) const { return totals.at(size_t(trouble)); }
};

/// Whether the fault, or the recovery from it, fell into that time.
bool heldDuring(const FaultRecord& fault, const Interval& span);

/// Every topic and group that had an outage by that time, the longest first.
std::vector<Harm> findHarm(const ClusterRecord& record, Duration until);
/// The same, with what a run knows besides: its own topics, its faults and its predictions.
std::vector<Harm> findHarm(const RunModel& model, Duration until = Duration::max());

/// Whether it is the user's, came with the run, and is worth a sentence. Kafka's own topics fail over all the time;
/// what that costs shows under the groups.
bool isUsersCost(const Harm& harm);

} // namespace bd
