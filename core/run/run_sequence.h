#pragma once

#include "core/run/step_runner.h"

namespace bd {

/// The course of every run: set up, carry out the steps or the operator's orders, then heal, await recovery, reconcile
/// and tidy up. It owns the run's parts.
class RunSequence {
public:
    RunSequence(RunAdapters adapters, Drill drill, RunOptions options, RunListener listener);

    /// On the run's thread.
    void perform();

    // From any thread:
    void post(std::function<void()> work) { m_run.loop.post(std::move(work)); }
    void stop(StopLevel level);
    void heartbeat() { m_lastHeartbeat = m_run.loop.now(); }
    Duration viewAge() const { return between(m_run.view().confirmed(), m_run.loop.now()); }

    // Through `post`:
    Guide& guide() { return m_guide; }
    FaultTracker& faults() { return m_faults; }
    void propose(const FaultRequest& request);
    void decide(const QString& proposal, const std::optional<Consent>& consent);
    void extend(const QString& fault, Duration more);
    void askToRestoreLeaders() { m_restoreAsked = true; }

private:
    Result<> setUp();
    Result<> requireClusterConfirmed() const;
    Result<> requireApplicationConfirmed() const;
    void chooseApplicationsClient();
    Result<> connectProbes();
    void begin(const Survey& survey);
    Result<> runSteps();
    Result<> obeyOperator();
    void recordCluster(Instant at);
    void tick();
    void applyStopRules();
    void windDown(const Result<>& outcome);
    Result<> healAndRecover();
    void tellIfFailed(const Result<>& outcome) const;

    RunContext m_run;
    Guide m_guide{m_run};
    RunApps m_apps{m_run};
    FaultTracker m_faults{m_run, m_apps};
    FaultSteps m_faultSteps{m_run, m_faults, m_guide};
    RunTopics m_topics{m_run};
    ReplicaMover m_mover{m_run, m_faults};
    RunProbes m_probes{m_run};
    Reconciler m_reconciler{m_run, m_probes};
    std::optional<StepRunner> m_steps;
    QList<Translatable> m_unknowns;
    Instant m_nextStopRules;
    Instant m_nextClusterLook;
    bool m_restoreAsked = false;
    std::atomic<Instant> m_lastHeartbeat{m_run.loop.now()};
};

} // namespace bd
