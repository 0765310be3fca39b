#pragma once

#include "core/base/error.h"
#include "core/model/impact.h"

namespace bd {

/// Where the replicas of some of a topic's partitions are to be.
struct RepairPlan {
    QString topic;
    QMap<int, QList<int>> replicas; ///< By partition: the preferred leader first.

    /// For the partitions that have too few. It only ever adds, so no leader moves and no copy is dropped. A new
    /// replica goes to the zone in which the partition has fewest, and there to the broker with the fewest replicas.
    static Result<RepairPlan> make(const RoleSnapshot& roles, const QString& topic, int wanted);

    /// For kafka-reassign-partitions --reassignment-json-file.
    QByteArray toJson() const;

    /// Whether every new replica is in sync.
    bool fulfilled(const RoleSnapshot& roles) const;
};

} // namespace bd
