#pragma once

#include "core/analysis/cluster_record.h"
#include "core/analysis/gap_tracker.h"
#include "core/base/error.h"
#include "core/model/annotations.h"
#include "core/model/events.h"

#include <map>

namespace bd {

/// All that is known of one fault on one node.
struct FaultRecord {
    FaultPlanned plan;
    Duration planned{};
    Duration hold{}; ///< With its extensions.
    std::optional<Duration> applied;
    std::optional<Duration> undoing;
    std::optional<Duration> healed;
    std::optional<Duration> recovered;
    UndoReason reason = UndoReason::None;
    bool verified = false;
    bool failed = false;
    bool undoFailed = false;
    bool contactLost = false;
    bool notRecovered = false;
    Translatable detail; ///< What the host said when something went wrong.
    std::optional<Impact> observed;

    /// Whether the node is, or may be, under this fault at that time.
    bool activeAt(Duration time) const { return applied.value_or(planned) <= time && (!healed || *healed > time); }
    bool leftToSupervisor() const { return plan.options.value("restart") == "supervisor"; }
    /// How long the broker's supervisor took to start it again, if it was left to do so and did.
    std::optional<Duration> restartTime() const {
        return reason == UndoReason::Restarted && applied && undoing ? std::optional(*undoing - *applied)
                                                                     : std::nullopt;
    }
    bool operator==(const FaultRecord&) const = default;
};

/// One tenth of a second of one probe.
struct Slot {
    LatencyHistogram latency; ///< Of the acknowledged records that were due in it.
    int rejected = 0;         ///< Errors count when they are reported.
    int timedOut = 0;
    int done = 0; ///< Acknowledgements or reads, which also count when they are reported.

    bool operator==(const Slot&) const = default;
};

struct ProbeTraffic {
    Duration heard{}; ///< The time of its latest report.
    qint64 sent = 0;
    qint64 done = 0; ///< Acknowledged, or read.
    qint64 rejected = 0;
    qint64 unknown = 0;
    std::map<QString, qint64> errors; ///< By name.
    LatencyHistogram latency;
    std::vector<Slot> timeline;
    /// The same in slots 8, 64 and 512 times as wide, so that a chart of hours costs no more than one of a minute.
    std::array<std::vector<Slot>, 3> overviews;
    std::vector<GapTracker> partitions; ///< Empty with acks=0, which has no acknowledgements to miss.

    std::vector<GapTracker> commits; ///< One, for a consumer that commits by itself.

    std::vector<Interval> behind; ///< When it could not keep to its rate.

    /// Sends that have no outcome yet.
    qint64 pending() const { return sent - done - rejected - unknown; }
    /// Requests, counted as rejected, that an HTTP probe did not make because too many were open.
    qint64 unsent() const;
    bool operator==(const ProbeTraffic&) const = default;
};

struct StepRecord {
    std::optional<StepState> state;
    std::optional<Duration> began;
    std::optional<Duration> ended;
    std::optional<Observed> found;
    bool operator==(const StepRecord&) const = default;
};

struct TimedWatch {
    Duration at{};
    WatchSeen seen;
    bool operator==(const TimedWatch&) const = default;
};

struct TimedRoles {
    Duration at{};
    RoleSnapshot roles;

    bool operator==(const TimedRoles&) const = default;
};

/// A run, as far as its journal has told it. Everything shown, judged or printed is computed from one of these, and it
/// makes no difference whether the journal arrives live or is read from the file.
struct RunModel {
    /// The longest run that is recorded or read.
    static constexpr Duration maxLength = 48h;

    RunStarted start;
    Duration now{};
    Phase phase = Phase::Running;
    std::optional<Duration> sendingStopped;
    std::vector<TimedRoles> history;
    ClusterRecord cluster;
    std::vector<Event> events; ///< All but the roles, the cluster's and the watches' looks.
    std::vector<FaultRecord> faults;
    std::vector<ProbeTraffic> producers;
    std::vector<ProbeTraffic> consumers;
    std::vector<Interval> consoleStalls;
    std::vector<StepRecord> steps;
    std::map<int, std::vector<LogEnds>> logEnds; ///< By node.
    std::vector<std::vector<TimedWatch>> watches;
    std::optional<StopRuleFired> stop;
    std::optional<int> prediction;
    bool intervened = false;
    QStringList keptTopics;
    QStringList damage; ///< The parts of the run file that could not be read.
    std::optional<Reconciled> ledger;
    std::optional<RunEnded> end;
    Annotations annotations;

    void apply(const Event& event);
    void apply(const TrafficSummary& summary);
    void apply(const LogEnds& ends) { logEnds[ends.node].push_back(ends); }

    const QString& topic() const { return start.workload.topic.name; }
    const RoleSnapshot& rolesAt(Duration time) const;
    const RoleSnapshot& roles() const { return rolesAt(Duration::max()); }
    /// The same with every topic and group, if the run has recorded them.
    RoleSnapshot clusterAt(Duration time) const;
    /// The one that people have given it, or else the drill's.
    QString title() const { return annotations.title.isEmpty() ? QString(start.title) : annotations.title; }
    const FaultRecord* fault(const QString& id) const;
    const StreamPlanned* plan(const QString& stream) const;
    /// The events of one type, with their times.
    template <class Body>
    std::vector<std::pair<Duration, Body>> eventsOf() const {
        std::vector<std::pair<Duration, Body>> found;
        for (const Event& event : events) {
            if (const auto* body = std::get_if<Body>(&event.body))
                found.emplace_back(event.at, *body);
        }
        return found;
    }
    /// Of the drill's topic; 0 if it is not known.
    int minIsrAt(Duration time) const;
    /// What the log held of that producer's, if it was read in full and looked in for that.
    const LedgerCounts* counts(qsizetype producer) const;
    /// Whether none of an HTTP probe's requests is in its topic, which speaks of the drill and not of a loss.
    bool idsNotFound(qsizetype producer) const;
    /// Whether the drill's topic was compacted at any time.
    bool compacted() const;
    /// Whether the run has ended, and yet some of the probe's sends have no outcome.
    bool lacksOutcomes(const ProbeTraffic& probe) const;
    /// A recovery drill that breaks no broker, of which its probes therefore have nothing to tell.
    bool onlyAboutStreams() const;
    /// Whether the operator took the drill off its written course.
    bool departed() const;
    /// The name of the drill's consumer that is in this group, or else the group's own.
    QString groupLabel(const QString& group) const;
    /// The time up to which the probe was to make progress.
    Duration endOf(const ProbeTraffic& probe) const;
    /// The widest gap over the probe's partitions.
    std::optional<Gap> widestGap(const ProbeTraffic& probe) const;
    /// Times in which the roles were not being seen.
    std::vector<Interval> unobserved() const;

    bool operator==(const RunModel&) const = default;
};

/// Rebuilds the model from a run file, without reading its records. Rows that are damaged are left out, and named in
/// `damage`.
Result<RunModel> loadRun(const QString& path);

} // namespace bd
