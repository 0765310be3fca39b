#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/broker_network.h"
#include "core/faults/kafka_ports.h"

namespace bd {
namespace {

/// As a filter for ss.
Result<QString> clientConnections(const FaultContext& context) {
    if (const auto port = portOfClientsAlone(context); port && context.host.onConsole)
        return fill("sport = :%1", *port);
    if (context.host.local())
        return clientsShareThePort(context);
    BD_TRY(peers, clusterAddresses(context));
    QStringList ports;
    for (const int port : ownPorts(context))
        ports << fill("sport = :%1", port);
    QString filter = "( " + ports.join(" or ") + " )";
    for (const QString& peer : peers + addressesOf(context, context.node.id))
        filter += fill(peer.contains(':') ? " and not dst [%1]" : " and not dst %1", peer);
    return filter;
}

Result<Recipe> planResetConnections(const FaultContext& context) {
    BD_TRY(recipe, beginNetworkRecipe(context));
    BD_TRY(host, factsOfNetwork(context));
    BD_CHECK(host.needs({"ss"}));
    if (host.local() && host.firewalls.isEmpty())
        return lacksFirewall(host);
    BD_TRY(filter, clientConnections(context));
    // It lists those that it has closed, so none where the kernel is built without that ability.
    recipe.apply << shellLine(inBrokerNetwork(context, {"ss", "-HKtn", "state", "established", filter})) +
                        " >closed-connections";
    recipe.verify << "test -s closed-connections";
    recipe.undo << "rm -f closed-connections";
    recipe.settle = 1s;
    return recipe;
}

} // namespace

FaultKind resetConnectionsFault() {
    return {
        .name = "reset-connections",
        .title = Text::tr("Reset clients' connections"),
        .words = {Text::tr("reset"), Text::tr("Reset the clients' connections to %1")},
        .summary =
            Text::tr("Every client's connection is closed, once, as by a load balancer. What was not answered is "
                     "sent again."),
        .damage = [](const FaultContext&) { return Damage(); },
        .plan = planResetConnections,
    };
}

} // namespace bd
