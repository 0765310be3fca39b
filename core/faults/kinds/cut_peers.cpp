#include "core/base/text.h"
#include "core/faults/kafka_ports.h"
#include "core/faults/packet_filter.h"

namespace bd {
namespace {

// TCP needs packets both ways, so a one-way cut is about who opens the connection.
bool cutsIncoming(const FaultContext& context) {
    return context.options["direction"] != "out";
}

bool cutsOutgoing(const FaultContext& context) {
    return context.options["direction"] != "in";
}

Damage damageOfCutPeers(const FaultContext& context) {
    // Cut from everyone, it loses ZooKeeper too, which is not among the nodes.
    const bool fenced = context.roles.zookeeper && context.options["from"].isEmpty() && cutsOutgoing(context);
    return {.down = fenced,
            .cannotReach = cutsOutgoing(context) ? context.peers : QList<int>(),
            .unreachableFrom = cutsIncoming(context) ? context.peers : QList<int>()};
}

/// The addresses to cut, if they belong to the chosen peers alone.
Result<QStringList> chosenAddresses(const FaultContext& context) {
    const QString remedy = Text::tr("Use the fault \"isolate\", which needs no addresses.");
    QStringList chosen;
    QStringList known;
    for (const int peer : context.peers) {
        if (addressesOf(context, peer).isEmpty())
            return refused(fill(Text::tr("The address of node %1 is not known on %2."), peer, context.host.host),
                           remedy);
        chosen += addressesOf(context, peer);
    }
    if (chosen.isEmpty())
        return refused(Text::tr("There is no other node to cut it off from."),
                       Text::tr("Name other nodes under \"from\"."));
    for (const NodeRoles& node : context.roles.nodes) {
        for (const QString& address : addressesOf(context, node.id)) {
            if (!context.peers.contains(node.id) && chosen.contains(address))
                return refused(fill(Text::tr("Node %1 shares the address %2 with a node that is to be cut off."),
                                    node.id, address),
                               remedy);
            known << address;
        }
    }
    BD_TRY(unknown, clusterAddresses(context));
    unknown.removeIf([&](const QString& address) { return known.contains(address); });
    if (context.options["from"].isEmpty())
        chosen += unknown;
    else if (!unknown.isEmpty() && !context.roles.zookeeper)
        return refused(fill(Text::tr("Node %1 reaches its peers at addresses that they do not advertise to us (%2), so "
                                     "the cut might miss."),
                            context.node.id, unknown.join(", ")),
                       Text::tr("Leave out \"from\" to cut it off from all of them."));
    chosen.removeDuplicates();
    return chosen;
}

Result<Recipe> planCutPeers(const FaultContext& context) {
    BD_TRY(addresses, chosenAddresses(context));
    PacketFilter filter(context);
    if (cutsIncoming(context))
        filter.dropIncoming(ownPorts(context), addresses);
    if (cutsOutgoing(context))
        BD_CHECK(filter.dropOutgoing(peerPorts(context), addresses));
    return filter.recipe();
}

} // namespace

FaultKind cutPeersFault() {
    return {
        .name = "cut-peers",
        .title = Text::tr("Cut off from peers"),
        .words = {Text::tr("cut off"), Text::tr("Cut off %1 from peers"), Text::tr("Reconnect %1")},
        .summary = Text::tr("It loses the chosen nodes, or all, while its clients stay. \"in\" cuts only the "
                            "connections that they open, \"out\" only its own."),
        .options = {{.key = "from", .label = Text::tr("From"), .example = "broker:2, controller"},
                    {.key = "direction",
                     .label = Text::tr("Direction"),
                     .example = "both, in or out",
                     .fallback = "both",
                     .pattern = "both|in|out"}},
        .damage = damageOfCutPeers,
        .plan = planCutPeers,
    };
}

} // namespace bd
