#include "core/kafka/cluster_admin.h"

#include "core/kafka/admin.h"
#include "core/kafka/log_reader.h"

namespace bd {
namespace {

class RealClusterAdmin : public ClusterAdmin {
public:
    RealClusterAdmin(Cluster cluster, std::shared_ptr<const ClusterView> view)
        : m_cluster(std::move(cluster)), m_view(std::move(view)) {}

    Result<> createTopic(const QString& name, const QList<QList<int>>& replicas, const Settings& config) override {
        return admin().createTopic(name, replicas, config);
    }
    Result<> changeTopic(const QString& name, const Settings& config, const std::stop_token& stop) override {
        return admin(stop).changeTopic(name, config);
    }
    Result<> deleteTopic(const QString& name) override { return admin().deleteTopic(name); }
    Result<> requireProbeRights(const QString& topic) override { return admin().requireProbeRights(topic); }
    Result<> setGroupOffsets(const QString& group, const QString& topic, const QMap<int, qint64>& offsets) override {
        return admin().setGroupOffsets(group, topic, offsets);
    }
    Result<> deleteGroups(const QStringList& groups) override { return admin().deleteGroups(groups); }
    Result<int> electPreferredLeaders(const QList<PartitionRef>& partitions, const std::stop_token& stop) override {
        return admin(stop).electPreferredLeaders(partitions);
    }
    Result<> reassign(const RepairPlan& plan, const std::stop_token& stop) override {
        return admin(stop).reassign(plan);
    }
    Result<QList<LogExtent>> readLog(const TopicSpec& topic, const ReadScope& scope,
                                     const std::function<void(LogBatch)>& sink, const std::stop_token& stop) override {
        return bd::readLog(m_cluster, topic, scope, sink, stop);
    }

private:
    Admin admin(const std::stop_token& stop = {}) const { return {m_cluster, m_view->roles(), stop}; }

    Cluster m_cluster;
    std::shared_ptr<const ClusterView> m_view;
};

} // namespace

std::shared_ptr<ClusterAdmin> makeClusterAdmin(Cluster cluster, std::shared_ptr<const ClusterView> view) {
    return std::make_shared<RealClusterAdmin>(std::move(cluster), std::move(view));
}

} // namespace bd
