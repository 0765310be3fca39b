#include "tests/support/manual_run.h"

#include "core/run/run_layout.h"

namespace bd::test {

ManualRun::ManualRun(const Cluster& cluster, const Drill& drill)
    : runner(liveAdapters(cluster, m_shells), drill, {.path = scratchPath(randomId() + ".drill")},
             {.event = [this](const Event& event) { m_mailbox.post([this, event] { model.apply(event); }); },
              .traffic = [this](const TrafficSummary& batch) { m_mailbox.post([this, batch] { model.apply(batch); }); },
              .proposed = [this](const Proposal& made) { m_mailbox.post([this, made] { m_proposal = made; }); },
              .problem = [this](const Error& error) { m_mailbox.post([this, error] { problem = error; }); },
              .finished = [this](const Result<>&) { m_mailbox.post([this] { m_finished = true; }); }}) {
    until([this] { return !model.events.empty() || m_finished; });
}

bool ManualRun::until(const std::function<bool()>& condition, Duration timeout) {
    for (const Instant deadline = Clock::now() + timeout; !condition(); m_mailbox.serve(Clock::now() + 50ms)) {
        if (Clock::now() > deadline)
            return false;
    }
    return true;
}

Result<Proposal> ManualRun::propose(const FaultRequest& request) {
    m_proposal.reset();
    problem.reset();
    runner.propose(request);
    until([this] { return m_proposal || problem; });
    if (!m_proposal)
        return Failure(problem.value_or(Error{.cause = "Nothing was proposed."}));
    return *m_proposal;
}

Result<FaultRecord> ManualRun::inject(const FaultRequest& request) {
    BD_TRY(proposal, propose(request));
    runner.decide(proposal.id, Consent{harmNames()});
    const auto fault = [&] { return model.fault(proposal.id) ? *model.fault(proposal.id) : FaultRecord(); };
    until([&] { return fault().applied || fault().failed || problem; });
    if (!fault().applied)
        return Failure(problem.value_or(Error{.cause = "It was not applied. " + fault().detail}));
    return fault();
}

bool ManualRun::healAndRecover() {
    runner.healAll();
    const auto over = [](const FaultRecord& fault) { return fault.recovered || (fault.healed && !fault.applied); };
    return until([&] { return std::ranges::all_of(model.faults, over); }, 3min);
}

bool ManualRun::finish() {
    runner.finish();
    return until([this] { return m_finished; });
}

} // namespace bd::test
