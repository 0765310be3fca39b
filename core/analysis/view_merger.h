#pragma once

#include "core/model/broker_view.h"
#include "core/model/profile.h"

namespace bd {

/// Makes one role snapshot out of what the nodes say.
///
/// Brokers disagree: each answers from its own copy of the metadata, and one that is cut off goes on answering with the
/// world as it last saw it, itself still the leader. Mixing their answers would show states that never existed, so the
/// merger takes all partitions from one broker, the source, and ranks the candidates by, in this order:
///
/// 1. leader epochs, which only ever rise;
/// 2. how many of its peers no longer list it, since an ISR change raises no epoch;
/// 3. whether it is still answering on time;
/// 4. being the source already, so that two equally good views never alternate.
class ViewMerger {
public:
    /// A view older than the newest by more than `lag` counts as not on time.
    ViewMerger(const Profile& profile, Duration lag);

    /// `groups` are shown besides those that the brokers list.
    RoleSnapshot merge(const NodeReplies& replies, const QStringList& groups);
    /// The broker that the last snapshot came from.
    int source() const { return m_source; }

private:
    void chooseSource(const NodeReplies& replies);
    void mergeQuorum(const NodeReplies& replies, RoleSnapshot& snapshot);
    void mergeNodes(const NodeReplies& replies, const BrokerView* view, RoleSnapshot& snapshot);

    Duration m_lag;
    QMap<QString, TopicRoles> m_scanned; ///< Those whose replicas are in `m_nodes` already.
    int m_source = noNode;
    QString m_clusterId;
    int m_controllerEpoch = 0;
    QMap<int, NodeRoles> m_nodes; ///< Every node ever seen: a fenced broker leaves the cluster's list, not the map.
    QList<int> m_declaredControllers;
};

} // namespace bd
