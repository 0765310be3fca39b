#pragma once

#include "core/faults/host_survey.h"

namespace bd {

/// The faults that other consoles hold on a cluster.
///
/// Asking means logging in to every host, which nobody expects of a window that only watches. So the hosts are asked
/// when a node gets into trouble or another console on this machine begins a fault, and then until the faults are over.
class OtherFaults {
public:
    OtherFaults(const Cluster& cluster, ShellFactory& shells)
        : m_cluster(cluster.profile.name), m_hosts(cluster, shells) {}

    /// `own` has the ids of this console's faults, and the nodes that they explain. It says whether there is a fault
    /// to show, or just was.
    bool update(const RoleSnapshot& roles, const QStringList& own, const QList<int>& explained);
    const QList<WardenReport>& faults() const { return m_faults; }

private:
    QString m_cluster;
    HostSurvey m_hosts;
    QStringList m_signs;
    QList<WardenReport> m_faults;
    Instant m_nextLook;
};

} // namespace bd
