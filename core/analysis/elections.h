#pragma once

#include "core/analysis/run_model.h"
#include "core/model/figure.h"

namespace bd {

/// A role that changes hands: the controller, one partition's leader, or one group's coordinator.
struct Role {
    enum class Kind { Controller, Leader, Coordinator };

    Kind kind = Kind::Controller;
    int partition = 0;
    QString group;

    int holder(const RoleSnapshot& roles, const QString& topic) const;
    bool operator==(const Role&) const = default;
};

struct Election {
    enum class Cause {
        Fault,
        Preferred, ///< The preferred leader took its partition back, which no fault is blamed for.
        Other,
    };

    Role role;
    int from = noNode;
    int to = noNode; ///< noNode while the role is vacant; the gap is then a lower bound.
    Duration at{};
    Cause cause = Cause::Other;
    QString fault;
    /// From the fault to the new holder. Nothing if there was no fault, or if we could not have seen it happen on time.
    std::optional<Duration> gap;
};

Figure electionGap(const Election& election);

/// The roles that a run follows.
std::vector<Role> rolesOf(const RunModel& model);

/// Every change of hands, in order of time.
std::vector<Election> findElections(const RunModel& model);

/// The roles that the fault's node held when it was applied.
std::vector<Role> rolesHit(const RunModel& model, const FaultRecord& fault);

} // namespace bd
