#pragma once

#include "core/kafka/cluster_view.h"
#include "core/kafka/log_extents.h"
#include "core/model/repair_plan.h"

namespace bd {

/// What a run asks of the cluster, beyond looking. Each method blocks, and is as `Admin`'s of that name.
class ClusterAdmin {
public:
    virtual ~ClusterAdmin() = default;

    virtual Result<> createTopic(const QString& name, const QList<QList<int>>& replicas, const Settings& config) = 0;
    virtual Result<> changeTopic(const QString& name, const Settings& config, const std::stop_token& stop) = 0;
    virtual Result<> deleteTopic(const QString& name) = 0;
    virtual Result<> requireProbeRights(const QString& topic) = 0;
    virtual Result<> setGroupOffsets(const QString& group, const QString& topic, const QMap<int, qint64>& offsets) = 0;
    virtual Result<> deleteGroups(const QStringList& groups) = 0;
    virtual Result<int> electPreferredLeaders(const QList<PartitionRef>& partitions, const std::stop_token& stop) = 0;
    virtual Result<> reassign(const RepairPlan& plan, const std::stop_token& stop) = 0;
    /// As the function in log_reader.h.
    virtual Result<QList<LogExtent>> readLog(const TopicSpec& topic, const ReadScope& scope,
                                             const std::function<void(LogBatch)>& sink,
                                             const std::stop_token& stop) = 0;
};

/// For a real cluster. The view tells it which broker is fit to be asked.
std::shared_ptr<ClusterAdmin> makeClusterAdmin(Cluster cluster, std::shared_ptr<const ClusterView> view);

} // namespace bd
