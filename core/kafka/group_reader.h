#pragma once

#include "core/cluster/cluster.h"
#include "core/net/tcp.h"

namespace bd {

class KafkaClient;

using TopicPartition = std::pair<QString, int>;
using PartitionOffsets = QMap<TopicPartition, qint64>;

struct GroupMember {
    QString client;
    QString host;
    QList<TopicPartition> assignment;
    bool operator==(const GroupMember&) const = default;
};

struct GroupView {
    QString name;
    QString state; ///< Kafka's own word; "Dead" if there is no such group.
    QList<GroupMember> members;
    PartitionOffsets committed;
    /// Of the logs that it has an offset in or is assigned. One that could not be asked is left out.
    PartitionOffsets starts;
    PartitionOffsets ends;

    /// Between two generations a group can be rebalancing with no member to show.
    bool active() const { return !members.isEmpty() || (state != "Empty" && state != "Dead"); }
    bool operator==(const GroupView&) const = default;
};

/// Asks about consumer groups, and changes nothing. But for `list`, asking makes the offsets topic if there is none.
class GroupReader {
public:
    enum class Bound { Start, End };

    static Result<GroupReader> create(const Cluster& cluster);

    Result<QStringList> list(const Deadline& deadline) const;
    /// Without the logs' offsets.
    Result<GroupView> describe(const QString& group, const Deadline& deadline) const;
    /// With them.
    Result<GroupView> survey(const QString& group, const Deadline& deadline) const;
    /// Updates the offset of each partition that answers. It is an error if any does not.
    Result<> readBounds(PartitionOffsets& offsets, Bound bound, const Deadline& deadline) const;

private:
    struct Connection;

    std::shared_ptr<KafkaClient> client() const;
    Result<GroupView> ask(const QString& group, const Deadline& deadline) const;
    Result<> askBounds(PartitionOffsets& offsets, Bound bound, const Deadline& deadline) const;
    Result<PartitionOffsets> committedBy(const QString& group, const Deadline& deadline) const;

    std::shared_ptr<Connection> m_connection;
};

} // namespace bd
