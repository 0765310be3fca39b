#pragma once

#include "core/faults/fault_agent.h"
#include "core/faults/host_survey.h"
#include "core/run/run_listener.h"

#include <map>

namespace bd {

/// The faults that one request makes, one for each node that it targets. They are planned side by side, judged as one
/// and fired together.
class FaultBatch {
public:
    using Changed = std::function<void(FaultChanged, Instant)>;

    /// Starts to inspect the hosts, and to reserve the faults there. `changed` is called on the agents' threads; with
    /// none, the faults are only planned.
    static Result<std::unique_ptr<FaultBatch>> prepare(const FaultRequest& request, const RoleSnapshot& roles,
                                                       const TargetScope& scope, const Cluster& cluster,
                                                       ShellFactory& shells, const BrokerTimeouts& timeouts,
                                                       const Changed& changed,
                                                       Scheduler& scheduler = systemScheduler());

    bool planned() const;
    /// Once it is planned: the plans with their predicted harm, or why some node cannot take the fault.
    /// `active` is the damage of this run's own faults.
    Result<Proposal> propose(const RoleSnapshot& roles, const MinIsr& minIsr, QList<Damage> active,
                             const FaultsOnHosts& others) const;

    const QString& id() const { return m_id; }
    const FaultRequest& request() const { return m_request; }
    const QList<int>& nodes() const { return m_nodes; }
    /// By fault id.
    const std::map<QString, std::unique_ptr<FaultAgent>>& agents() const { return m_agents; }

private:
    QString m_id;
    FaultRequest m_request;
    TargetScope m_scope;
    Profile m_profile;
    BrokerTimeouts m_timeouts;
    QList<int> m_nodes;
    mutable std::mutex m_mutex;
    std::map<int, Result<FaultPlan>> m_plans;
    std::map<QString, std::unique_ptr<FaultAgent>> m_agents;
};

} // namespace bd
