#include "core/faults/broker_network.h"

#include "core/base/text.h"
#include "core/faults/container_recipe.h"
#include "core/faults/kafka_ports.h"
#include "core/hosts/host_script.h"

namespace bd {
namespace {

Translatable helperNeeds() {
    return Text::tr(
        "This fault needs the right to run a container with --cap-add NET_ADMIN and --volume /:/host:ro, and iptables "
        "or nft on the engine's host. kill, stop, pause and container-disconnect need neither.");
}

} // namespace

Result<Recipe> beginNetworkRecipe(const FaultContext& context) {
    const HostFacts& host = context.host;
    for (const int port : ownPorts(context)) {
        if (host.neighbourListeners.contains(port))
            return refused(
                fill(Text::tr(
                         "Another program on %1 listens on port %2 too, at another address, and would be hit as well."),
                     host.host, port),
                Text::tr("Choose pause, stop or kill."));
    }
    if (host.throughEngine && !host.ownNetwork)
        return refused(fill(Text::tr("The container %1 shares its network with its host or another container, which "
                                     "would be hit as well."),
                            host.host),
                       Text::tr("Choose pause, stop or kill."));
    if (host.throughEngine)
        return recipeWithHelper(context);
    if (!host.ownNetwork)
        return Recipe();
    BD_CHECK(host.needs({"nsenter"}));
    // A container that is restarted gets a new network, and the fault stays behind in the old one.
    return Recipe{.verify = {"broker_unchanged"}};
}

Result<HostFacts> factsOfNetwork(const FaultContext& context) {
    HostFacts facts = context.host;
    if (!facts.throughEngine)
        return facts;
    const auto found =
        context.ask(inPassingHelper(*facts.container, "container:" + facts.container->name,
                                    {"sh", "-c", hostLibrary({"processes", "inspect"}) + "describe_network_tools"}));
    if (!found)
        return refused(found.error().cause, helperNeeds());
    facts.read(*found);
    facts.host = fill(Text::tr("the host of %1"), facts.container->name);
    return facts;
}

Failure lacksFirewall(const HostFacts& host) {
    return refused(
        fill(Text::tr("Neither iptables (with ip6tables) nor nft can be used on %1."), host.host),
        host.throughEngine ? helperNeeds()
        : host.onConsole
            ? Text::tr("That needs root: add \"sudo: true\" to the profile. kill, stop and pause work without.")
            : Text::tr("Install one of them there, and log in as root or with sudo."));
}

QStringList inBrokerNetwork(const FaultContext& context, const QStringList& command) {
    if (context.host.throughEngine)
        return inHelper(context, command);
    return context.host.ownNetwork ? QStringList{"in_broker_network"} + command : command;
}

QStringList inEmptyNetwork(const FaultContext& context, const QStringList& command) {
    return context.host.throughEngine ? inPassingHelper(*context.host.container, "none", command)
                                      : QStringList{"unshare", "--net"} + command;
}

} // namespace bd
