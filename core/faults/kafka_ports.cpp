#include "core/faults/kafka_ports.h"

#include "core/base/text.h"

#include <set>

namespace bd {
namespace {

/// The port at the end of "NAME://host:port", "1@host:port" or "host:port/chroot".
int portIn(const QString& entry) {
    return entry.section(':', -1).section('/', 0, 0).trimmed().toInt();
}

std::optional<int> portOfListener(const HostFacts& host, const QString& name) {
    for (const QString& entry : host.entries("listeners")) {
        if (entry.section(':', 0, 0).compare(name, Qt::CaseInsensitive) == 0)
            return portIn(entry);
    }
    return std::nullopt;
}

} // namespace

QList<int> ownPorts(const FaultContext& context) {
    // Leave out what the settings do not name, such as JMX, unless they fail to explain what we see.
    QList<int> named;
    for (const QString& entry : context.host.entries("listeners"))
        named << portIn(entry);
    const auto live = [&](int port) { return context.host.listeners.contains(port); };
    if (named.isEmpty() || !std::ranges::all_of(named, live))
        return context.host.listeners;
    if (live(context.node.address.port) && !named.contains(context.node.address.port))
        named << context.node.address.port;
    std::ranges::sort(named);
    return named;
}

Result<int> clientPort(const FaultContext& context) {
    const QList<int> own = ownPorts(context);
    const int advertised = context.node.broker ? context.node.address.port : context.node.controllerAddress.port;
    // Behind a published container port or a load balancer, the advertised port is not the one that it listens on.
    for (const QString& outer : context.host.entries("advertised.listeners")) {
        for (const QString& inner : context.host.entries("listeners")) {
            if (portIn(outer) == advertised && outer.section(':', 0, 0) == inner.section(':', 0, 0) &&
                own.contains(portIn(inner)))
                return portIn(inner);
        }
    }
    if (own.contains(advertised))
        return advertised;
    if (own.size() == 1)
        return own.first();
    return refused(
        fill(Text::tr("Node %1 advertises port %2 but listens on %3, and its settings do not tell which is meant."),
             context.node.id, advertised, joinIds(own)),
        Text::tr("Use the fault \"isolate\", which covers them all."));
}

std::optional<int> replicationPort(const FaultContext& context) {
    return portOfListener(context.host, context.host.settings.value("inter.broker.listener.name"));
}

std::optional<int> portOfClientsAlone(const FaultContext& context) {
    const auto port = clientPort(context);
    const bool alone = std::ranges::count(context.roles.nodes, true, &NodeRoles::broker) == 1;
    if (port && context.node.broker && (alone || replicationPort(context).value_or(*port) != *port))
        return *port;
    return std::nullopt;
}

Failure clientsShareThePort(const FaultContext& context) {
    return refused(
        fill(Text::tr("On one machine, the clients of node %1 cannot be told from its peers: they have the same "
                      "address, and use the same port."),
             context.node.id),
        Text::tr("Give the brokers a listener of their own, with inter.broker.listener.name, or choose block-port."));
}

std::optional<int> publishedPort(const FaultContext& context) {
    return portOfListener(context.host, publishedListener);
}

QList<int> peerPorts(const FaultContext& context) {
    std::set<int> ports;
    QStringList addresses;
    for (const NodeRoles& node : context.roles.nodes) {
        if (node.id == context.node.id)
            continue;
        ports.insert({node.address.port, node.controllerAddress.port});
        addresses += addressesOf(context, node.id);
    }
    // Peers' internal listeners are not advertised to us. They show in its connections, and are usually like its own.
    for (const QString& entry : context.host.entries("controller.quorum.voters") +
                                    context.host.entries("controller.quorum.bootstrap.servers") +
                                    context.host.entries("zookeeper.connect"))
        ports.insert(entry.contains(':') ? portIn(entry) : 2181);
    for (const QString& entry : context.host.entries("listeners"))
        ports.insert(portIn(entry));
    for (const Endpoint& peer : context.host.talksTo) {
        if (addresses.contains(peer.host))
            ports.insert(peer.port);
    }
    ports.erase(0);
    return {ports.begin(), ports.end()};
}

QStringList addressesOf(const FaultContext& context, int node) {
    if (context.host.throughEngine)
        return context.host.nodeAddresses.value(node);
    const NodeRoles* roles = context.roles.node(node);
    QStringList addresses;
    if (roles)
        addresses = context.host.addresses.values(roles->address.host) +
                    context.host.addresses.values(roles->controllerAddress.host);
    addresses.removeDuplicates();
    return addresses;
}

Result<QStringList> clusterAddresses(const FaultContext& context) {
    QStringList addresses;
    for (const NodeRoles& node : context.roles.nodes) {
        if (node.id != context.node.id)
            addresses += addressesOf(context, node.id);
    }
    const QList<int> ports = peerPorts(context);
    for (const Endpoint& peer : context.host.talksTo) {
        if (ports.contains(peer.port))
            addresses << peer.host;
    }
    addresses.removeDuplicates();
    addresses.sort();
    if (addresses.isEmpty() && context.roles.nodes.size() > 1)
        return refused(fill(Text::tr("%1 cannot resolve the other nodes' names, so peers cannot be told from clients."),
                            context.host.host),
                       Text::tr("Check that host's name resolution."));
    return addresses;
}

} // namespace bd
