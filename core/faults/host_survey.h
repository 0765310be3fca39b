#pragma once

#include "core/base/mailbox.h"
#include "core/config/cluster.h"
#include "core/faults/warden.h"
#include "core/hosts/node_access.h"

#include <semaphore>
#include <thread>

namespace bd {

/// The faults that are on a cluster's hosts, whoever placed them.
struct FaultsOnHosts {
    QList<WardenReport> faults;
    QList<int> unheard; ///< Nodes that are up, and whose hosts could not be asked.
};

/// Asks every host of a cluster for its faults, each over a session and on a thread of its own, and changes nothing.
/// Nothing here blocks but `await`. It is for one thread at a time.
class HostSurvey {
public:
    HostSurvey(Cluster cluster, ShellFactory& shells, Scheduler& scheduler = systemScheduler());
    ~HostSurvey();

    /// Asks anew. Only answers to this and to later questions count from now on.
    void ask(const RoleSnapshot& roles);
    /// Asks again where there was an answer, and keeps that until the next comes.
    void refresh();
    /// Whether there is no answer left that is worth waiting for.
    bool answered(const RoleSnapshot& roles) const;
    void await(const RoleSnapshot& roles, const std::stop_token& stop) const;
    FaultsOnHosts found(const RoleSnapshot& roles) const;

private:
    struct Surveyed {
        explicit Surveyed(Scheduler& scheduler) : mailbox(scheduler) {}
        QList<int> nodes; ///< None for this machine, whose own wardens carry out the faults in a cloud.
        Mailbox mailbox;
        std::unique_ptr<RemoteShell> shell;
        std::atomic<int> questions = 0; ///< Not yet answered.
        Instant asked;                  ///< The question of the latest answer.
        bool failed = false;
        QList<WardenReport> faults; ///< The last that it told.
        std::jthread thread;
    };

    /// With no host, this machine.
    Surveyed& entryFor(const std::optional<Host>& place);
    void put(Surveyed& host);

    const Cluster m_cluster;
    ShellFactory& m_shells;
    Scheduler& m_scheduler;
    Instant m_asked;
    std::counting_semaphore<> m_logins{8}; ///< A jump host's sshd drops logins beyond ten at a time.
    mutable std::mutex m_mutex;            ///< For the hosts' answers.
    std::map<QString, Surveyed> m_hosts;
};

} // namespace bd
