#include "core/run/fault_tracker.h"

#include "core/analysis/prediction.h"
#include "core/analysis/reconnection.h"
#include "core/base/text.h"

#include <QDebug>

namespace bd {

namespace {

/// A process that is told to end takes its time, and a bad network may do no harm at all.
bool isImmediate(const FaultPlan& plan) {
    const FaultKind& kind = *findFaultKind(plan.kind);
    const Damage& damage = plan.damage;

    return kind.site == FaultKind::Site::Host && !kind.endsProcess && !damage.guessed && !damage.isBadNetwork();
}

} // namespace

FaultTracker::FaultTracker(RunContext& run, RunApps& apps)
    : m_run(run),
      m_apps(apps),
      m_view(run.view()),
      m_recorder(run.recorder),
      m_hosts(run.adapters.cluster, run.adapters.shells, run.adapters.scheduler) {}

Result<QList<int>> FaultTracker::resolve(const QList<Target>& targets) const {
    return resolveTargets(targets, m_view.roles(), scope());
}

Result<> FaultTracker::prepare(const FaultRequest& request) {
    const auto changed = [this](const FaultChanged& change, Instant at) {
        m_run.loop.post([this, change, at] {
            if (change.stage == FaultStage::Healed)
                m_healedAt[change.id] = at;
            m_recorder.record(change, at);
        });
    };
    m_pending.reset();
    BD_TRY(batch, FaultBatch::prepare(request, m_view.roles(), scope(), m_run.adapters.cluster, m_run.adapters.shells,
                                      m_view.timeouts(), changed, m_run.adapters.scheduler));
    m_pending = std::move(batch);
    m_prepared = m_run.loop.now();
    m_proposed = false;
    m_hostsAsked.reset();
    m_view.refreshMinIsr();
    return {};
}

std::optional<Result<Proposal>> FaultTracker::takeProposal() {
    if (!m_pending || m_proposed || !m_pending->planned())
        return std::nullopt;
    // Only now that ours are reserved: of two consoles that do the same, the later one then sees the other's.
    const RoleSnapshot roles = m_view.roles();
    if (!m_hostsAsked) {
        m_hostsAsked = m_run.loop.now();
        m_hosts.ask(roles);
    }
    if (!m_hosts.answered(roles) || (m_view.refreshing() && m_run.loop.now() < m_prepared + 2s))
        return std::nullopt;
    m_proposed = true;
    auto proposal = propose(*m_pending, roles);
    if (!proposal)
        m_pending.reset();
    return proposal;
}

Result<Proposal> FaultTracker::propose(const FaultBatch& batch, const RoleSnapshot& roles) const {
    FaultsOnHosts others = m_hosts.found(roles);
    others.faults.removeIf(
        [&](const WardenReport& fault) { return batch.agents().contains(fault.id) || agent(fault.id) != nullptr; });
    return batch.propose(roles, m_view.minIsr(), activeDamage(), others);
}

Result<QStringList> FaultTracker::fire(const Consent& consent) {
    if (!m_pending || !m_proposed)
        return refused(Text::tr("No fault is ready to be fired."));
    std::unique_ptr<FaultBatch> batch = std::move(m_pending);
    const FaultRequest& request = batch->request();
    // The operator may have read the preview for minutes.
    const RoleSnapshot roles = m_view.roles();
    BD_TRY(nodes, resolve(request.targets));
    if (nodes != batch->nodes())
        return refused(fill(Text::tr("The target %1 has moved from node %2 to node %3 since the fault was prepared."),
                            request.targetText(), joinIds(batch->nodes()), joinIds(nodes)),
                       Text::tr("Nothing was done. Inject it again."));
    BD_TRY(proposal, propose(*batch, roles));
    BD_CHECK(proposal.guard.admit(consent));

    QStringList ids;
    for (const FaultPlan& plan : std::as_const(proposal.plans)) {
        ids << plan.id;
        m_recorder.record(FaultPlanned{.id = plan.id,
                                       .batch = batch->id(),
                                       .kind = plan.kind,
                                       .target = request.targetText(),
                                       .options = request.options,
                                       .node = plan.node,
                                       .host = plan.host,
                                       .hold = request.hold,
                                       .commands = plan.recipe.prepare + plan.recipe.apply,
                                       .undo = plan.recipe.wholeUndo(),
                                       .undoByHand = plan.undoByHand,
                                       .predicted = proposal.impact,
                                       .allowed = proposal.guard.harms,
                                       .confirmedName = proposal.guard.clusterName,
                                       .name = request.name,
                                       .damage = plan.damage,
                                       .immediate = isImmediate(plan),
                                       .findProcess = findProcessCommand(plan.facts)});
    }
    if (const auto committed = m_recorder.commit(); !committed) {
        for (const QString& id : ids) {
            m_recorder.record(FaultChanged{.id = id, .stage = FaultStage::Failed, .detail = committed.error().cause});
            m_recorder.record(FaultChanged{.id = id, .stage = FaultStage::Healed});
        }
        return Failure(committed.error());
    }
    qInfo().noquote() << "firing" << request.kind << "on" << joinIds(nodes) << "as" << ids.join(' ');
    // What happens from here on is the new fault's doing.
    for (Fired& earlier : m_fired)
        observe(earlier, roles, true);
    const std::scoped_lock lock(m_firedMutex);
    for (const auto& [id, each] : batch->agents())
        each->fire(request.hold);
    m_fired.push_back({std::move(batch), proposal.plans, roles, Impact()});
    return ids;
}

void FaultTracker::heal(const QString& id) {
    m_apps.heal(id);
    if (FaultAgent* found = agent(id))
        found->heal();
}

Result<> FaultTracker::extend(const QString& id, Duration more) {
    if (const FaultRecord* fault = m_recorder.model().fault(id); fault && !fault->plan.app.isEmpty() && !fault->undoing)
        m_recorder.record(FaultChanged{.id = id, .stage = FaultStage::Extended, .extension = more});
    for (const Fired& fired : m_fired) {
        const auto plan = std::ranges::find(fired.plans, id, &FaultPlan::id);
        if (plan == fired.plans.end())
            continue;
        const Duration longest = plan->damage.longestHold;
        if (longest > 0s && fired.batch->request().hold + m_extensions[id] + more > longest)
            return refused(fill(Text::tr("The fault was not extended: its impact was predicted for at most %1. After "
                                         "that, followers may leave the ISR."),
                                formatDuration(longest)),
                           Text::tr("Inject it again for the longer time."));
        m_extensions[id] += more;
        agent(id)->extend(more);
    }
    return {};
}

void FaultTracker::healAll() {
    m_run.loop.post([this] { m_apps.healAll(); });
    const std::scoped_lock lock(m_firedMutex);
    for (const Fired& fired : m_fired) {
        for (const auto& [id, each] : fired.batch->agents())
            each->heal();
    }
}

void FaultTracker::tick(bool heartbeat) {
    m_apps.tick();
    if (m_pending && m_proposed && m_run.loop.now() > *m_hostsAsked + 3s) {
        m_hostsAsked = m_run.loop.now();
        m_hosts.refresh();
    }
    if (m_fired.empty() || m_run.loop.now() < m_nextLook)
        return;
    m_nextLook = m_run.loop.now() + 200ms;
    for (const Fired& fired : m_fired) {
        for (const auto& [id, each] : fired.batch->agents()) {
            if (heartbeat)
                each->heartbeat();
        }
    }
    for (const QString& id : reconnecting())
        m_healedAt[id] = m_run.loop.now();
    for (const auto& [id, recovery] : recovering().asKeyValueRange()) {
        // The view that chooses targets has connections of its own, which may come back a moment later.
        const auto answersThereToo = [&] {
            const RoleSnapshot roles = m_view.ownRoles();
            const NodeRoles* node = roles.node(m_recorder.model().fault(id)->plan.node);
            return !node || !node->broker || node->up();
        };
        if (recovery.complete() && answersThereToo())
            m_recorder.record(FaultChanged{.id = id, .stage = FaultStage::Recovered});
    }
    if (Fired& latest = m_fired.back(); latest.observing) {
        const auto recovered = [&](const FaultPlan& plan) {
            return m_recorder.model().fault(plan.id)->recovered.has_value();
        };
        observe(latest, m_view.roles(), std::ranges::all_of(latest.plans, recovered));
    }
}

void FaultTracker::close() {
    m_pending.reset();
    for (Fired& fired : m_fired)
        observe(fired, m_view.roles(), true);
    const std::scoped_lock lock(m_firedMutex);
    m_fired.clear();
}

bool FaultTracker::settled(const FaultRecord& fault) const {
    if (!fault.plan.app.isEmpty())
        return fault.healed || fault.undoFailed;
    const FaultAgent* found = agent(fault.plan.id);
    return !found || (found->finished() && (fault.healed || fault.undoFailed));
}

QMap<QString, Recovery> FaultTracker::recovering() const {
    const QList<int> underFault = scope().underFault;
    QMap<QString, Recovery> states;
    for (const Fired& fired : m_fired) {
        for (const FaultPlan& plan : fired.plans) {
            const FaultRecord& fault = *m_recorder.model().fault(plan.id);
            if (fault.applied && fault.healed && !fault.recovered && !underFault.contains(plan.node))
                states[plan.id] =
                    assessRecovery(plan.node, fired.before, m_view.replies(), m_healedAt[plan.id], underFault);
        }
    }
    return states;
}

QStringList FaultTracker::reconnecting() const {
    const RunModel& model = m_recorder.model();
    QStringList ids;
    for (const Fired& fired : m_fired) {
        for (const FaultPlan& plan : fired.plans) {
            if (mayStillReconnect(model, *model.fault(plan.id), plan.damage, m_view.timeouts()))
                ids << plan.id;
        }
    }
    return ids;
}

bool FaultTracker::ledBeforeFault(const PartitionRef& partition, int node) const {
    return std::ranges::any_of(m_fired, [&](const Fired& fired) {
        const PartitionRoles* before = fired.before.partition(partition.topic, partition.partition);
        return before && before->leader == node && fired.batch->nodes().contains(node);
    });
}

TargetScope FaultTracker::scope() const {
    TargetScope current = m_run.layout.scope();
    for (const FaultRecord& fault : m_recorder.model().faults) {
        if (!fault.plan.app.isEmpty())
            continue;
        if (!fault.healed)
            current.underFault << fault.plan.node;
        else if (!fault.recovered)
            current.recovering << fault.plan.node;
        if (!fault.plan.name.isEmpty())
            current.victims[fault.plan.name] << fault.plan.node;
    }
    return current;
}

QList<Damage> FaultTracker::activeDamage() const {
    QList<Damage> damage;
    for (const Fired& fired : m_fired) {
        for (const FaultPlan& plan : fired.plans) {
            if (!m_recorder.model().fault(plan.id)->healed)
                damage << plan.damage;
        }
    }
    return damage;
}

FaultAgent* FaultTracker::agent(const QString& id) const {
    for (const Fired& fired : m_fired) {
        if (const auto found = fired.batch->agents().find(id); found != fired.batch->agents().end())
            return found->second.get();
    }
    return nullptr;
}

void FaultTracker::observe(Fired& fired, const RoleSnapshot& roles, bool last) {
    if (!fired.observing)
        return;
    Duration undone = Duration::max();
    for (const FaultPlan& plan : std::as_const(fired.plans))
        undone = std::min(undone, m_recorder.model().fault(plan.id)->undoing.value_or(undone));
    const bool holds = undone == Duration::max();
    if (const Duration now = m_recorder.timeOf(m_run.loop.now()); holds) {
        std::erase_if(fired.lately, [&](const auto& look) { return look.first < now - 5s; });
        fired.lately.emplace_back(now, Impact{.unreachable = fired.observing->unreachable,
                                              .quorumLost = fired.observing->quorumLost,
                                              .stalled = fired.observing->stalled});
    } else if (const auto after =
                   std::ranges::find_if(fired.lately, [&](const auto& look) { return look.first > undone; });
               after != fired.lately.end()) {
        // The cluster can show the undo's effect before the host has told us of the undo.
        fired.observing->unreachable = after->second.unreachable;
        fired.observing->quorumLost = after->second.quorumLost;
        fired.observing->stalled = after->second.stalled;
    }
    observeImpact(*fired.observing, fired.before, roles, m_view.minIsr(), fired.batch->nodes(), holds);
    if (last)
        m_recorder.record(ImpactObserved{fired.batch->id(), *std::exchange(fired.observing, std::nullopt)});
}

} // namespace bd
