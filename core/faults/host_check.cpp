#include "core/faults/host_check.h"

#include "core/base/text.h"
#include "core/faults/broker_network.h"
#include "core/faults/fault_agent.h"

#include <future>

namespace bd {
namespace {

HostCheck checkHost(const Cluster& cluster, const RoleSnapshot& roles, const NodeRoles& node, ShellFactory& shells,
                    const std::stop_token& stop) {
    const auto host = shells.hostOf(cluster.profile, node);
    if (!host)
        return {node.id, Failure(host.error())};
    if (const auto ran = shells.shell(*host, cluster.sockets, Rights::OfTheLogin)->run("true", 8s, stop); !ran)
        return {node.id, Failure(ran.error())};

    const auto facts = inspectHost(*shells.shell(*host, cluster.sockets), node.id, roles, cluster.profile, stop);
    if (!facts)
        return {node.id, {}, Failure(facts.error())};
    // Through an engine, only a helper container could tell.
    if (facts->firewalls.isEmpty() && !facts->throughEngine)
        return {node.id, {}, lacksFirewall(*facts)};
    return {node.id, {}, Result<>()};
}

} // namespace

QList<HostCheck> checkHosts(const Cluster& cluster, const RoleSnapshot& roles, ShellFactory& shells,
                            const std::stop_token& stop) {
    QList<HostCheck> checks;
    // In batches, since a jump host's sshd drops logins beyond ten at a time.
    for (qsizetype first = 0; first < roles.nodes.size() && !stop.stop_requested(); first += 8) {
        std::vector<std::future<HostCheck>> batch;
        for (const NodeRoles& node : roles.nodes.mid(first, 8))
            batch.push_back(
                std::async(std::launch::async, [&, node] { return checkHost(cluster, roles, node, shells, stop); }));
        for (auto& check : batch)
            checks << check.get();
    }
    return checks;
}

} // namespace bd
