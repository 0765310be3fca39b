#pragma once

#include "core/base/mailbox.h"
#include "core/config/cluster.h"
#include "core/faults/warden.h"
#include "core/hosts/node_access.h"
#include "core/model/events.h"

#include <atomic>
#include <thread>

namespace bd {

/// Sees one fault on one node through, on a thread and a shell of its own: inspects, plans and reserves, waits
/// for the word, launches the warden, renews its lease and reports what the host says, until the undo has been read
/// back.
///
/// All methods may be called from any thread and return at once. Destroying an agent abandons the fault to its warden.
class FaultAgent {
public:
    /// Both are called on the agent's thread. With no `changed`, the fault is only planned, and the host is not
    /// changed.
    struct Listener {
        std::function<void(Result<FaultPlan>)> planned;
        std::function<void(FaultChanged, Instant)> changed;
    };

    FaultAgent(const FaultKind& kind, FaultContext context, Cluster cluster, ShellFactory& shells, Scheduler& scheduler,
               Listener listener);

    void fire(Duration hold);
    void extend(Duration more);
    void heal();
    /// A sign that the console is alive. Without that, the lease is left to run out.
    void heartbeat() { m_lastHeartbeat = m_scheduler.now(); }
    bool finished() const { return m_finished; }

private:
    void run(const std::stop_token& stop);
    Result<FaultPlan> plan(RemoteShell* shell, const std::stop_token& stop);
    /// Says whether the word came.
    bool awaitFiring(RemoteShell* shell, const std::stop_token& stop);
    void attend(Warden& warden, const FaultPlan& plan, const std::stop_token& stop);
    void attendPerson(const std::stop_token& stop);
    /// Passes on what is new in the report, and says whether the fault is over.
    bool relay(const WardenReport& report);
    void tell(FaultStage stage, Instant at, const Translatable& detail = {}, UndoReason reason = UndoReason::None);

    const FaultKind& m_kind;
    FaultContext m_context;
    Cluster m_cluster;
    ShellFactory& m_shells;
    Scheduler& m_scheduler;
    Listener m_listener;

    Mailbox m_mailbox{m_scheduler};
    bool m_fired = false;
    bool m_healAsked = false;
    Duration m_hold{};
    Duration m_confirmedHold{};
    qsizetype m_relayed = 0;
    bool m_begun = false;                ///< The host has told us of its warden.
    Instant m_hostBoot = Instant::max(); ///< When, by our clock, the host's clock read zero.
    std::atomic<Instant> m_lastHeartbeat{m_scheduler.now()};
    std::atomic<bool> m_finished = false;
    std::jthread m_thread;
};

} // namespace bd
