#include "core/base/text.h"
#include "core/faults/kafka_ports.h"
#include "core/faults/packet_filter.h"

namespace bd {
namespace {

/// The brokers that it would fetch from on that same port number.
QList<int> peersOnPort(const FaultContext& context, int port) {
    QList<int> peers;
    for (const NodeRoles& node : context.roles.nodes) {
        if (node.id != context.node.id &&
            (context.node.broker ? node.address.port : node.controllerAddress.port) == port)
            peers << node.id;
    }
    return peers;
}

Damage damageOfBlockPort(const FaultContext& context) {
    // On a dedicated controller the blocked port is the quorum's own.
    if (!context.node.broker)
        return {.down = true};
    const int port = clientPort(context).value_or(0);
    if (replicationPort(context).value_or(port) != port)
        return {.clientsCut = true};
    // Its followers cannot fetch either. On an idle partition they have nothing to fall behind on, but one record that
    // was not yet replicated is enough for the leader to drop them all.
    const Duration brief = holdThatSparesFollowers(context);
    return {.clientsCut = true,
            .cannotReach = peersOnPort(context, context.node.address.port),
            .unreachableFrom = brief > 0s ? QList<int>() : context.peers,
            .sparesQuorum = true,
            .worstCase = true,
            .longestHold = brief};
}

Result<Recipe> planBlockPort(const FaultContext& context) {
    BD_TRY(port, clientPort(context));
    PacketFilter filter(context);
    filter.drop(PacketFilter::In, PacketFilter::Destination, {port});
    if (const auto published = publishedPort(context))
        filter.drop(PacketFilter::In, PacketFilter::Destination, {*published});
    // Where no peer uses that port, the second rule could only hit the broker's neighbours.
    if (context.host.neighbours.isEmpty() || !peersOnPort(context, port).isEmpty())
        BD_CHECK(filter.dropOutgoing({port}, {}, false));
    return filter.recipe();
}

} // namespace

FaultKind blockPortFault() {
    return {
        .name = "block-port",
        .title = Text::tr("Block the port (firewall)"),
        .words = {Text::tr("blocked"), Text::tr("Block the port of %1"), Text::tr("Open the port of %1")},
        .summary = Text::tr("The two textbook DROP rules on the broker's port. Heartbeats use another, so the cluster "
                            "sees nothing wrong."),
        .common = true,
        .damage = damageOfBlockPort,
        .plan = planBlockPort,
    };
}

} // namespace bd
