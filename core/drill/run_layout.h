#pragma once

#include "core/base/error.h"
#include "core/cluster/target.h"
#include "core/drill/workload.h"

namespace bd {

/// A workload fitted to a cluster: named, sized, and placed on brokers.
struct RunLayout {
    Workload workload;
    QList<QList<int>> replicas; ///< By partition, the leader first.

    /// Leaders go round the live brokers, and followers to other zones where there are any.
    static Result<RunLayout> fit(Workload workload, const RoleSnapshot& roles);
    /// The roles as they will be once the topic is made and its consumers have joined.
    RoleSnapshot imagine(RoleSnapshot roles) const;
    QStringList groups() const;
    TargetScope scope() const;
    /// As it goes into the journal: with the probes' whole settings, less their secrets.
    Workload recorded() const;
};

/// Eight random hexadecimal digits.
QString randomId();

} // namespace bd
