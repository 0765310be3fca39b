#pragma once

#include "core/analysis/recovery.h"
#include "core/run/fault_batch.h"
#include "core/run/run_apps.h"
#include "core/run/run_context.h"

#include <list>

namespace bd {

/// All the faults of a run, from the request to recovery. Nothing here blocks. It belongs to the runner's thread, but
/// for `healAll`.
class FaultTracker {
public:
    FaultTracker(RunContext& run, RunApps& apps);
    TargetScope scope() const;
    Result<QList<int>> resolve(const QList<Target>& targets) const;

    /// Logs in to all hosts, so that what must be asked of the operator is asked before the clock runs.
    void askHosts() { m_hosts.ask(m_view.roles()); }
    bool hostsAnswered() const { return m_hosts.answered(m_view.roles()); }

    /// Starts to prepare a request, in place of any that was not fired.
    Result<> prepare(const FaultRequest& request);
    /// The proposal, the first time that it is asked for after it has become ready.
    std::optional<Result<Proposal>> takeProposal();
    bool preparing() const { return m_pending != nullptr; }
    void withdraw() { m_pending.reset(); }
    /// Whether that is the proposal that waits for an answer.
    bool proposes(const QString& id) const { return m_pending && m_proposed && m_pending->id() == id; }
    /// Looks at the cluster once more, records the intent, and fires. Returns the faults' ids.
    Result<QStringList> fire(const Consent& consent);

    /// A fault on applications needs no host and no prediction. Returns the faults' ids.
    Result<QStringList> fireAtApps(const FaultRequest& request) { return m_apps.fire(request); }

    void heal(const QString& id);
    /// Refuses to make a fault longer than its prediction holds for.
    Result<> extend(const QString& id, Duration more);
    /// May be called from any thread, and goes straight to the hosts.
    void healAll();
    /// Keeps the leases up if `heartbeat`, and notices recovery.
    void tick(bool heartbeat);
    /// Records what is still being observed, and leaves any fault that is still open to its host.
    void close();

    /// Whether nothing more is to be heard of this fault's undo, for better or worse.
    bool settled(const FaultRecord& fault) const;
    /// The healed faults whose nodes should recover and have not yet, with how far they are.
    QMap<QString, Recovery> recovering() const;
    /// The healed faults whose recovery cannot be judged yet, because followers may still have to reconnect.
    QStringList reconnecting() const;

    /// Whether the node led this partition when a fault was injected into it.
    bool ledBeforeFault(const PartitionRef& partition, int node) const;

private:
    struct Fired {
        std::unique_ptr<FaultBatch> batch;
        QList<FaultPlan> plans;
        RoleSnapshot before;
        std::optional<Impact> observing;
        std::vector<std::pair<Duration, Impact>> lately; ///< What `observing` was before each look of the last seconds.
    };

    QList<Damage> activeDamage() const;
    Result<Proposal> propose(const FaultBatch& batch, const RoleSnapshot& roles) const;
    FaultAgent* agent(const QString& id) const;
    void observe(Fired& fired, const RoleSnapshot& roles, bool last);

    RunContext& m_run;
    RunApps& m_apps;
    ClusterView& m_view;
    Recorder& m_recorder;

    HostSurvey m_hosts;
    std::optional<Instant> m_hostsAsked; ///< Since the pending faults were reserved.
    std::unique_ptr<FaultBatch> m_pending;
    Instant m_prepared;
    bool m_proposed = false;
    std::mutex m_firedMutex; ///< Held to change the list, and to read it from another thread.
    std::list<Fired> m_fired;
    QMap<QString, Instant> m_healedAt; ///< Or, if later, when its followers had reconnected.
    QMap<QString, Duration> m_extensions;
    Instant m_nextLook;
};

} // namespace bd
