#pragma once

#include "core/drill/drill.h"
#include "core/run/run_adapters.h"
#include "core/run/run_listener.h"

#include <thread>

namespace bd {

class RunSequence;

struct RunOptions {
    QString path; ///< Of the run file, which must not exist.
    bool keepTopic = false;
    bool restoreLeaders =
        false;              ///< At the end, give the partitions that the faults moved their preferred leaders back.
    bool assumeYes = false; ///< Fire a drill's faults without proposing them first.
    Consent consent;        ///< Given ahead of time, besides the drill's own `allow`.
    bool programsConfirmed =
        false;                ///< The operator has seen the commands that the drill runs on this machine, and agreed.
    bool asksConsent = false; ///< A fault that the consent so far does not cover is proposed, and not refused.
    bool guided = false;      ///< Steps that change something wait for `next`, and faults hold until it.
    Duration pace{};          ///< Otherwise, how long to stay before such a step.
    bool needsHeartbeats = false; ///< Leases are renewed only while `heartbeat` is being called.
};

/// Carries out one drill on a thread of its own, for the window and the command line alike. All methods may be called
/// from any thread and return at once. However a run ends, it ends by healing.
class Runner {
public:
    Runner(RunAdapters adapters, Drill drill, RunOptions options, RunListener listener);
    /// Aborts, and waits for the end.
    ~Runner();

    /// In a manual run: prepares a fault, and answers with `proposed` or `problem`.
    void propose(const FaultRequest& request);
    /// Fires the proposal with that id, or with no consent drops it. One that has been replaced is ignored.
    void decide(const QString& proposal, const std::optional<Consent>& consent);
    void heal(const QString& fault);
    void healAll();
    void extend(const QString& fault, Duration more);
    void restoreLeaders();

    void note(const QString& text);
    /// Notes a change that the operator has made to the run's groups, which takes a drill off its course.
    void noteIntervention(const QString& text);

    // In a drill with steps:
    /// Goes on, if the drill is waiting for that.
    void next();
    /// Leaves out the step that is next, or stops waiting for the one that runs.
    void skip();
    /// Pauses a drill that runs by itself, or lets a guided one run.
    void setGuided(bool guided);
    /// Answers the drill's question, and goes on.
    void predict(int option);

    /// Ends a manual run.
    void finish();
    /// Skips the remaining steps, then heals, awaits recovery and reconciles as always.
    void cancel();
    /// Cancels, and waits only for the hosts to begin their undo.
    void abort();

    /// Tells the runner that whoever could click "heal" is not frozen.
    void heartbeat();
    /// How long ago a broker last confirmed the roles.
    Duration viewAge() const;

private:
    std::unique_ptr<RunSequence> m_run;
    std::jthread m_thread;
};

/// A new name in the user's folder of runs.
Result<QString> defaultRunPath(const QString& title);

} // namespace bd
