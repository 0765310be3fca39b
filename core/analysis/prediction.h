#pragma once

#include "core/model/impact.h"

namespace bd {

/// What `added` will do beyond what the `active` faults do anyway.
Impact predictImpact(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<Damage>& active,
                     const QList<Damage>& added);

/// What moving a topic's partitions to these replicas will do while the new ones catch up.
Impact predictReassignment(const RoleSnapshot& roles, const MinIsr& minIsr, const QString& topic,
                           const QMap<int, QList<int>>& replicas);

/// The roles once the cluster has reacted to the damage.
RoleSnapshot rolesAfter(const RoleSnapshot& roles, const QList<Damage>& damage);

/// Adds to `seen` what differs between the roles before a fault on `nodes` and the roles now.
void observeImpact(Impact& seen, const RoleSnapshot& before, const RoleSnapshot& now, const MinIsr& minIsr,
                   const QList<int>& nodes, bool faultHolds);

} // namespace bd
