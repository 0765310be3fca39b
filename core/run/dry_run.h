#pragma once

#include "core/run/runner.h"

namespace bd {

/// What one fault of a drill would do.
struct DryRunFault {
    FaultRequest request;
    Result<Proposal> proposal;
    Result<> admitted; ///< The guard's answer.
};

struct DryRun {
    QString topic;
    Script script;
    QList<DryRunFault> faults;
};

/// Goes through a drill without changing anything. It inspects the hosts, and imagines the rest: the drill's topic as
/// it would be placed, and the roles as each fault is predicted to leave them.
Result<DryRun> dryRun(const Cluster& cluster, const Drill& drill, const Consent& consent, ShellFactory& shells);

} // namespace bd
