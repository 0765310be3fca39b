#pragma once

#include "core/base/error.h"
#include "core/model/impact.h"

namespace bd {

struct RollScope {
    bool brokersOnly = false;
    bool byZone = false;
};

/// The nodes that are stopped together, in turn: brokers, then standby controllers, and the active controller last.
Result<QList<QList<int>>> rollOrder(const RoleSnapshot& roles, RollScope scope);

/// Refuses, naming the topics, if some turn does harm even with every replica in sync, and that harm is not `allowed`.
Result<> requireSafeRoll(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<QList<int>>& order,
                         const QStringList& allowed);

/// Whether stopping these nodes now does no more harm than it would with every replica in sync.
bool isReadyForTurn(const RoleSnapshot& roles, const MinIsr& minIsr, const QList<int>& nodes);

} // namespace bd
