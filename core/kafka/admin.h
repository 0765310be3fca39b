#pragma once

#include "core/config/cluster.h"
#include "core/model/repair_plan.h"

namespace bd {

/// Administrative requests. Each blocks until it is answered or its deadline passes.
class Admin {
public:
    /// `roles` tells which broker is fit to be asked: left to itself, librdkafka may pick a silent one.
    Admin(Cluster cluster, const RoleSnapshot& roles, std::stop_token stop = {});

    /// `replicas` lists the brokers of each partition.
    Result<> createTopic(const QString& name, const QList<QList<int>>& replicas, const Settings& config) const;
    Result<> deleteTopic(const QString& name) const;
    Result<> deleteGroups(const QStringList& groups) const;
    /// Refuses, naming the ACL, unless this user may write to the topic and read it.
    Result<> requireProbeRights(const QString& topic) const;
    /// Refuses, saying why, unless it can be shown that no ACL hides a topic from this user.
    Result<> requireAllTopicsVisible() const;
    /// Sets where an empty group will start to read each partition.
    Result<> setGroupOffsets(const QString& group, const QString& topic, const QMap<int, qint64>& offsets) const;

    /// By topic. Those that may not be described are left out.
    Result<QMap<QString, Settings>> topicSettings(const QStringList& topics) const;
    Result<> changeTopic(const QString& topic, const Settings& config) const;
    /// Of that broker, or of any.
    Result<Settings> brokerSettings(int broker = noNode) const;
    Result<MinIsr> minIsr(const QList<TopicRoles>& topics) const;

    /// Returns how many of the partitions have their preferred leader afterwards.
    Result<int> electPreferredLeaders(const QList<PartitionRef>& partitions) const;
    Result<QList<PartitionRef>> reassignments() const;
    /// Returns once the controller has taken the plan; the copying goes on.
    Result<> reassign(const RepairPlan& plan) const;
    Result<> setScramPassword(const QString& user, const QString& password) const;

private:
    Result<QMap<QString, Settings>> settingsOf(int broker, const QStringList& topics) const;
    /// A topic's name for each ACL on topics; nothing if the cluster has no authorizer.
    Result<std::optional<QStringList>> namesUnderAcls() const;
    Result<QByteArray> call(const struct WireRequest& request) const;

    Cluster m_cluster;
    std::stop_token m_stop;
    int m_broker = noNode;
};

/// The refusal to set the offsets of a group that has members.
Failure activeGroup(const QString& group);

} // namespace bd
