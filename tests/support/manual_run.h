#pragma once

#include "core/base/mailbox.h"
#include "core/run/runner.h"
#include "tests/support/rig.h"
#include "tests/support/ssh_shells.h"

namespace bd::test {

/// A manual run on the lab, driven as the window drives it.
class ManualRun {
public:
    ManualRun(const Cluster& cluster, const Drill& drill);

    /// Takes in what the runner tells, until the condition holds.
    bool until(const std::function<bool()>& condition, Duration timeout = 90s);
    Result<Proposal> propose(const FaultRequest& request);
    /// Proposes, agrees to any harm, and waits until the fault is applied.
    Result<FaultRecord> inject(const FaultRequest& request);
    bool healAndRecover();
    bool finish();

    RunModel model;
    std::optional<Error> problem;

private:
    ScriptedPrompter m_prompter;
    SshShells m_shells{m_prompter};
    Mailbox m_mailbox;
    std::optional<Proposal> m_proposal;
    bool m_finished = false;

public:
    Runner runner;
};

} // namespace bd::test
