#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/kafka_ports.h"
#include "core/faults/packet_filter.h"

namespace bd {
namespace {

Result<Recipe> planResetConnections(const FaultContext& context) {
    BD_CHECK(context.host.needs({"ss"}));
    BD_TRY(recipe, beginNetworkRecipe(context));
    BD_TRY(peers, clusterAddresses(context));
    QStringList ports;
    for (const int port : ownPorts(context))
        ports << fill("sport = :%1", port);
    QString filter = "( " + ports.join(" or ") + " )";
    for (const QString& peer : peers + addressesOf(context, context.node.id))
        filter += fill(peer.contains(':') ? " and not dst [%1]" : " and not dst %1", peer);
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
