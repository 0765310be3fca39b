#pragma once

#include "core/run/fault_tracker.h"
#include "core/run/guide.h"

namespace bd {

/// Injecting, healing and awaiting recovery, each from start to end. The tracker knows where every fault stands; this
/// does the waiting.
class FaultSteps {
public:
    FaultSteps(RunContext& run, FaultTracker& faults, Guide& guide) : m_run(run), m_faults(faults), m_guide(guide) {}

    /// A target that can never be right, or a login that does not work, is better found before anything is changed.
    /// And what a login must ask of the operator is then asked before the clock runs.
    Result<> checkTargets(const RoleSnapshot& roles);

    // As `StepActions` describes them.
    Result<> inject(const FaultRequest& written);
    Result<> heal(const QList<Target>& targets);
    Result<> awaitRecovery(Duration timeout);

    /// The operator's answer to the proposal that `inject` has made.
    void decide(const std::optional<Consent>& consent) { m_decision = consent; }

private:
    Result<> tryLogins(const QList<Host>& hosts) const;
    /// Returns the faults' ids, and whether their effect can be verified.
    Result<std::pair<QStringList, bool>> fire(const FaultRequest& request);
    Result<Consent> obtainConsent(const Proposal& proposal);
    Result<> holdUntilNext(const QStringList& ids, Duration length);
    Result<> awaitHealing(const QStringList& ids);

    RunContext& m_run;
    FaultTracker& m_faults;
    Guide& m_guide;
    std::optional<std::optional<Consent>> m_decision;
};

} // namespace bd
