#pragma once

#include "core/analysis/harm.h"
#include "core/kafka/observer.h"
#include "ui/style/background.h"

namespace bd {

/// A cluster while no run records it: its roles, and the outages since the window began to watch.
class LiveCluster {
public:
    explicit LiveCluster(const Cluster& cluster) : m_cluster(cluster), m_observer(cluster, {.interval = 1s}) {}

    /// Takes in what the observer has heard since the last call, and says whether the roles have changed.
    bool update();

    Observer& observer() { return m_observer; }
    const RoleSnapshot& roles() const { return m_roles; }
    std::vector<Harm> harms() const { return findHarm(m_record, between(m_began, Clock::now())); }

private:
    void readMinIsr();

    const Cluster m_cluster;
    const Instant m_began = Clock::now();
    Observer m_observer;
    RoleSnapshot m_roles;
    Duration m_changed{}; ///< When the roles last did.
    ClusterRecord m_record;
    QSet<int> m_answered;
    QStringList m_weak;              ///< The topics that have a replica out of sync.
    QHash<QString, Instant> m_asked; ///< By topic, when its min ISR was last asked for.
    Background m_reading;
};

} // namespace bd
