#pragma once

#include "core/base/time.h"
#include "core/base/translatable.h"
#include "core/model/finding.h"
#include "core/model/impact.h"
#include "core/model/kafka_commands.h"
#include "core/model/script.h"
#include "core/model/stream_records.h"
#include "core/model/workload.h"

#include <variant>

// What a run records. Events hold codes and values, so that a run can be told in any language. The only plain sentences
// are the user's own, and what hosts and libraries have said. The names of the fields are part of the file format.

namespace bd {

struct RunStarted {
    Translatable title;
    QString cluster;
    QString program;      ///< The version of brokerdrill.
    qint64 wallClock = 0; ///< Milliseconds since 1970, UTC, at time zero.
    bool manual = false;
    int minIsr = 0;
    Workload workload;            ///< As carried out: with the topic's name and size, and the probes' default settings.
    QList<Translatable> unknowns; ///< What the console could not see of the cluster, and why.
    Script script;
    QList<Finding> findings;
    Settings brokerSettings; ///< The few that decide how long a failover takes.
    int utcOffset = 0;       ///< Seconds by which the recording machine's clock was ahead of UTC.
    ToolLogin toolLogin;

    bool operator==(const RunStarted&) const = default;
};

/// The roles changed. It holds the drill's own topic and groups only.
struct RolesSeen {
    RoleSnapshot roles;

    bool operator==(const RolesSeen&) const = default;
};

/// What has changed in any topic that this login sees. The first of a run holds them all.
struct ClusterSeen {
    QList<TopicRoles> topics;
    QStringList deleted;
    MinIsr minIsr;
    QStringList groups;   ///< Those that were not listed before.
    Duration interval{};  ///< Between two looks. It is longer in a large cluster.
    bool partial = false; ///< ACLs hide some topics, or may do so.

    bool operator==(const ClusterSeen&) const = default;
};

struct Said {
    QString text;

    bool operator==(const Said&) const = default;
};

/// The intent to carry out a fault on one node, recorded before anything is done.
struct FaultPlanned {
    QString id;
    QString batch; ///< The id of the first of the faults that were fired together.
    QString kind;
    QString target;
    Settings options;
    int node = 0;
    Translatable host;
    Duration hold{}; ///< Zero: until healed.
    QStringList commands;
    QStringList undo;
    QString undoByHand;
    Impact predicted;
    QStringList allowed;
    QString confirmedName;
    QString name; ///< Of the drill's step, if it has one.
    Damage damage;
    bool immediate = false; ///< It is certain to do that damage from the moment that it is applied until its undo.
    QString findProcess;    ///< A line of shell that prints the broker's process id, after a restart too.
    QString app;            ///< Set if it is aimed at one of the run's applications. Its node is then `appNode`.

    bool operator==(const FaultPlanned&) const = default;
};

enum class FaultStage {
    Applied,
    Verified,
    Failed, ///< It could not be applied, or had no effect. What was done is undone.
    Extended,
    Undoing,
    Healed,
    UndoFailed,
    ContactLost,
    ContactBack,
    Recovered,
    NotRecovered,
};

enum class UndoReason {
    None,
    Asked, ///< By this run.
    Deadline,
    Lease,
    EndedEarly,
    Failure,
    Outside,   ///< By anyone else: "brokerdrill heal", a person on the host, or a signal to the warden.
    Restarted, ///< By the broker's supervisor, as the fault meant it to be.
};

struct FaultChanged {
    QString id;
    FaultStage stage = FaultStage::Applied;
    UndoReason reason = UndoReason::None;
    Duration extension{};
    Translatable detail;

    bool operator==(const FaultChanged&) const = default;
};

struct ImpactObserved {
    QString batch;
    Impact impact;

    bool operator==(const ImpactObserved&) const = default;
};

/// The operator had preferred leaders elected.
struct LeadersRestored {
    int partitions = 0;

    bool operator==(const LeadersRestored&) const = default;
};

/// The console itself did not run from `since` until this event: it was frozen, or the machine slept.
struct ConsoleStalled {
    Duration since{};

    bool operator==(const ConsoleStalled&) const = default;
};

/// From `since` until this event, a producer could not keep to its rate: this machine was too slow for that.
struct ProbeFellBehind {
    int producer = 0;
    Duration since{};
    bool operator==(const ProbeFellBehind&) const = default;
};

enum class Phase { Running, Healing, Recovering, Draining, Reconciling };

/// Producers stop sending when Draining begins.
struct PhaseEntered {
    Phase phase = Phase::Running;

    bool operator==(const PhaseEntered&) const = default;
};

/// What kept a read from telling whether records are in the log.
enum class ReadObstacle { None, HighWatermark, OpenTransaction, Compaction };

/// Records that shared a fate, in the time of one fault.
struct Mishap {
    enum class Kind { Lost, Duplicated, Waiting };

    Kind kind = Kind::Lost;
    QString fault; ///< The batch that was applied last before it; empty if none was.
    qint64 count = 0;
    QStringList examples; ///< The ids of the first few.

    bool operator==(const Mishap&) const = default;
};

struct TransactionCounts {
    qint64 committed = 0;
    qint64 aborted = 0;
    qint64 indeterminate = 0; ///< The producer never learnt how they ended.
    qint64 partial = 0;       ///< Some of their records can be read, and some cannot.

