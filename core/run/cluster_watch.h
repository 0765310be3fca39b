#pragma once

#include "core/kafka/observer.h"
#include "core/model/impact.h"

#include <atomic>

namespace bd {

/// What a run knows of the cluster: its own topic ten times a second, and every topic at a gentler pace, for predicting
/// harm and judging recovery.
class ClusterWatch {
public:
    explicit ClusterWatch(Cluster cluster);

    /// Waits for the first view of the whole cluster, and reads the settings that a prediction needs.
    Result<RoleSnapshot> open(const std::stop_token& stop);
    /// Starts to follow the run's own topic and groups closely. The listener gets only those.
    void follow(const QString& topic, const QStringList& groups, const Observer::Listener& listener);
    void stopFollowing();

    /// The whole cluster, with what is followed closely laid over it.
    RoleSnapshot roles() const;
    /// What is followed closely, as the listener gets it.
    RoleSnapshot ownRoles() const;
    NodeReplies replies() const { return m_survey.replies(); }
    QList<Error> obstacles() const;
    Instant confirmed() const;

    /// Reads min ISR again, in the background. Until that succeeds, the earlier values stand.
    void refreshMinIsr();
    bool refreshing() const { return m_refreshing; }
    MinIsr minIsr() const;
    const BrokerTimeouts& timeouts() const { return m_timeouts; }

private:
    void readMinIsr();

    Cluster m_cluster;
    Observer m_survey;
    mutable std::mutex m_mutex;
    std::unique_ptr<Observer> m_close;
    MinIsr m_minIsr;
    BrokerTimeouts m_timeouts;
    /// Why this user may not see every topic. It is asked again unless it is the brokers' own answer.
    Result<> m_allVisible = unavailable({});
    std::atomic<bool> m_refreshing = false;
    std::jthread m_refresher;
};

} // namespace bd
