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
        return shellLine(QStringList{"timeout", "30", container.engine, "network", verb} + options +
                         QStringList{"--", network, container.id});
    };
    QStringList aliases;
    for (const QJsonValue alias : endpoint["Aliases"].toArray())
        aliases << "--alias=" + alias.toString();
    QStringList addresses;
    const QString address = endpoint["IPAddress"].toString();
    if (!address.isEmpty())
        addresses << "--ip=" + address;
    if (const QString address6 = endpoint["GlobalIPv6Address"].toString(); !address6.isEmpty())
        addresses << "--ip6=" + address6;

    const QStringList place{container.engine, container.id, network};
    const bool fixed = !endpoint["IPAMConfig"]["IPv4Address"].toString().isEmpty();
    recipe.apply << engine("disconnect");
    recipe.verify << shellLine(QStringList{"container_off"} + place);
    recipe.restored << shellLine(QStringList{"container_on"} + place + QStringList{fixed ? address : QString()});
    if (fixed) {
        recipe.undo << engine("connect", addresses + aliases);
        return;
    }
    // Docker takes a chosen address only on a network whose subnet was set by hand.
    recipe.undo << engine("connect", addresses + aliases) + " || " + engine("connect", aliases);
    recipe.warnings << fill(Text::tr("The container's address on \"%1\" is not fixed. If the engine will not give %2 "
                                     "back, it gets another, and keeps its aliases."),
                            network, address);
}

Result<Recipe> planContainerDisconnect(const FaultContext& context) {
    if (!context.host.container)
        return refused(fill(Text::tr("Node %1 is not in a container that Docker or Podman on %2 knows of."),
                            context.node.id, context.host.host),
                       Text::tr("Use the fault \"isolate\"."));
    const HostFacts::Container& container = *context.host.container;
    BD_TRY(listing,
           context.ask({container.engine, "inspect", "--format", "{{json .NetworkSettings.Networks}}", container.id}));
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
