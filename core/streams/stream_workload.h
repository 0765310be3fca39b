#pragma once

#include "core/kafka/offset_reset.h"
#include "core/streams/audit.h"
#include "core/streams/consumer_group.h"
#include "core/streams/event_producer.h"

namespace bd {

struct SendOrder {
    enum class Which { Next, Failed, Last };

    QString stream;
    ProducerSpec producer; ///< Whose settings the sender has.
    Which which = Which::Next;
    int count = 0;      ///< 0 for all of them.
    bool fresh = false; ///< From a new producer, as after a restart.
    bool waits = true;  ///< For the receipts.
};

/// How far a fresh build lets the log cleaner get, between a key's values and its tombstone.
enum class BuildPause { None, Compacted, Purged };

/// The application that a recovery drill plays: producers that write the streams' events, and groups that build state
/// from them. Each method is one step: it blocks, and only one runs at a time.
///
/// Writing and reconciling are in stream_workload.cpp, groups and their offsets in stream_workload_groups.cpp, and what
/// retention and compaction do to a view in stream_workload_replay.cpp.
class StreamWorkload {
public:
    /// Both functions are called on the step's thread.
    StreamWorkload(Cluster cluster, const QList<StreamSpec>& streams, std::function<RoleSnapshot()> roles,
                   std::function<void(QString)> progress);

    QList<StreamPlanned> plans() const;

    Result<Observed> send(const SendOrder& order, const Deadline& deadline);
    /// The receipts of the stream's sends that did not wait for them.
    Result<Observed> collect(const QString& stream, const Deadline& deadline);
    Result<Observed> reconcile(const QString& stream, const Deadline& deadline);
    /// Copies what is new in the stream that this one shadows.
    Result<Observed> shadow(const QString& stream, const Deadline& deadline);
    Result<Observed> match(const QString& stream, const Deadline& deadline);

    Result<Observed> consume(const QString& group, const ConsumerGroupSpec& spec, bool stays, const Deadline& deadline);
    Result<Observed> leave(const QString& group, const Deadline& deadline);
    /// With no request, of undoing the group's last reset.
    Result<Observed> preview(const QString& group, std::optional<ResetRequest> request, const std::stop_token& stop);
    Result<Observed> reset(const QString& group, const std::stop_token& stop);
    /// After a step was skipped, an earlier preview must not stand in for it.
    void dropPreviews();

    /// Shortens the retention until all that is in the log has gone, and puts it back.
    Result<Observed> expire(const QString& stream, Duration retention, const Deadline& deadline);
    Result<Observed> snapshot(const QString& group, const QString& name);
    Result<Observed> restore(const QString& snapshot, bool once, const std::stop_token& stop);
    Result<Observed> rebuild(const QString& stream, BuildPause pause, const Deadline& deadline);

private:
    struct Stream {
        StreamSpec spec;
        StreamPlanned plan;
        qsizetype sent = 0; ///< How many of the plan's events have been handed to a sender.
        QList<BusinessEvent> lastSent;
        QList<Receipt> receipts;
        std::map<QString, std::unique_ptr<EventProducer>> producers; ///< By producer.
        QMap<int, qint64> copied; ///< For a shadow: how far its source has been read.
    };
    struct Group {
        Stream* stream = nullptr;
        std::unique_ptr<ConsumerGroup> consumers;
        std::optional<OffsetReset> previewed;
        std::optional<OffsetReset> executed;
    };

    /// The ledger's events that should be in the stream by now.
    QList<BusinessEvent> due(const Stream& stream) const;
    /// Adds how many subjects the view has wrong, and as the first row which.
    void judge(Observed& found, const BusinessView& view, const Stream& stream) const;
    Result<EventProducer*> producerOf(Stream& stream, const ProducerSpec& producer) const;
    Result<StreamLog> readWhole(const Stream& stream, const Deadline& deadline) const;
    Result<StreamLog> awaitCleaner(const Stream& stream, BuildPause pause, const Deadline& deadline) const;
    QString readCommand(const Stream& stream, const QStringList& more) const;

    const Cluster m_cluster;
    const std::function<RoleSnapshot()> m_roles;
    const std::function<void(QString)> m_progress;
    std::map<QString, Stream> m_streams;
    std::map<QString, Group> m_groups;
    std::map<QString, std::pair<Stream*, BusinessView>> m_snapshots;
};

} // namespace bd
