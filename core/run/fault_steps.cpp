#include "core/run/fault_steps.h"

#include "core/analysis/reconnection.h"
#include "core/base/text.h"
#include "core/run/heal_targets.h"

namespace bd {
namespace {

/// A clean shutdown and a restart with large logs can each take minutes.
constexpr Duration healTimeout = 15min;
/// How long to keep trying a host that does not answer, or whose undo fails, before leaving the rest to it.
constexpr Duration troubleTimeout = 30s;

Translatable recoveryText(int node, const Recovery& state) {
    return !state.answers      ? fill(Text::tr("Waiting for node %1 to answer"), node)
           : !state.registered ? fill(Text::tr("Waiting for node %1 to be registered"), node)
                               : fill(Text::tr("Node %1 is back in %2 of %3 ISRs"), node, state.inSync, state.wanted);
}

} // namespace

Result<> FaultSteps::checkTargets(const RoleSnapshot& roles) {
    QMap<int, Host> hosts;
    for (const Step& step : m_run.drill.steps) {

        const auto nodes = resolveTargets(step.targets, roles, m_run.layout.scope());
        if (!nodes && nodes.error().kind == Error::Kind::BadInput)
            return Failure(nodes.error());
        for (const int node : nodes.value_or(QList<int>())) {
            if (step.fault->site != FaultKind::Site::Host)
                continue;
            BD_TRY(host, m_run.adapters.shells.hostOf(m_run.adapters.cluster.profile, *roles.node(node)));
            hosts[node] = host;
        }
    }
    for (const NodeRoles& node : m_run.drill.script.strikesAnyBroker() ? roles.nodes : QList<NodeRoles>()) {
        if (node.broker && node.up()) {
            BD_TRY(host, m_run.adapters.shells.hostOf(m_run.adapters.cluster.profile, node));
            hosts[node.id] = host;
        }
    }
    BD_CHECK(tryLogins(hosts.values()));
    if (m_run.drill.hasFaults()) {
        m_faults.askHosts();
        BD_CHECK(m_run.loop.waitFor([this] { return m_faults.hostsAnswered(); }, RunModel::maxLength));
    }
    return {};
}

Result<> FaultSteps::tryLogins(const QList<Host>& hosts) const {
    const RunAdapters& adapters = m_run.adapters;
    std::vector<Result<CommandOutput>> logins(hosts.size());
    std::vector<std::jthread> threads;
    threads.reserve(logins.size());
    qsizetype answered = 0;
    for (qsizetype i = 0; i < hosts.size(); ++i) {
        threads.push_back(adapters.scheduler.start([&, i](const std::stop_token&) {
            logins[i] =
                adapters.shells.shell(hosts[i], adapters.cluster.sockets)->run("true", 8s, m_run.loop.runToken());
            m_run.loop.post([&] { ++answered; });
        }));
    }
    while (answered < hosts.size())
        m_run.loop.serve(Instant::max());
    for (const auto& login : logins)
        BD_CHECK(login);
    return {};
}

Result<std::pair<QStringList, bool>> FaultSteps::fire(const FaultRequest& request) {
    RunLoop& loop = m_run.loop;
    if (request.aimsAtApps())
        return m_faults.fireAtApps(request).map([](const QStringList& ids) { return std::pair(ids, true); });
    // A node that does not answer counts as down, but one that has just been healed has yet to be asked.
    const auto allAnswer = [this] {
        const QList<int> underFault = m_faults.scope().underFault;
        return std::ranges::all_of(m_run.view().roles().nodes, [&](const NodeRoles& node) {
            return node.up() || (node.broker && !node.registered) || underFault.contains(node.id);
        });
    };
    BD_CHECK(loop.waitFor(allAnswer, 2s));
    BD_CHECK(m_faults.prepare(request));
    std::optional<Result<Proposal>> proposal;
    BD_CHECK(loop.waitFor([&] { return (proposal = m_faults.takeProposal()).has_value(); }, RunModel::maxLength));
    BD_CHECK(*proposal);
    BD_TRY(consent, obtainConsent(**proposal));
    BD_TRY(ids, m_faults.fire(consent));
    return std::pair(ids, !(*proposal)->plans.first().recipe.verify.isEmpty());
}

Result<> FaultSteps::inject(const FaultRequest& written) {
    RunLoop& loop = m_run.loop;
    const RunModel& model = m_run.model();
    // Guided, it holds at least until Next. The host then has no deadline, and undoes it when its lease runs out.
    FaultRequest request = written;
    if (m_guide.guided())
        request.hold = 0s;
    BD_TRY(fired, fire(request));
    const QStringList& ids = fired.first;

    const auto all = [&](auto holds) {
        return std::ranges::all_of(ids, [&](const QString& id) { return holds(*model.fault(id)); });
    };
    // A timed fault that is skipped must not stay for good.
    const auto skipped = qScopeGuard([&] {
        for (const QString& id : (loop.skipping() && written.hold > 0s) ? ids : QStringList())
            m_faults.heal(id);
    });
    const bool verifiable = fired.second;
    const auto settled = [&](const FaultRecord& fault) {
        return fault.verified || (fault.applied && !verifiable) || fault.failed || fault.undoing || fault.contactLost;
    };
    BD_CHECK(loop.waitFor([&] { return all(settled); }, healTimeout));
    for (const QString& id : ids) {
        if (const FaultRecord& fault = *model.fault(id); fault.failed)
            return unavailable(fill(Text::tr("The fault \"%1\" failed on node %2: %3"), fault.plan.kind,
                                    fault.plan.app.isEmpty() ? asText(fault.plan.node) : fault.plan.app, fault.detail));
    }
    if (request.hold == 0s)
        return written.hold == 0s ? Result<>() : holdUntilNext(ids, written.hold);
    // The host keeps the time. If it cannot be reached, its lease ends the fault, and we only wait out the step.
    const auto over = [&](const FaultRecord& fault) {
        return fault.undoing || fault.undoFailed || (fault.contactLost && model.now > fault.planned + fault.hold);
    };
    BD_CHECK(loop.waitFor([&] { return all(over); }, RunModel::maxLength));
    return awaitHealing(ids);
}

Result<> FaultSteps::holdUntilNext(const QStringList& ids, Duration length) {
    RunLoop& loop = m_run.loop;
    const Instant due = loop.now() + length;
    BD_CHECK(m_guide.awaitNext(StepState::Holding, length));
    m_run.recorder.record(StepChanged{*m_guide.step(), StepState::Running});
    // Next never cuts it short: what the drill expects is said of a fault of that length.
    const auto ended = [&] {
        const auto left = std::chrono::ceil<std::chrono::seconds>(due - loop.now());
        loop.progress(left > 0s ? fill(Text::tr("The drill holds this fault for %1 more"), formatDuration(left))
                                : Translatable());
        return std::ranges::all_of(ids,
                                   [&](const QString& id) { return m_run.model().fault(id)->undoing.has_value(); });
    };
    BD_CHECK(loop.waitFor(ended, between(loop.now(), due)));
    for (const QString& id : ids)
        m_faults.heal(id);
    return awaitHealing(ids);
}

Result<Consent> FaultSteps::obtainConsent(const Proposal& proposal) {
    const RunOptions& options = m_run.options;
    Consent consent = m_run.consentSoFar();
    if (m_run.drill.script.isTrial())
        consent = proposal.guard.forTrial(consent, m_run.layout.lab);
    const auto admitted = proposal.guard.admit(consent);
    if (!options.asksConsent)
        BD_CHECK(admitted);
    if (options.assumeYes && admitted) {
        for (const QString& warning : proposal.warnings)
            m_run.listener.problem({.cause = warning});
        return consent;
    }
    m_decision.reset();
    m_run.listener.proposed(proposal);
    BD_CHECK(m_run.loop.waitFor([this] { return m_decision.has_value(); }, RunModel::maxLength));
    if (!m_decision.value_or(std::nullopt))
        return refused(Text::tr("The fault was not confirmed."));
    return options.asksConsent ? **m_decision : consent;
}

Result<> FaultSteps::heal(const QList<Target>& targets) {
    QList<HealableFault> open;
    for (const FaultRecord& fault : m_run.model().faults) {
        if (!fault.healed)
            open << HealableFault{fault.plan.id, fault.plan.node,
                                  fault.plan.app.isEmpty() ? fault.plan.target : "app:" + fault.plan.app,
                                  fault.plan.name};
    }
    BD_TRY(ids, faultsToHeal(targets, open, m_run.view().roles(), m_faults.scope()));
    for (const QString& id : std::as_const(ids))
        m_faults.heal(id);
    return awaitHealing(ids);
}

Result<> FaultSteps::awaitHealing(const QStringList& ids) {
    RunLoop& loop = m_run.loop;
    const RunModel& model = m_run.model();
    const auto nodesWhere = [&](auto holds) {
        QList<int> nodes;
        for (const QString& id : ids) {
            if (const FaultRecord& fault = *model.fault(id); holds(fault) && !nodes.contains(fault.plan.node))
                nodes << fault.plan.node;
        }
        return nodes;
    };
    Instant lastUnderWay = loop.now();
    const auto over = [&] {
        const QList<int> open = nodesWhere([&](const FaultRecord& f) { return !m_faults.settled(f); });
        loop.progress(open.isEmpty() || open.contains(appNode) ? Translatable()
                                                               : fill(Text::tr("Healing node %1"), joinIds(open)));
        if (!nodesWhere([](const FaultRecord& f) { return !f.healed && !f.contactLost && !f.undoFailed; }).isEmpty())
            lastUnderWay = loop.now();
        return open.isEmpty() || loop.now() > lastUnderWay + troubleTimeout;
    };
    BD_CHECK(loop.waitFor(over, healTimeout));
    for (const QString& id : ids) {
        if (const FaultRecord& fault = *model.fault(id); fault.undoFailed && !fault.contactLost)
            return unavailable(fill(Text::tr("The undo failed on node %1: %2"), fault.plan.node, fault.detail),
                               Text::tr("Remove that cause, then run \"brokerdrill heal\"."));
    }
    if (const QList<int> open = nodesWhere([](const FaultRecord& f) { return !f.healed; }); !open.isEmpty())
        return unavailable(fill(Text::tr("The undo on node %1 could not be read back."), joinIds(open)),
                           Text::tr("Run \"brokerdrill heal\" once its host can be reached."));
    return {};
}

Result<> FaultSteps::awaitRecovery(Duration timeout) {
    RunLoop& loop = m_run.loop;
    // This wait is ours, so it does not count against the cluster.
    if (!m_faults.reconnecting().isEmpty()) {
        loop.progress(Text::tr("Waiting for the followers to reconnect"));
        BD_CHECK(loop.waitFor([this] { return m_faults.reconnecting().isEmpty(); }, longestTcpBackOff));
    }
    Translatable waitingFor;
    const auto allBack = [&] {
        QMap<int, Recovery> nodes;
        for (const auto& [id, state] : m_faults.recovering().asKeyValueRange())
            nodes[m_run.model().fault(id)->plan.node] = state;
        waitingFor = {};
        for (const auto& [node, state] : nodes.asKeyValueRange())
            waitingFor = waitingFor.isEmpty() ? recoveryText(node, state)
                                              : fill("%1; %2", waitingFor, recoveryText(node, state));
        loop.progress(waitingFor);
        return nodes.isEmpty();
    };
    BD_TRY(recovered, loop.waitFor(allBack, timeout));
    if (recovered)
        return {};
    for (const QString& id : m_faults.recovering().keys())
        m_run.recorder.record(FaultChanged{.id = id, .stage = FaultStage::NotRecovered});
    return unavailable(
        fill(Text::tr("The cluster did not recover within %1. %2."), formatDuration(timeout), waitingFor),
        Text::tr("Look at that node's log."));
}

} // namespace bd
