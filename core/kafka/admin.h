#pragma once

#include "core/cluster/cluster.h"
#include "core/cluster/impact.h"
#include "core/drill/workload.h"

namespace bd {

/// The administrative requests of a run, through librdkafka. Each blocks until it is answered or its deadline passes.
class Admin {
public:
    /// `roles` tells which broker is fit to be asked: left to itself, librdkafka may pick a silent one.
    Admin(Cluster cluster, const RoleSnapshot& roles);

    /// `replicas` lists the brokers of each partition.
    Result<> createTopic(const QString& name, const QList<QList<int>>& replicas, const Settings& config) const;
    Result<> deleteTopic(const QString& name) const;
    Result<> deleteGroups(const QStringList& groups) const;
    /// Topics that may not be described are left out.
    Result<MinIsr> minIsr(const QList<TopicRoles>& topics) const;
    /// What a new topic gets unless it says otherwise.
    Result<int> defaultMinIsr() const;
    /// Returns how many of the partitions have their preferred leader afterwards.
    Result<int> electPreferredLeaders(const QList<PartitionRef>& partitions) const;

private:
    class Request;

    Result<MinIsr> minIsrOf(bool brokers, const QStringList& names) const;

    Cluster m_cluster;
    int m_broker = noNode;
};

} // namespace bd
