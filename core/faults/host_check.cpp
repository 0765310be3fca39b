#include "core/faults/host_check.h"

#include "core/base/text.h"
#include "core/faults/broker_network.h"
#include "core/faults/fault_agent.h"

#include <future>

namespace bd {
namespace {

HostCheck checkHost(const Cluster& cluster, const RoleSnapshot& roles, const NodeRoles& node, ShellFactory& shells,
                    bool inspect, const std::stop_token& stop) {
    const auto host = shells.hostOf(cluster.profile, node);
    if (!host)
        return {node.id, Failure(host.error())};
    if (const auto ran = shells.shell(*host, cluster.sockets, Rights::OfTheLogin)->run("true", 8s, stop); !ran)
        return {node.id, Failure(ran.error())};

    if (!inspect)
        return {
            node.id, {}, shells.shell(*host, cluster.sockets)->run("true", 8s, stop).map([](const CommandOutput&) {})};
    const auto facts = inspectHost(*shells.shell(*host, cluster.sockets), node.id, roles, cluster.profile, stop);
    if (!facts)
        return {node.id, {}, Failure(facts.error())};
    // Through an engine, only a helper container could tell.
    if (facts->firewalls.isEmpty() && !facts->throughEngine)
        return {node.id, {}, lacksFirewall(*facts)};
    return {node.id, {}, Result<>()};
}

QList<HostCheck> checkEach(const Cluster& cluster, const RoleSnapshot& roles, ShellFactory& shells, bool inspect,
                           const std::stop_token& stop) {
    QList<HostCheck> checks;
    // In batches, since a jump host's sshd drops logins beyond ten at a time.
    for (qsizetype first = 0; first < roles.nodes.size() && !stop.stop_requested(); first += 8) {
        std::vector<std::future<HostCheck>> batch;
        for (const NodeRoles& node : roles.nodes.mid(first, 8))
            batch.push_back(std::async(std::launch::async,
                                       [&, node] { return checkHost(cluster, roles, node, shells, inspect, stop); }));
        for (auto& check : batch)
            checks << check.get();
    }
    return checks;
}

} // namespace

QList<HostCheck> checkHosts(const Cluster& cluster, const RoleSnapshot& roles, ShellFactory& shells,
                            const std::stop_token& stop) {
    return checkEach(cluster, roles, shells, true, stop);
}

QList<HostProblem> tryLogins(const Cluster& cluster, const RoleSnapshot& roles, ShellFactory& shells,
                             const std::stop_token& stop) {
    QList<HostProblem> problems;
    for (const HostCheck& check : checkEach(cluster, roles, shells, false, stop)) {
        if (const Result<> outcome = check.rights.value_or(check.login); !outcome)
            problems << HostProblem{check.node, outcome.error(), check.login.has_value()};
    }
    return problems;
}

} // namespace bd
