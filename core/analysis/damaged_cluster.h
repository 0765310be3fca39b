#pragma once

#include "core/model/impact.h"

#include <QSet>

namespace bd {

/// Plays Kafka's own rules on a role snapshot.
///
/// A quorum stands if some voter can be fetched from by a majority. A broker is fenced if it cannot send heartbeats to
/// that voter. A fenced leader gives way to the first replica that is still in sync, and a follower that cannot fetch
/// from its leader leaves the ISR. Without a controller nothing is decided: a dead leader stays leader, and a dead
/// follower stays in the ISR and holds up acks=all.
class DamagedCluster {
public:
    struct Partition : PartitionRoles {
        bool stalled = false;
    };

    /// One for each node that could be the controller after the damage, the likeliest first. The roles may show effects
    /// of the `earlier` damage, and none of the `added`.
    static std::vector<DamagedCluster> outcomes(const RoleSnapshot& roles, const QList<Damage>& earlier,
                                                const QList<Damage>& added = {});

    bool quorumLost() const { return m_quorumLost; }
    int controller() const { return m_controller; }
    bool isFenced(int node) const { return m_fenced.contains(node); }
    bool servesClients(int node) const { return !m_clientsCut.contains(node); }
    /// The leader that works, and the replicas that keep up with it.
    Partition settle(const PartitionRoles& partition) const;

private:
    DamagedCluster(const RoleSnapshot& roles, const QList<Damage>& damage);

    bool connects(int from, int to, bool toControllerPort) const;
    QList<int> possibleControllers(const RoleSnapshot& roles, const QList<Damage>& earlier) const;

    QList<Damage> m_damage;
    bool m_zookeeper = false;
    QSet<int> m_down;
    QSet<int> m_clientsCut;
    QSet<int> m_fenced;
    int m_controller = noNode;
    bool m_quorumLost = false;
};

} // namespace bd
