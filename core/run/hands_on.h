#pragma once

#include "core/config/cluster.h"
#include "core/model/role_snapshot.h"

#include <functional>

namespace bd {

/// One thing to try by hand on a cluster, and Kafka's own command for the same.
struct HandsOn {
    QString command;
    bool writes = true;
    /// Blocks, and tells what came of it.
    std::function<Result<QString>(const Cluster&, const RoleSnapshot&, const std::stop_token&)> work;

    static HandsOn createTopic(const Profile& profile, const QString& topic, int partitions, int replicas);
    static HandsOn send(const Profile& profile, const QString& topic, const QString& key, const QString& value,
                        const QString& acks);
    static HandsOn readBack(const Profile& profile, const QString& topic);
    static HandsOn setMinIsr(const Profile& profile, const QString& topic, int minIsr);
    static HandsOn electPreferred(const Profile& profile, const QString& topic, int partitions);

    /// Looks at the cluster afresh, then does it.
    Result<QString> run(const Cluster& cluster, const std::stop_token& stop) const;
};

} // namespace bd
