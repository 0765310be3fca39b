#include "core/run/conductor.h"

#include "core/analysis/evidence_text.h"
#include "core/analysis/reconnection.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/report/wording.h"
#include "core/run/heal_targets.h"

#include <QDebug>

namespace bd {
namespace {

/// A clean shutdown and a restart with large logs can each take minutes.
constexpr Duration healTimeout = 15min;
/// How long to keep trying a host that does not answer, or whose undo fails, before leaving the rest to it.
constexpr Duration troubleTimeout = 30s;
constexpr Duration stallThreshold = 1500ms;

} // namespace

Conductor::Conductor(Cluster cluster, Drill drill, RunOptions options, ShellFactory& shells, RunListener listener)
    : m_cluster(std::move(cluster)),
      m_drill(std::move(drill)),
      m_options(std::move(options)),
      m_listener(std::move(listener)),
      m_shells(shells),
      m_recorder(m_listener),
      m_watch(m_cluster),
      m_faults(m_cluster, shells, m_watch, m_recorder, m_mailbox),
      m_probes(m_recorder, m_mailbox) {}

void Conductor::post(const std::function<void(Conductor&)>& work) {
    m_mailbox.post([this, work] { work(*this); });
}

void Conductor::end(StopLevel level) {
    m_stopLevel = std::max(m_stopLevel.load(), level);
    m_faults.healAll();
    m_mailbox.post([this] {
        m_stepStop.request_stop();
        if (m_stopLevel == StopLevel::Abort || !m_recorder.started())
            m_stop.request_stop();
    });
}

void Conductor::prepare(const FaultRequest& request) {
    const bool open = m_drill.manual && m_recorder.started() && m_stopLevel == StopLevel::None && !m_windingDown;
    const auto prepared = open ? m_faults.prepare(request)
                               : refused(Text::tr("Faults can be injected only while a manual run is recording."));
    if (!prepared)
        m_listener.problem(prepared.error());
}

void Conductor::extend(const QString& fault, Duration more) {
    if (const auto extended = m_faults.extend(fault, more); !extended)
        m_listener.problem(extended.error());
}

void Conductor::decide(const QString& proposal, const std::optional<Consent>& consent) {
    if (!m_faults.proposes(proposal))
        return;
    if (!m_drill.manual)
        m_decision = consent;
    else if (!consent || m_stopLevel != StopLevel::None)
        m_faults.withdraw();
    else if (const auto fired = m_faults.fire(*consent); !fired)
        m_listener.problem(fired.error());
}

void Conductor::say(const QString& text) {
    m_recorder.record(Said{text});
}

Result<> Conductor::wait(Duration length) {
    BD_CHECK(waitFor([] { return false; }, length));
    return {};
}

Result<> Conductor::await(const Condition& condition, Duration timeout) {
    const Duration since = m_recorder.timeOf(Clock::now());
    BD_TRY(came, waitFor([&] { return condition(m_recorder.model(), since); }, timeout));
    if (!came)
        return unavailable(
            fill(Text::tr("Step %1 waited in vain for %2."), *m_step + 1, formatDuration(timeout)),
            Text::tr("Give it longer with \"within\", or check what the drill expects of this cluster."));
    return {};
}

Result<> Conductor::inject(const FaultRequest& written) {
    // Guided, it holds at least until Next. The host then has no deadline, and undoes it when its lease runs out.
    FaultRequest request = written;
    if (m_guided)
        request.hold = 0s;
    // A node that does not answer counts as down, but one that has just been healed has yet to be asked.
    const auto allAnswer = [this] {
        const QList<int> underFault = m_faults.scope().underFault;
        return std::ranges::all_of(m_watch.roles().nodes, [&](const NodeRoles& node) {
            return node.up() || (node.broker && !node.registered) || underFault.contains(node.id);
        });
    };
    BD_CHECK(waitFor(allAnswer, 2s));
    BD_CHECK(m_faults.prepare(request));
    std::optional<Result<Proposal>> proposal;
    BD_CHECK(waitFor([&] { return (proposal = m_faults.takeProposal()).has_value(); }, RunModel::maxLength));
    BD_CHECK(*proposal);
    BD_TRY(consent, obtainConsent(**proposal));
    BD_TRY(ids, m_faults.fire(consent));

    const RunModel& model = m_recorder.model();
    const auto all = [&](auto holds) {
        return std::ranges::all_of(ids, [&](const QString& id) { return holds(*model.fault(id)); });
    };
    const bool verifiable = !(*proposal)->plans.first().recipe.verify.isEmpty();
    // A timed fault that is skipped must not stay for good.
    const auto skipped = qScopeGuard([&] {
        for (const QString& id : m_skipAsked&& written.hold > 0s ? ids : QStringList())
            m_faults.heal(id);
    });
    BD_CHECK(waitFor(
        [&] {
            return all([&](const FaultRecord& f) {
                return f.verified || (f.applied && !verifiable) || f.failed || f.undoing || f.contactLost;
            });
        },
        healTimeout));
    for (const QString& id : ids) {
        if (const FaultRecord& fault = *model.fault(id); fault.failed)
            return unavailable(fill(Text::tr("The fault \"%1\" failed on node %2: %3"), fault.plan.kind,
                                    fault.plan.node, fault.detail));
    }
    if (request.hold == 0s)
        return written.hold == 0s ? Result<>() : hold(ids, written.hold);
    // The host keeps the time. If it cannot be reached, its lease ends the fault, and we only wait out the step.
    const auto over = [&](const FaultRecord& f) {
        return f.undoing || f.undoFailed || (f.contactLost && model.now > f.planned + f.hold);
    };
    BD_CHECK(waitFor([&] { return all(over); }, RunModel::maxLength));
    return awaitHealing(ids);
}

Result<> Conductor::hold(const QStringList& ids, Duration length) {
    const Instant due = Clock::now() + length;
    BD_CHECK(gate(StepState::Holding, length));
    m_recorder.record(StepChanged{*m_step, StepState::Running});
    // Next never cuts it short: what the drill expects is said of a fault of that length.
    const auto ended = [&](const QString& id) { return m_recorder.model().fault(id)->undoing.has_value(); };
    BD_CHECK(waitFor(
        [&] {
            const auto left = std::chrono::ceil<std::chrono::seconds>(due - Clock::now());
            progress(left > 0s ? fill(Text::tr("The drill holds this fault for %1 more"), formatDuration(left))
                               : QString());
            return std::ranges::all_of(ids, ended);
        },
        between(Clock::now(), due)));
    for (const QString& id : ids)
        m_faults.heal(id);
    return awaitHealing(ids);
}

Result<Consent> Conductor::obtainConsent(const Proposal& proposal) {
    Consent consent = consentSoFar();
    const auto admitted = proposal.guard.admit(consent);
    if (!m_options.asksConsent)
        BD_CHECK(admitted);
    if (m_options.assumeYes && admitted) {
        for (const QString& warning : proposal.warnings)
            m_listener.problem({.cause = warning});
        return consent;
    }
    m_decision.reset();
    m_listener.proposed(proposal);
    BD_CHECK(waitFor([this] { return m_decision.has_value(); }, RunModel::maxLength));
    if (!m_decision.value_or(std::nullopt))
        return refused(Text::tr("The fault was not confirmed."));
    return m_options.asksConsent ? **m_decision : consent;
}

Result<> Conductor::heal(const QList<Target>& targets) {
    QList<HealableFault> open;
    for (const FaultRecord& fault : m_recorder.model().faults) {
        if (!fault.healed)
            open << HealableFault{fault.plan.id, fault.plan.node, fault.plan.target, fault.plan.name};
    }
    BD_TRY(ids, faultsToHeal(targets, open, m_watch.roles(), m_faults.scope()));
    for (const QString& id : std::as_const(ids))
        m_faults.heal(id);
    return awaitHealing(ids);
}

Result<> Conductor::awaitHealing(const QStringList& ids) {
    const RunModel& model = m_recorder.model();
    const auto unhealed = [&](auto holds) {
        QList<int> nodes;
        for (const QString& id : ids) {
            if (const FaultRecord& fault = *model.fault(id); holds(fault) && !nodes.contains(fault.plan.node))
                nodes << fault.plan.node;
        }
        return nodes;
    };
    Instant lastHope = Clock::now();
    BD_CHECK(waitFor(
        [&] {
            const QList<int> open = unhealed([&](const FaultRecord& f) { return !m_faults.settled(f); });
            progress(open.isEmpty() ? QString() : fill(Text::tr("Healing node %1"), joinIds(open)));
            if (!unhealed([](const FaultRecord& f) { return !f.healed && !f.contactLost && !f.undoFailed; }).isEmpty())
                lastHope = Clock::now();
            return open.isEmpty() || Clock::now() > lastHope + troubleTimeout;
        },
        healTimeout));
    for (const QString& id : ids) {
        if (const FaultRecord& fault = *model.fault(id); fault.undoFailed && !fault.contactLost)
            return unavailable(fill(Text::tr("The undo failed on node %1: %2"), fault.plan.node, fault.detail),
                               Text::tr("Remove that cause, then run \"brokerdrill heal\"."));
    }
    if (const QList<int> open = unhealed([](const FaultRecord& f) { return !f.healed; }); !open.isEmpty())
        return unavailable(fill(Text::tr("The undo on node %1 could not be read back."), joinIds(open)),
                           Text::tr("Run \"brokerdrill heal\" once its host can be reached."));
    return {};
}

Result<> Conductor::awaitRecovery(Duration timeout) {
    // This wait is ours, so it does not count against the cluster.
    if (!m_faults.reconnecting().isEmpty()) {
        progress(Text::tr("Waiting for the followers to reconnect"));
        BD_CHECK(waitFor([this] { return m_faults.reconnecting().isEmpty(); }, longestTcpBackOff));
    }
    BD_TRY(recovered, waitFor(
                          [&] {
                              QStringList sentences;
                              for (const auto& [id, state] : m_faults.recovering().asKeyValueRange()) {
                                  const int node = m_recorder.model().fault(id)->plan.node;
                                  sentences << (!state.answers ? fill(Text::tr("Waiting for node %1 to answer"), node)
                                                : !state.registered
                                                    ? fill(Text::tr("Waiting for node %1 to be registered"), node)
                                                    : fill(Text::tr("Node %1 is back in %2 of %3 ISRs"), node,
                                                           state.inSync, state.wanted));
                              }
                              sentences.removeDuplicates();
                              progress(sentences.join("; "));
                              return sentences.isEmpty();
                          },
                          timeout));
    if (recovered)
        return {};
    const QString state = m_progress;
    for (const QString& id : m_faults.recovering().keys())
        m_recorder.record(FaultChanged{.id = id, .stage = FaultStage::NotRecovered});
    return unavailable(fill(Text::tr("The cluster did not recover within %1. %2."), formatDuration(timeout), state),
                       Text::tr("Look at that node's log."));
}

Result<> Conductor::restoreLeaders() {
    // Only what our faults moved, and the drill's own topic: other leaders may be where they are on purpose.
    const RoleSnapshot roles = m_watch.roles();
    QList<PartitionRef> partitions;
    for (const TopicRoles& topic : roles.topics) {
        for (const PartitionRoles& partition : topic.partitions) {
            const PartitionRef ref{topic.name, partition.id};
            const int preferred = partition.replicas.value(0);
            if (partition.leader != preferred && partition.isr.contains(preferred) &&
                (topic.name == m_layout.workload.topic.name || m_faults.ledBeforeFault(ref, preferred)))
                partitions << ref;
        }
    }
    int restored = 0;
    if (!partitions.isEmpty()) {
        BD_TRY(count, offload([&] { return Admin(m_cluster, roles).electPreferredLeaders(partitions); }));
        restored = count;
        // The next step resolves its target from the view, which must have caught up.
        const PartitionRef last = partitions.last();
        BD_CHECK(waitFor(
            [&] {
                const RoleSnapshot now = m_watch.roles();
                const PartitionRoles* partition = now.partition(last.topic, last.partition);
                return !partition || partition->leader == partition->replicas.value(0);
            },
            3s));
    }
    m_recorder.record(LeadersRestored{restored});
    return {};
}

void Conductor::progress(const QString& sentence) {
    if (std::exchange(m_progress, sentence) != sentence)
        m_listener.progress(sentence);
}

void Conductor::serve(Instant until) {
    m_mailbox.serve(until);
    if (!m_recorder.started())
        return;
    const Instant now = Clock::now();
    const RunModel& model = m_recorder.model();
    if (now - m_served > stallThreshold && !model.sendingStopped)
        m_recorder.record(ConsoleStalled{m_recorder.timeOf(m_served)}, now);
    m_served = now;
    applyStopRules();
    m_faults.tick(!m_options.needsHeartbeats || now - m_lastHeartbeat.load() < 1s);
    std::ignore = m_recorder.commitWhenDue(); // a failure is kept, and waitFor acts on it
}

Result<bool> Conductor::waitFor(const std::function<bool()>& condition, Duration timeout) {
    for (const Instant deadline = Clock::now() + timeout;;) {
        // Winding down is what cancelling leads to, and it goes on without a file.
        if (m_stopLevel >= (m_windingDown ? StopLevel::Abort : StopLevel::Cancel))
            return refused(Text::tr("The run was cancelled."));
        if (m_stopped && !m_windingDown)
            return refused(stopText(m_recorder.model()));
        if (m_skipAsked)
            return refused(Text::tr("The step was skipped."));
        if (!m_windingDown && m_recorder.started())
            BD_CHECK(m_recorder.commitWhenDue());
        if (condition())
            return true;
        if (Clock::now() >= deadline)
            return false;
        serve(std::min(deadline, Clock::now() + 25ms));
    }
}

} // namespace bd
