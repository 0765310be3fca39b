#include "core/faults/traffic_shaper.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/broker_network.h"
#include "core/faults/kafka_ports.h"

namespace bd {

Result<Recipe> shapeTraffic(const FaultContext& context, const QString& rate, const QStringList& leaf) {
    if (context.host.local())
        return refused(Text::tr("A broker on this machine talks over loopback, where shaping its traffic would slow "
                                "every other program's too."),
                       Text::tr("Choose pause, stop or kill."));
    BD_TRY(recipe, beginNetworkRecipe(context));
    BD_TRY(host, factsOfNetwork(context));
    BD_CHECK(host.needs({"tc"}));
    if (host.devices.isEmpty() || host.firewalls.isEmpty())
        return refused(fill(Text::tr("There is no network device on %1 that this login may shape."), host.host),
                       Text::tr("Log in as root, or let the user run sh through sudo."));

    QList<std::pair<QString, int>> matches;
    for (const int port : ownPorts(context))
        matches.append({"sport", port});
    // A filter cannot tell whose connection a packet belongs to.
    if (host.neighbours.isEmpty()) {
        for (const int port : peerPorts(context))
            matches.append({"dport", port});
    } else {
        recipe.warnings << fill(Text::tr("Other programs on %1 may talk to Kafka too, so only the node's answers are "
                                         "shaped: not its own requests, "
                                         "and nothing that stays on that host."),
                                host.host);
    }

    const QString handle = 'b' + context.id.left(3) + ':';
    const QString shaped = handle + '1';
    const auto tc = [&](const QStringList& words) {
        return shellLine(inBrokerNetwork(context, QStringList{"tc"} + words));
    };
    for (const QString& device : host.devices) {
        if (host.qdiscs.contains(device))
            return refused(fill(Text::tr("%1 on %2 already has a qdisc (%3), which this fault would have to replace."),
                                device, host.host, host.qdiscs[device]),
                           Text::tr("Heal the fault that put it there, or use the fault \"loss\"."));
        // With no default class, all that no filter picks passes straight through.
        recipe.prepare << tc({"qdisc", "add", "dev", device, "root", "handle", handle, "htb"})
                       << tc({"class", "add", "dev", device, "parent", handle, "classid", shaped, "htb", "rate", rate,
                              "quantum", "1500"});
        if (!leaf.isEmpty())
            recipe.prepare << tc(QStringList{"qdisc", "add", "dev", device, "parent", shaped} + leaf);
        const qsizetype before = recipe.apply.size();
        for (const QString& family : host.ipv6 ? QStringList{"ip", "ip6"} : QStringList{"ip"}) {
            for (const auto& [end, port] : matches)
                recipe.apply << tc({"filter",   "add",
                                    "dev",      device,
                                    "parent",   handle,
                                    "protocol", family == "ip" ? "ip" : "ipv6",
                                    "prio",     family == "ip" ? "1" : "2",
                                    "u32",      "match",
                                    family,     "protocol",
                                    "6",        "0xff",
                                    "match",    family,
                                    end,        QString::number(port),
                                    "0xffff",   "flowid",
                                    shaped});
        }
        recipe.verify << shellLine({"lines_with", QString::number(recipe.apply.size() - before), "flowid " + shaped}) +
                             ' ' + tc({"filter", "show", "dev", device});
        // The kernel refuses this if the handle is not ours.
        recipe.undo << tc({"qdisc", "del", "dev", device, "root", "handle", handle});
    }
    recipe.restored << shellLine({"lines_with", "0", "htb " + handle}) + ' ' + tc({"qdisc", "show"});
    return recipe;
}

} // namespace bd
