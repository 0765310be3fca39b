#pragma once

#include "core/analysis/mishap_log.h"
#include "core/base/text.h"
#include "core/config/cluster.h"
#include "core/model/events.h"

#include <QSet>

#include <functional>
#include <stop_token>

namespace bd {

/// Where a probe reports, on its own thread. Sends and reads come about ten times a second, also when there are none.
struct ProbeSinks {
    std::function<void(SendBatch)> sends;
    std::function<void(ReadBatch)> reads;
    /// Each look that differs from the one before.
    std::function<void(WatchSeen, Instant)> looks;
    /// Each time in which it could not keep to its schedule, and whether that was only because its queue overflowed.
    std::function<void(Interval, bool)> fellBehind;
    /// Any other event of its own.
    std::function<void(Event::Body, Instant)> events;
    /// It cannot go on.
    std::function<void(Error)> failed;
};

struct ProbeContext {
    Cluster cluster;
    RoleSnapshot roles;
    Workload workload;
    int index = 0; ///< Of its spec in the workload.
    QString tag;   ///< It differs from any other run's.
    ProbeSinks report;
};

/// What a search for a probe's sends has found.
struct FoundSends {
    LogBatch log;
    QSet<qint64> unreadable; ///< Not found, and for this obstacle not to be called lost.
    ReadObstacle obstacle = ReadObstacle::None;
};

/// How far an application has got with a pipeline's records.
struct PipelineProgress {
    Duration reached{};   ///< Of every partition, a record has come out that was sent then or later.
    bool waiting = false; ///< The partition that is furthest behind has records in Kafka that are yet to come out.
};

/// Measures a cluster, or an application, during a run. The runner calls these in their order. None may block, unless
/// it says so.
class Probe {
public:
    virtual ~Probe() = default;

    /// The drill's topic is there now.
    virtual Result<> connect() { return {}; }
    /// It is an error if it never will be.
    virtual Result<bool> ready() const { return true; }
    /// What is amiss, if it is still not ready when its time is up.
    virtual Error whyNotReady() const {
        return {.cause = Text::tr("The drill's consumers were given no partitions in time."),
                .remedy = Text::tr(
                    "Check that __consumer_offsets exists or can be created, and that this client may join groups.")};
    }
    /// Once it is ready: the group in which the application reads what it sends, if there is one.
    virtual QString readingGroup() const { return {}; }
    virtual void start(Instant zero) = 0;
    /// Of a consumer's group.
    virtual void setMembers(int) {}
    virtual PipelineProgress progress() const { return {}; }
    /// How long a send may take, if it has a limit of its own.
    virtual Duration sendTimeout() const { return {}; }
    /// How long `drain` may take, at most.
    virtual Duration drainTimeout() const { return sendTimeout(); }
    /// Sends no more. What is still unanswered after the timeout is given up as unknown.
    virtual void drain(Duration) {}
    /// True once every send has been reported.
    virtual bool drained() const { return true; }
    /// Once it is drained: by partition of the drill's topic, the offset that was acknowledged last.
    virtual QMap<int, qint64> lastOffsets() const { return {}; }
    /// Reports no more. It may block for a few seconds.
    virtual void close() = 0;
    /// For a kind that is reconciled and writes no records itself: looks for the sends with these numbers. It blocks.
    virtual Result<FoundSends> search(const QSet<qint64>&, const std::function<RoleSnapshot()>&,
                                      const std::stop_token&) {
        return {};
    }
    /// The part of its sends' ids that comes before their number, for such a kind.
    virtual QString idPrefix() const { return {}; }
    /// For a pipeline, once it is closed: reads the output to its end, and tells what became of each record. It blocks.
    virtual Result<LedgerCounts> account(const MishapLog&, const std::stop_token&) { return {}; }
};

} // namespace bd
