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
    // Its own followers cannot fetch either, but with no writes coming in they have nothing to fall behind on.
    return {.clientsCut = true,
            .cannotReach = peersOnPort(context, context.node.address.port),
            .sparesQuorum = true,
            .worstCase = true};
}

Result<Recipe> planBlockPort(const FaultContext& context) {
    BD_TRY(port, clientPort(context));
    PacketFilter filter(context);
    filter.drop(PacketFilter::In, PacketFilter::Destination, {port});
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
        .state = Text::tr("blocked"),
        .summary = Text::tr("The two textbook DROP rules on the broker's port. Heartbeats use another, so the cluster "
                            "sees nothing wrong."),
        .common = true,
        .damage = damageOfBlockPort,
        .plan = planBlockPort,
    };
}

} // namespace bd
