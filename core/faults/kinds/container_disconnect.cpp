#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/fault_kind.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bd {
namespace {

void addNetwork(Recipe& recipe, const HostFacts::Container& container, const QString& network,
                const QJsonObject& endpoint) {
    const auto engine = [&](const QString& verb, const QStringList& options = {}) {
        return shellLine(QStringList{container.engine, "network", verb} + options +
                         QStringList{"--", network, container.name});
    };
    QStringList options;
    for (const QJsonValue alias : endpoint["Aliases"].toArray())
        options << "--alias=" + alias.toString();
    for (const QJsonValue link : endpoint["Links"].toArray())
        options << "--link=" + link.toString();
    // Asking Docker for an address that was not fixed would fix it for good. Podman does not tell which it was.
    const bool podman = container.engine == "podman";
    const QString address = (podman ? endpoint["IPAddress"] : endpoint["IPAMConfig"]["IPv4Address"]).toString();
    const QString address6 =
        (podman ? endpoint["GlobalIPv6Address"] : endpoint["IPAMConfig"]["IPv6Address"]).toString();
    if (!address.isEmpty())
        options << "--ip=" + address;
    if (!address6.isEmpty())
        options << "--ip6=" + address6;

    recipe.apply << engine("disconnect");
    recipe.verify << shellLine({"container_off", network});
    recipe.undo << engine("connect", options);
    recipe.restored << shellLine({"container_back_on", network, address});
    if (address.isEmpty())
        recipe.warnings << fill(
            Text::tr("The container's address on \"%1\" is not fixed. If the engine will not give %2 "
                     "back, it gets another, and keeps its aliases."),
            network, endpoint["IPAddress"].toString());
}

Result<Recipe> planContainerDisconnect(const FaultContext& context) {
    if (!context.host.container)
        return refused(fill(Text::tr("Node %1 is not in a container that Docker or Podman on %2 knows of."),
                            context.node.id, context.host.host),
                       Text::tr("Use the fault \"isolate\"."));
    const HostFacts::Container& container = *context.host.container;
    BD_TRY(listing, context.ask({container.engine, "container", "inspect", "--format",
                                 "{{json .NetworkSettings.Networks}}", container.name}));
    const QJsonObject networks = QJsonDocument::fromJson(listing.toUtf8()).object();
    if (networks.isEmpty() || !context.host.ownNetwork)
        return refused(
            fill(Text::tr("The container of node %1 has no network of its own to be taken off."), context.node.id),
            Text::tr("Use the fault \"isolate\"."));
    const QString chosen = context.options["network"];
    if (!chosen.isEmpty() && !networks.contains(chosen))
        return badInput(fill(Text::tr("The container is not on a network \"%1\"."), chosen),
                        suggestion(chosen, networks.keys()));

    Recipe recipe{.checkEvery = 2s};
    for (const QString& network : chosen.isEmpty() ? networks.keys() : QStringList{chosen})
        addNetwork(recipe, container, network, networks[network].toObject());
    return recipe;
}

} // namespace

FaultKind containerDisconnectFault() {
    return {
        .name = "container-disconnect",
        .title = Text::tr("Disconnect the container"),
        .words = {Text::tr("disconnected"), Text::tr("Disconnect the container of %1"), Text::tr("Reconnect %1")},
        .summary = Text::tr(
            "Docker or Podman takes its container off one network, or all. The undo restores address and aliases."),
        .options = {{.key = "network", .label = Text::tr("Network"), .example = "kafka_default"}},
        .plan = planContainerDisconnect,
    };
}

} // namespace bd
