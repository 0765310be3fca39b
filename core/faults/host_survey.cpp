#include "core/faults/host_survey.h"

#include "core/base/text.h"
#include "core/faults/fault_agent.h"

namespace bd {

HostSurvey::HostSurvey(Cluster cluster, ShellFactory& shells, Scheduler& scheduler)
    : m_cluster(std::move(cluster)), m_shells(shells), m_scheduler(scheduler) {}

HostSurvey::~HostSurvey() {
    for (auto& [name, host] : m_hosts)
        host.thread.request_stop();
}

HostSurvey::Surveyed& HostSurvey::entryFor(const std::optional<Host>& place) {
    Surveyed& host = m_hosts.try_emplace(place ? place->login : QString(), m_scheduler).first->second;
    if (host.shell)
        return host;
    host.shell = place ? m_shells.shell(*place, m_cluster.sockets) : m_shells.consoleShell();
    host.thread = m_scheduler.start([&host](const std::stop_token& stop) {
        const std::stop_callback wake(stop, [&host] { host.mailbox.post([] {}); });
        while (!stop.stop_requested())
            host.mailbox.serve(Instant::max());
    });
    return host;
}

void HostSurvey::put(Surveyed& host) {
    const FaultKind::Site site = host.nodes.isEmpty() ? FaultKind::Site::Console : FaultKind::Site::Host;
    ++host.questions;
    host.mailbox.post([this, &host, site, stop = host.thread.get_stop_token()] {
        m_logins.acquire();
        const Instant asked = m_scheduler.now();
        const auto faults = stop.stop_requested() ? unavailable({}) : Warden(*host.shell, site, stop).listThreats();
        m_logins.release();
        const std::scoped_lock lock(m_mutex);
        host.asked = asked;
        host.failed = !faults;
        if (faults)
            host.faults = *faults;
        else if (!stop.stop_requested())
            qWarning().noquote() << faults.error().text();
        --host.questions;
    });
}

void HostSurvey::ask(const RoleSnapshot& roles) {
    m_asked = m_scheduler.now();
    entryFor(std::nullopt);
    for (const NodeRoles& node : roles.nodes) {
        if (const auto host = m_shells.hostOf(m_cluster.profile, node);
            host && !entryFor(*host).nodes.contains(node.id))
            entryFor(*host).nodes << node.id;
    }
    for (auto& [name, host] : m_hosts) {
        if (host.questions < 2)
            put(host);
    }
}

void HostSurvey::refresh() {
    const std::scoped_lock lock(m_mutex);
    for (auto& [name, host] : m_hosts) {
        if (host.questions == 0 && !host.failed)
            put(host);
    }
}

bool HostSurvey::answered(const RoleSnapshot& roles) const {
    const std::scoped_lock lock(m_mutex);
    const auto up = [&](int id) { return roles.node(id) && roles.node(id)->up(); };
    return std::ranges::all_of(m_hosts, [&](const auto& each) {
        const Surveyed& host = each.second;
        // One that failed before, or whose nodes are down, will most likely take its whole timeout.
        const bool doubtful = host.failed || (!host.nodes.isEmpty() && std::ranges::none_of(host.nodes, up));
        return host.asked >= m_asked || (doubtful && m_scheduler.now() > m_asked + 1s);
    });
}

void HostSurvey::await(const RoleSnapshot& roles, const std::stop_token& stop) const {
    while (!answered(roles) && sleepUntil(m_scheduler.now() + 10ms, stop, m_scheduler)) {
    }
}

FaultsOnHosts HostSurvey::found(const RoleSnapshot& roles) const {
    const std::scoped_lock lock(m_mutex);
    FaultsOnHosts found;
    QList<int> heard;
    for (const auto& [name, host] : m_hosts) {
        if (!host.failed && host.asked >= m_asked)
            heard += host.nodes;
        // One host can serve several clusters.
        for (const WardenReport& fault : host.faults) {
            if (fault.clusterId == roles.clusterId &&
                std::ranges::count(found.faults, fault.id, &WardenReport::id) == 0)
                found.faults << fault;
        }
    }
    for (const NodeRoles& node : roles.nodes) {
        if (node.up() && !heard.contains(node.id))
            found.unheard << node.id;
    }
    return found;
}

} // namespace bd