    bool operator==(const TransactionCounts&) const = default;
};

/// One producer's records, compared by id with the log.
struct LedgerCounts {
    qint64 stored = 0;         ///< Distinct records in the log.
    qint64 lost = 0;           ///< Acknowledged, not in the log, and not expired.
    qint64 missing = 0;        ///< Sent and not in the log, acknowledged or not.
    qint64 duplicated = 0;     ///< Copies beyond the first.
    qint64 reordered = 0;      ///< Stored behind a record that was sent later.
    qint64 unknownStored = 0;  ///< In the log, though the producer never learnt so.
    qint64 rejectedStored = 0; ///< In the log, though the producer was told otherwise.
    qint64 expired = 0;        ///< Acknowledged at an offset that retention has since removed.
    QList<qint64> firstLost;   ///< The numbers of the first few lost records.
    qint64 unreadable = 0;     ///< Acknowledged and not found, where the obstacle explains that.
    ReadObstacle obstacle = ReadObstacle::None;
    qint64 waiting = 0; ///< In a pipeline's input, behind the last record that came out.
    QList<Mishap> mishaps;
    TransactionCounts transactions;

    bool operator==(const LedgerCounts&) const = default;
};

/// The offsets of a partition at the final read.
struct LogExtent {
    qint64 start = 0;
    qint64 end = 0;
    /// Where the leader's log goes on to, if that may be beyond `end`. A final read waits until it is not.
    qint64 hiddenEnd = 0;

    static constexpr qint64 unknownEnd = std::numeric_limits<qint64>::max();

    bool operator==(const LogExtent&) const = default;
};

struct Reconciled {
    bool complete = false; ///< The ISR was whole and every partition was read to its end.
    Translatable problem;
    QList<LogExtent> extents;
    QList<LedgerCounts> producers;

    bool operator==(const Reconciled&) const = default;
};

/// The run left its topics in place, as evidence.
struct TopicsKept {
    QStringList topics;

    bool operator==(const TopicsKept&) const = default;
};

enum class Ending { Completed, Cancelled, Refused, Failed, Stopped };

struct RunEnded {
    Ending ending = Ending::Completed;
    Translatable detail;

    bool operator==(const RunEnded&) const = default;
};

enum class StepState {
    Waiting, ///< For the operator's Next.
    Running,
    Holding,   ///< Its fault is in effect until Next.
    Shortened, ///< Only in runs of format 2: that Next ended the fault before its time.
    Done,
    Skipped,
};

struct StepChanged {
    int step = 0;
    StepState state = StepState::Running;
    bool operator==(const StepChanged&) const = default;
};

/// The operator healed a fault that the drill meant to hold, or reset one of its groups.
struct Intervened {
    bool operator==(const Intervened&) const = default;
};

struct Predicted {
    int option = 0;
    bool operator==(const Predicted&) const = default;
};

/// By the operator.
struct Noted {
    QString text;
    bool operator==(const Noted&) const = default;
};

/// What a step found.
struct Observed {
    int step = 0;
    QMap<QString, qint64> figures;
    QList<QStringList> rows;
    QList<Receipt> receipts;
    QList<StoredEvent> records;
    QList<OffsetChange> offsets;
    QStringList commands; ///< With which Kafka's own tools do the same.
    Translatable refusal; ///< Why a reset was not carried out.

    bool operator==(const Observed&) const = default;
};

struct TopicChanged {
    Settings config;
    QString topic; ///< Empty for the probes'.
    bool operator==(const TopicChanged&) const = default;
};

struct ReplicasMoved {
    QString topic;
    int partitions = 0;
    bool operator==(const ReplicasMoved&) const = default;
};

/// A look at one of the application's groups or topics that differs from the look before.
struct WatchSeen {
    int watch = 0;
    bool answered = false;
    QString state; ///< Kafka's own word for a group's.
    int members = 0;
    qint64 position = 0; ///< The sum of a group's committed offsets, or of a topic's end offsets.
    qint64 lag = 0;
    bool lagIsLeast = false; ///< Some partition's end could not be asked for.
    QString membership;      ///< A digest of the members' ids.
    bool operator==(const WatchSeen&) const = default;
};

struct StopRuleFired {
    int rule = 0;
    qint64 value = 0;
    bool operator==(const StopRuleFired&) const = default;
};

struct AppStarted {
    int app = 0;
    bool operator==(const AppStarted&) const = default;
};

struct AppExited {
    enum class Cause {
        Itself,
        Fault,
        Restart, ///< It was stuck, and a trial starts it again for the next round.
        RunEnd,
    };

    int app = 0;
    Cause cause = Cause::Itself;
    int status = 0; ///< Its exit status, or the signal that ended it.
    bool signalled = false;
    QString output; ///< The end of it.
    bool operator==(const AppExited&) const = default;
};

/// What a pipeline has seen so far. Only the ledger is final: a record that was skipped may yet come.
struct PipelineCounted {
    int producer = 0;
    qint64 skipped = 0;
    qint64 duplicated = 0;
    bool operator==(const PipelineCounted&) const = default;
};

/// Kafka had recovered, and the pipeline's records still did not come out.
struct PipelineStuck {
    int producer = 0;
    bool operator==(const PipelineStuck&) const = default;
};

/// The partitions that one member of a consumer's group has from now on.
struct PartitionsAssigned {
    int consumer = 0;
    int member = 0;
    QList<int> partitions;
    bool operator==(const PartitionsAssigned&) const = default;
};

struct Event {
    using Body = std::variant<RunStarted, RolesSeen, Said, FaultPlanned, FaultChanged, ImpactObserved, LeadersRestored,
                              ConsoleStalled, PhaseEntered, Reconciled, RunEnded, StepChanged, Intervened, Predicted,
                              Noted, Observed, TopicChanged, ReplicasMoved, WatchSeen, StopRuleFired, StreamPlanned,
                              ProbeFellBehind, TopicsKept, ClusterSeen, AppStarted, AppExited, PipelineCounted,
                              PipelineStuck, PartitionsAssigned>;

    Duration at{};
    Body body;

    bool operator==(const Event&) const = default;
};

} // namespace bd
