#include "core/hosts/container_discovery.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <map>

namespace bd {
namespace {

struct KafkaListener {
    QString name;
    QString protocol;
    int port = 0; ///< In the container.
    Endpoint advertised;
    bool ofController = false;
};

QList<KafkaListener> listenersOf(const HostFacts& facts) {
    const auto valueFor = [&](const char* setting, const QString& name) {
        for (const QString& entry : facts.entries(setting)) {
            if (entry.section(':', 0, 0).toUpper() == name)
                return entry;
        }
        return QString();
    };
    QList<KafkaListener> listeners;
    const QStringList entries = facts.entries("listeners");
    for (const QString& entry : entries.isEmpty() ? facts.entries("advertised.listeners") : entries) {
        const QString name = entry.section(':', 0, 0).toUpper();
        const QString mapped = valueFor("listener.security.protocol.map", name).section(':', 1).toUpper();
        const QString advertised = valueFor("advertised.listeners", name);
        const bool ofController = !valueFor("controller.listener.names", name).isEmpty();
        listeners << KafkaListener{name,
                                   !mapped.isEmpty() ? mapped
                                   : ofController    ? "PLAINTEXT"
                                                     : name,
                                   entry.section(':', -1).toInt(),
                                   Endpoint::parse(advertised.isEmpty() ? entry : advertised, 0).value_or(Endpoint()),
                                   ofController};
    }
    return listeners;
}

/// Zero if a client on this machine cannot follow the listener's advertised address; otherwise, more is better.
int usefulness(const KafkaListener& listener, const ContainerInfo& container) {
    const Endpoint& address = listener.advertised;
    const bool loopback = address.host == "localhost" || address.host.startsWith("127.") || address.host == "::1";
    const bool forwarded = container.networkMode == "host" || container.published.contains(listener.port, address.port);
    const bool direct = container.addresses.contains(address.host);
    if (listener.ofController || address.isEmpty() || !(forwarded || direct))
        return 0;
    return (loopback ? 4 : 2) + (listener.protocol == "PLAINTEXT" ? 1 : 0);
}

Failure noListenerForUs(const KafkaContainer& node, const QList<KafkaListener>& listeners) {
    QStringList advertised;
    for (const KafkaListener& listener : listeners) {
        if (!listener.ofController)
            advertised << (listener.advertised.isEmpty() ? fill(":%1", listener.port) : listener.advertised.text());
    }
    return refused(
        fill(Text::tr("The container %1 advertises only %2, which no published port leads to."), node.container.name,
             advertised.join(", ")),
        Text::tr(
            "Give each broker a listener that is advertised as localhost:PORT, and publish it on that same port."));
}

Result<Profile> profileOf(const QString& engine, DiscoveredCluster& cluster) {
    Profile profile{.name = cluster.name, .defaults = {.access = engine}};
    for (const KafkaContainer& each : std::as_const(cluster.nodes)) {
        if (const NodeProfile twin = profile.node(each.node); !twin.container.isEmpty())
            return refused(fill(Text::tr("The containers %1 and %2 both claim to be node %3."), twin.container,
                                each.container.name, each.node),
                           Text::tr("End the one that should not be there."));
        NodeProfile node{.id = each.node, .access = engine, .container = each.container.name};
        const QList<KafkaListener> listeners = listenersOf(each.facts);
        for (const KafkaListener& listener : listeners) {
            const int port =
                each.container.networkMode == "host" ? listener.port : each.container.published.value(listener.port);
            if (listener.ofController && port != 0 && node.controller.isEmpty()) {
                node.controller = {"localhost", port};
                node.plainController = listener.protocol == "PLAINTEXT";
            }
        }
        profile.nodes << node;
        if (std::ranges::all_of(listeners, &KafkaListener::ofController))
            continue;
        const auto rank = [&](const KafkaListener& listener) { return usefulness(listener, each.container); };
        const KafkaListener best = std::ranges::max(listeners, {}, rank);
        if (rank(best) == 0)
            return noListenerForUs(each, listeners);
        profile.bootstrap << best.advertised;
        if (best.protocol != "PLAINTEXT")
            profile.client["security.protocol"] = best.protocol.toLower();
    }
    if (profile.bootstrap.isEmpty())
        return refused(fill(Text::tr("None of these containers is a running broker: %1."), cluster.containerNames()),
                       Text::tr("Wait until it is up."));
    if (!profile.client.isEmpty())
        cluster.notes << fill(
            Text::tr("Its listener is %1. Add the certificates or the login to the profile, under \"client\"."),
            profile.client.first().toUpper());
    return profile;
}

/// Nothing if no node in it has opened its data and its ports yet.
Result<std::optional<KafkaContainer>> lookInto(const ContainerEngine& engine, const ContainerInfo& container) {
    BD_TRY(output, engine.inspectInside(container.name));
    static const QRegularExpression kafka(R"(^kafka \d+ (\d+) (\S+)$)", QRegularExpression::MultilineOption);
    const auto match = kafka.match(output);
    const int node = match.captured(1).toInt();
    const auto facts = parseInspection(output, container.name, node, match.captured(2));
    if (!facts)
        return std::nullopt;
    return KafkaContainer{container, node, match.captured(2), *facts};
}

} // namespace

QString DiscoveredCluster::containerNames() const {
    QStringList names;
    for (const KafkaContainer& node : nodes)
        names << node.container.name;
    return names.join(", ");
}

QString installedEngine() {
    return findProgram("docker").isEmpty() && !findProgram("podman").isEmpty() ? "podman" : "docker";
}

QList<DiscoveredCluster> clustersOf(const QString& engine, QList<KafkaContainer> containers) {
    std::ranges::stable_sort(containers, {}, &KafkaContainer::node);
    // Every copy of a Compose file has the same cluster id.
    std::map<std::pair<QString, QString>, DiscoveredCluster> found;
    for (const KafkaContainer& each : std::as_const(containers))
        found[{each.container.project, each.clusterId}].nodes << each;
    QList<DiscoveredCluster> clusters;
    for (auto& [key, cluster] : found) {
        const QString& project = key.first;
        const bool alone = std::ranges::count(found, project, [](const auto& other) { return other.first.first; }) == 1;
        cluster.name = alone && !project.isEmpty() ? project : cluster.nodes.first().container.name;
        if (cluster.name == "lab") // the practice cluster's
            cluster.name += '-' + engine;
        cluster.profile = profileOf(engine, cluster);
        clusters << cluster;
    }
    return clusters;
}

Result<QList<DiscoveredCluster>> discoverClusters(const QString& program, const std::stop_token& stop) {
    if (findProgram(program).isEmpty())
        return unavailable(program == "docker" ? Text::tr("Neither docker nor podman is on the PATH.")
                                               : Text::tr("podman is not on the PATH."),
                           Text::tr("Install it. For a cluster that needs no containers, run \"brokerdrill demo\"."));
    const ContainerEngine engine(program, stop);
    BD_TRY(running, engine.running());
    QList<KafkaContainer> containers;
    QStringList starting;
    for (const ContainerInfo& container : std::as_const(running)) {
        if (!engine.runsKafka(container.name))
            continue;
        if (container.status != "running")
            return refused(fill(Text::tr("The container %1 is not running: its state is \"%2\"."), container.name,
                                container.status),
                           Text::tr("Heal it first."));
        BD_TRY(node, lookInto(engine, container));
        if (node)
            containers << *node;
        else
            starting << container.name;
    }
    if (!starting.isEmpty())
        return unavailable(fill(Text::tr("Kafka is still starting in %1."), abridged(starting)),
                           Text::tr("Try again in a few seconds."));
    if (containers.isEmpty())
        return unavailable(
            running.isEmpty() ? fill(Text::tr("%1 has no running container."), program)
                              : fill(Text::tr("Apache Kafka runs in none of the containers of %1."), program),
            fill(Text::tr("Start yours, as with \"%1 compose up -d\", and check that this is the right context."),
                 program));
    return clustersOf(program, containers);
}

} // namespace bd
