#pragma once

#include "core/model/target.h"

namespace bd {

/// What a `heal` step needs to know of a fault that is not yet healed.
struct HealableFault {
    QString id;
    int node = 0;
    QString target; ///< As it was aimed.
    QString name;
};

/// The ids of the faults that a `heal` step means, in a run and in a dry run alike; with no targets, all.
Result<QStringList> faultsToHeal(const QList<Target>& targets, const QList<HealableFault>& faults,
                                 const RoleSnapshot& roles, const TargetScope& scope);

} // namespace bd
