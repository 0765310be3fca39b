#pragma once

#include "core/kafka/log_watch.h"
#include "core/probes/request_search.h"
#include "core/probes/watch_probe.h"
#include "core/run/fault_tracker.h"
#include "core/run/probe_set.h"
#include "core/run/run_layout.h"
#include "core/run/runner.h"
#include "core/steps/step.h"
#include "core/streams/stream_workload.h"

#include <future>

namespace bd {

/// The inside of a Runner: one run from set-up to the closed file, as straight-line code on one thread.
///
/// That thread never blocks on the network. Wherever the run must wait, `waitFor` serves the mailbox meanwhile, through
/// which the observer, the probes, the hosts and the operator all speak. So one thread alone changes the run's state.
/// Faults and waiting are in conductor.cpp, the steps that work on topics in conductor_topic.cpp, going from step to
/// step in conductor_guide.cpp, the application's part in conductor_application.cpp, a recovery drill's in
/// conductor_streams.cpp, and how a run begins and ends in conductor_course.cpp.
class Conductor : private StepActions {
public:
    /// In rising order.
    enum class StopLevel { None, Finish, Cancel, Abort };

    Conductor(Cluster cluster, Drill drill, RunOptions options, ShellFactory& shells, RunListener listener);
    void perform();

    // From any thread:
    void post(const std::function<void(Conductor&)>& work);
    void end(StopLevel level);
    void heartbeat() { m_lastHeartbeat = Clock::now(); }
    Duration viewAge() const { return between(m_watch.confirmed(), Clock::now()); }
    FaultTracker& faults() { return m_faults; }

    // Through `post`:
    void prepare(const FaultRequest& request);
    void decide(const QString& proposal, const std::optional<Consent>& consent);
    void extend(const QString& fault, Duration more);
    void askToRestoreLeaders() { m_restoreAsked = true; }
    void next();
    void skip();
    void setGuided(bool guided);
    void predict(int option);
    void note(const QString& text);
    void noteEarlyHealing();
    void noteIntervention(const QString& text);

private:
    void say(const QString& text) override;
    Result<> wait(Duration length) override;
    Result<> inject(const FaultRequest& request) override;
    Result<> heal(const QList<Target>& targets) override;
    Result<> awaitRecovery(Duration timeout) override;
    Result<> restoreLeaders() override;
    Result<> await(const Condition& condition, Duration timeout) override;
    Result<> place(const Placing& placing) override;
    Result<> changeTopic(const Settings& config) override;
    Result<> readBack() override;
    Result<> observe(const std::function<Result<Observed>(const StepContext&)>& work) override;

    Result<> setUp();
    Result<> prepareTopic(const RoleSnapshot& roles);
    Result<> checkClusterIsMeant() const;
    Result<> prepareStreams(const RoleSnapshot& roles);
    Result<> connectProbes();
    Result<> prepareApplication(const RoleSnapshot& roles);
    void startWatches();
    void applyStopRules();
    /// Records which of that probe's requests are in the application's topic.
    Result<RequestSearch::Unreadable> findRequests(int producer);
    /// Until when the probes may take to work on every partition.
    Duration baselineDue() const;
    /// Nothing while there is still time for that.
    std::optional<Result<>> baseline() const;
    Result<> checkTargets(const RoleSnapshot& roles) const;
    Result<> runSteps();
    Result<> runStep(int index);
    /// Waits for Next or, in a drill that runs by itself, for so long.
    Result<> gate(StepState state, Duration unguided);
    Result<> hold(const QStringList& ids, Duration length);
    Result<> moveReplicas(const RepairPlan& plan);
    void putOffsetsBack();
    Result<> obeyOperator();
    void windDown(const Result<>& outcome);
    Reconciled reconcileLog(const QMap<int, qint64>& lastOffsets);
    void tidyUp();

    Consent consentSoFar() const { return {m_drill.allow + m_options.consent.allowed, m_options.consent.clusterName}; }
    Result<Consent> obtainConsent(const Proposal& proposal);
    Result<> awaitHealing(const QStringList& ids);
    bool topicIsWhole() const;
    void enter(Phase phase);
    void progress(const QString& sentence);
    void serve(Instant until);
    /// Says whether the condition came true. It is an error if the run is being cut short, or its file has failed.
    Result<bool> waitFor(const std::function<bool()>& condition, Duration timeout);
    /// Does blocking work on another thread, and serves the mailbox until it is done.
    template <class Work>
    auto offload(Work work) {
        auto result = std::async(std::launch::async, std::move(work));
        while (result.wait_for(0s) != std::future_status::ready)
            serve(Clock::now() + 10ms);
        serve(Clock::now());
        return result.get();
    }

    const Cluster m_cluster;
    const Drill m_drill;
    const RunOptions m_options;
    const RunListener m_listener;
    ShellFactory& m_shells;

    Mailbox m_mailbox;
    Recorder m_recorder;
    ClusterWatch m_watch;
    FaultTracker m_faults;
    ProbeSet m_probes;
    std::optional<LogWatch> m_logs;
    std::optional<StreamWorkload> m_streams;
    RunLayout m_layout;
    QMap<int, QList<int>> m_offsetsBefore; ///< The replicas that steps have moved the offsets topic's partitions from.

    std::vector<std::unique_ptr<WatchProbe>> m_watches;
    std::map<int, RequestSearch> m_requestSearches; ///< By producer.
    Instant m_nextRules;
    bool m_stopped = false;

    std::optional<int> m_step;
    bool m_guided = m_options.guided;
    bool m_atGate = false;
    bool m_nextAsked = false;
    bool m_skipAsked = false;
    std::stop_source m_stepStop; ///< For a step's blocking work: asked when it is skipped, or the run is ended.
    QStringList m_topicsMade;
    bool m_groupsMade = false;
    bool m_windingDown = false;
    bool m_restoreAsked = false;
    std::optional<std::optional<Consent>> m_decision;
    QString m_progress;
    Instant m_served;

    std::atomic<StopLevel> m_stopLevel = StopLevel::None;
    std::atomic<Instant> m_lastHeartbeat{Clock::now()};
    std::stop_source m_stop; ///< For blocking work: asked when the run is aborted, or ended before it has begun.
};

} // namespace bd
