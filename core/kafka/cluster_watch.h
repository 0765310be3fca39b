#pragma once

#include "core/kafka/cluster_view.h"
#include "core/kafka/log_watch.h"
#include "core/kafka/observer.h"

#include <atomic>

namespace bd {

/// Polls a real cluster: the run's own topic ten times a second, and every topic at a gentler pace, for predicting and
/// recording harm, and for judging recovery.
class ClusterWatch : public ClusterView {
public:
    explicit ClusterWatch(Cluster cluster);

    Result<RoleSnapshot> open(const std::stop_token& stop) override;
    Result<Survey> survey(const std::stop_token& stop) const override;
    void follow(const QString& topic, const QStringList& groups, const RolesListener& listener) override;
    void followLogs(const QString& topic, const LogListener& listener) override;
    void stopFollowing() override;
    RoleSnapshot roles() const override;
    RoleSnapshot ownRoles() const override;
    NodeReplies replies() const override { return m_survey.replies(); }
    QList<Error> obstacles() const override;
    Instant confirmed() const override;
    Duration interval() const override { return m_survey.interval(); }
    void refreshMinIsr() override;
    bool refreshing() const override { return m_refreshing; }
    MinIsr minIsr() const override;
    BrokerTimeouts timeouts() const override { return m_timeouts; }

private:
    void readMinIsr();

    Cluster m_cluster;
    Observer m_survey;
    mutable std::mutex m_mutex;
    std::unique_ptr<Observer> m_close;
    std::optional<LogWatch> m_logs;
    MinIsr m_minIsr;
    BrokerTimeouts m_timeouts;
    /// Why this user may not see every topic. It is asked again unless it is the brokers' own answer.
    Result<> m_allVisible = unavailable({});
    std::atomic<bool> m_refreshing = false;
    std::jthread m_refresher;
};

} // namespace bd
