#include "core/faults/fault_agent.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/open_faults.h"
#include "core/hosts/host_script.h"

namespace bd {
namespace {

using Site = FaultKind::Site;

const QMap<QString, FaultStage> stages{
    {"applied", FaultStage::Applied}, {"verified", FaultStage::Verified},      {"failed", FaultStage::Failed},
    {"undoing", FaultStage::Undoing}, {"undo-failed", FaultStage::UndoFailed}, {"healed", FaultStage::Healed},
};
const QMap<QString, UndoReason> reasons{
    {"asked", UndoReason::Asked},         {"deadline", UndoReason::Deadline},
    {"lease", UndoReason::Lease},         {"ended-early", UndoReason::EndedEarly},
    {"failure", UndoReason::Failure},     {"outside", UndoReason::Outside},
    {"restarted", UndoReason::Restarted},
};

/// With the host's lease of 10 s, a console that stops its heartbeats has its faults undone within 13 s.
constexpr Duration heartbeatTimeout = 2s;

} // namespace

FaultAgent::FaultAgent(const FaultKind& kind, FaultContext context, Cluster cluster, ShellFactory& shells,
                       Scheduler& scheduler, Listener listener)
    : m_kind(kind),
      m_context(std::move(context)),
      m_cluster(std::move(cluster)),
      m_shells(shells),
      m_scheduler(scheduler),
      m_listener(std::move(listener)),
      m_thread(scheduler.start([this](const std::stop_token& stop) {
          run(stop);
          m_finished = true;
      })) {}

void FaultAgent::fire(Duration hold) {
    m_mailbox.post([this, hold] {
        m_fired = true;
        m_hold = m_confirmedHold = hold;
    });
}

void FaultAgent::extend(Duration more) {
    m_mailbox.post([this, more] { m_hold += m_hold > 0s ? more : 0s; });
}

void FaultAgent::heal() {
    m_mailbox.post([this] { m_healAsked = m_fired; });
}

void FaultAgent::run(const std::stop_token& stop) {
    const std::stop_callback wake(stop, [this] { m_mailbox.post([] {}); });
    std::unique_ptr<RemoteShell> shell;
    QString address;
    if (m_kind.site == Site::Host) {
        const auto host = m_shells.hostOf(m_cluster.profile, m_context.node);
        if (!host) {
            m_listener.planned(Failure(host.error()));
            return;
        }
        address = host->address;
        m_context.accessPort = host->accessPort;
        shell = m_shells.shell(*host, m_cluster.sockets);
    } else if (m_kind.site == Site::Console) {
        shell = m_shells.consoleShell();
    }
    auto planned = plan(shell.get(), stop);
    const bool live = planned && m_listener.changed;
    if (const auto reserved = live && shell ? Warden(*shell, m_kind.site, stop).reserve(*planned) : Result<>();
        !reserved)
        planned = Failure(reserved.error());
    m_listener.planned(planned);
    if (!live || !planned || !awaitFiring(shell.get(), stop))
        return;
    if (!shell) {
        attendPerson(stop);
        return;
    }
    Warden warden(*shell, m_kind.site, stop);
    noteOpenFault({planned->id, planned->cluster, planned->node, address, planned->kind});
    attend(warden, *planned, stop);
}

bool FaultAgent::awaitFiring(RemoteShell* shell, const std::stop_token& stop) {
    constexpr Duration renewal = 2500ms;
    for (Instant due = m_scheduler.now() + renewal; !m_fired && !stop.stop_requested(); m_mailbox.serve(due)) {
        if (m_scheduler.now() < due)
            continue;
        // If it lapses, the launch will say so.
        if (shell)
            std::ignore = Warden(*shell, m_kind.site, stop).keepReservation(m_context.id);
        due = m_scheduler.now() + renewal;
    }
    if (!stop.stop_requested())
        return true;
    // Briefly, as the runner waits for this thread. A reservation that stays lapses by itself.
    if (shell)
        std::ignore = Warden(*shell, m_kind.site, {}).forget(m_context.id, 1s);
    return false;
}

Result<FaultPlan> FaultAgent::plan(RemoteShell* shell, const std::stop_token& stop) {
    FaultPlan plan{.id = m_context.id,
                   .kind = m_kind.name,
                   .node = m_context.node.id,
                   .cluster = m_cluster.profile.name,
                   .clusterId = m_context.roles.clusterId};
    if (m_kind.site == Site::Host) {
        BD_TRY(facts, inspectHost(*shell, plan.node, m_context.roles, m_cluster.profile, stop));
        plan.facts = m_context.host = facts;
    }
    m_context.ask = [&](const QStringList& command) {
        return runOnHost(*shell, hostLibrary({"processes", "disks"}) + shellLine(command), stop, 60s);
    };
    BD_TRY(recipe, m_kind.plan(m_context));
    plan.recipe = recipe;
    plan.damage = m_kind.damage ? m_kind.damage(m_context) : Damage{.down = true};
    plan.damage.node = plan.node;
    plan.damage.outlastsSessions = !m_kind.endsProcess && m_context.timeouts.sessionEndsBeforeFailover();
    if (shell) {
        plan.host = shell->name();
        plan.undoByHand = Warden(*shell, m_kind.site, stop).undoByHand(plan.id);
    }
    return plan;
}

void FaultAgent::attend(Warden& warden, const FaultPlan& plan, const std::stop_token& stop) {
    auto report = warden.launch(plan.id, m_hold);
    if (!report) {
        // It may have got through all the same, so the fault is not over until the host has said so.
        tell(FaultStage::Failed, m_scheduler.now(), report.error().text());
        m_healAsked = true;
    }
    for (int failures = 0; !stop.stop_requested();) {
        if (report && std::exchange(failures, 0) > 1)
            tell(FaultStage::ContactBack, m_scheduler.now());
        if (!report && ++failures == 2) // the first try after a dropped session only finds that out
            tell(FaultStage::ContactLost, m_scheduler.now(), report.error().text());
        if (report && relay(*report)) {
            if (report->entry("healed") && warden.forget(plan.id))
                closeOpenFault(plan.id);
            return;
        }
        // Often while something is about to change, and otherwise just enough for the lease.
        const bool calm = report && report->entry("applied") && !report->entry("undoing") && !m_healAsked &&
                          (report->entry("verified") || plan.recipe.verify.isEmpty());
        Duration pause = calm || failures > 1 ? 1s : 200ms;
        if (calm && m_hold > 0s)
            pause = std::clamp<Duration>(report->entry("applied")->at + m_hold - report->now + 30ms, 50ms, pause);
        m_mailbox.serve(m_scheduler.now() + pause);
        const bool consoleAlive = m_scheduler.now() - m_lastHeartbeat.load() < heartbeatTimeout;
        report = warden.tend(plan.id,
                             m_healAsked    ? Warden::Order::Heal
                             : consoleAlive ? Warden::Order::Renew
                                            : Warden::Order::Watch,
                             m_hold);
    }
}

bool FaultAgent::relay(const WardenReport& report) {
    // A reply is late by an unknown time, so the earliest estimate of the offset is the best.
    m_hostBoot = std::min(m_hostBoot, m_scheduler.now() - report.now);
    m_begun = m_begun || report.entry("begun") != nullptr;
    if (report.entry("unknown")) {
        if (!m_begun)
            tell(FaultStage::Healed, m_scheduler.now()); // the launch never arrived, and is now barred
        else
            tell(FaultStage::UndoFailed, m_scheduler.now(),
                 Text::tr("The host no longer knows of the fault. If it has rebooted, check that its broker runs."));
        closeOpenFault(m_context.id);
        return true;
    }
    if (report.hold >= m_hold && m_hold > m_confirmedHold)
        m_listener.changed({.id = m_context.id,
                            .stage = FaultStage::Extended,
                            .extension = m_hold - std::exchange(m_confirmedHold, m_hold)},
                           m_scheduler.now());
    for (; m_relayed < report.entries.size(); ++m_relayed) {
        const WardenReport::Entry& entry = report.entries[m_relayed];
        if (!stages.contains(entry.stage))
            continue;
        Translatable detail = entry.stage.endsWith("failed") ? report.detail : QString();
        if (entry.reason == "verify")
            detail = joined({Text::tr("Its effect did not show."), detail});
        tell(stages[entry.stage], m_hostBoot + entry.at, detail, reasons.value(entry.reason));
    }
    return report.entry("healed") != nullptr;
}

void FaultAgent::attendPerson(const std::stop_token& stop) {
    const Instant start = m_scheduler.now();
    tell(FaultStage::Applied, start);
    while (!m_healAsked && (m_hold == 0s || m_scheduler.now() < start + m_hold)) {
        if (stop.stop_requested())
            return;
        m_mailbox.serve(m_hold == 0s ? Instant::max() : start + m_hold);
        if (m_hold > m_confirmedHold)
            m_listener.changed({.id = m_context.id,
                                .stage = FaultStage::Extended,
                                .extension = m_hold - std::exchange(m_confirmedHold, m_hold)},
                               m_scheduler.now());
    }
    tell(FaultStage::Undoing, m_scheduler.now(), {}, m_healAsked ? UndoReason::Asked : UndoReason::Deadline);
    tell(FaultStage::Healed, m_scheduler.now());
}

void FaultAgent::tell(FaultStage stage, Instant at, const Translatable& detail, UndoReason reason) {
    m_listener.changed({.id = m_context.id, .stage = stage, .reason = reason, .detail = detail}, at);
}

} // namespace bd
