#pragma once

#include "core/base/error.h"
#include "core/cluster/impact.h"
#include "core/cluster/profile.h"

namespace bd {

/// More replicas for the partitions of a topic that have too few.
struct RepairPlan {
    QString topic;
    QMap<int, QList<int>> replicas; ///< By partition: those that it has, in their order, then the new ones.

    /// Only ever adds, so no leader moves and no copy is dropped. A new replica goes to the zone in which the partition
    /// has fewest, and there to the broker with the fewest replicas. It is empty if no partition lacks any.
    static Result<RepairPlan> make(const RoleSnapshot& roles, const QString& topic, int wanted);

    /// For kafka-reassign-partitions --reassignment-json-file.
    QByteArray toJson() const;
    /// Kafka's command that carries out the plan in that file.
    static QString command(const Profile& profile, const QString& file);
    /// Whether every new replica is in sync.
    bool fulfilled(const RoleSnapshot& roles) const;
};

} // namespace bd
