#pragma once

#include "core/analysis/readiness.h"
#include "core/model/broker_view.h"
#include "core/model/records.h"

#include <functional>
#include <stop_token>

namespace bd {

/// What a run knows of the cluster. Looking changes nothing. Only `open` and `survey` block.
class ClusterView {
public:
    // These two are called on other threads.
    using RolesListener = std::function<void(const RoleSnapshot&, Instant)>;
    using LogListener = std::function<void(LogEnds, Instant)>;

    virtual ~ClusterView() = default;

    /// Waits for the first view of the whole cluster, and reads the settings that a prediction needs.
    virtual Result<RoleSnapshot> open(const std::stop_token& stop) = 0;
    virtual Result<Survey> survey(const std::stop_token& stop) const = 0;

    /// Starts to follow the run's own topic and groups closely. The listener gets only those.
    virtual void follow(const QString& topic, const QStringList& groups, const RolesListener& listener) = 0;
    /// Starts to ask that topic's replicas where their logs end. Call it again when they may have moved.
    virtual void followLogs(const QString& topic, const LogListener& listener) = 0;
    virtual void stopFollowing() = 0;

    /// The whole cluster, with what is followed closely laid over it.
    virtual RoleSnapshot roles() const = 0;
    /// What is followed closely, as the listener gets it.
    virtual RoleSnapshot ownRoles() const = 0;
    virtual NodeReplies replies() const = 0;
    /// What keeps us from seeing more, where that is ours to fix.
    virtual QList<Error> obstacles() const = 0;
    /// When a broker last confirmed the roles.
    virtual Instant confirmed() const = 0;
    /// The time between two looks at the whole cluster.
    virtual Duration interval() const = 0;

    /// Reads min ISR again, in the background. Until that succeeds, the earlier values stand.
    virtual void refreshMinIsr() = 0;
    virtual bool refreshing() const = 0;
    virtual MinIsr minIsr() const = 0;
    virtual BrokerTimeouts timeouts() const = 0;
};

} // namespace bd
