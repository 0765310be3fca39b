#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace bd {

using TopicPartition = std::pair<QString, int>;
using PartitionOffsets = QMap<TopicPartition, qint64>;

struct GroupMember {
    QString client;
    QString host;
    QList<TopicPartition> assignment;
    QString id; ///< The coordinator gives a member a new one when it joins anew.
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

} // namespace bd
