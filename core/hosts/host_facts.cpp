#include "core/hosts/host_facts.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/hosts/container_engine.h"
#include "core/hosts/host_script.h"
#include "core/model/kafka_commands.h"

#include <QtEndian>

#include <arpa/inet.h>
#include <array>

namespace bd {
namespace {

/// /proc/net/tcp prints an address as 32-bit words in the host's byte order, which is little-endian wherever Kafka
/// runs.
QString kernelAddress(const QString& hex) {
    QByteArray bytes = QByteArray::fromHex(hex.toLatin1()).leftJustified(4, 0);
    for (qsizetype word = 0; word + 4 <= bytes.size(); word += 4)
        std::reverse(bytes.begin() + word, bytes.begin() + word + 4);
    std::array<char, INET6_ADDRSTRLEN> text{};
    inet_ntop(bytes.size() == 16 ? AF_INET6 : AF_INET, bytes.constData(), text.data(), text.size());
    const QString address = text.data();
    return address.contains('.') ? address.section(':', -1) : address; // Java holds IPv4 in IPv6 sockets
}

void readLine(HostFacts& facts, const QString& line) {
    const auto word = [&](int index) { return line.section(' ', index, index); };
    const QString key = word(0);
    const QString rest = line.section(' ', 1);
    const QMap<QString, QString*> texts{{"started", &facts.started},
                                        {"cgroup", &facts.cgroup},
                                        {"unit", &facts.unit},
                                        {"supervisord", &facts.supervisord},
                                        {"parent", &facts.parent}};
    const QMap<QString, QStringList*> lists{{"obstacle", &facts.obstacles},
                                            {"missing", &facts.missing},
                                            {"usable", &facts.firewalls},
                                            {"device", &facts.devices},
                                            {"supervisorctl", &facts.supervisorctl}};
    if (texts.contains(key))
        *texts[key] = rest;
    else if (lists.contains(key))
        *lists[key] << rest;
    else if (key == "state")
        facts.paused = rest == "T";
    else if (key == "owner")
        facts.uid = rest.toInt();
    else if (key == "listen")
        facts.listeners << rest.toInt(nullptr, 16);
    else if (key == "neighbour-listens")
        facts.neighbourListeners << rest.toInt(nullptr, 16);
    else if (key == "talks")
        facts.talksTo << Endpoint{kernelAddress(word(1)), word(2).toInt(nullptr, 16)};
    else if (key == "setting")
        facts.settings[word(1)] = line.section(' ', 2).trimmed();
    else if (key == "container")
        facts.container = {word(1), word(2), word(3) == "true", word(4).toInt()};
    else if (key == "unit-restarts")
        facts.unitRestarts = true;
    else if (key == "own-network")
        facts.ownNetwork = true;
    else if (key == "ipv6")
        facts.ipv6 = true;
    else if (key == "qdisc")
        facts.qdiscs[word(1)] = line.section(' ', 2);
    else if (key == "neighbour")
        facts.neighbours << HostFacts::Neighbour{word(1) == "broker", word(2).toInt(), line.section(' ', 3)};
    else if (key == "address")
        facts.addresses.insert(word(2), word(1));
}

Result<HostFacts> inspectContainer(const ShellPlace& place, int node, const QString& clusterId, const Profile& profile,
                                   const std::stop_token& stop) {
    const ContainerEngine engine(place.engine, stop);
    QStringList names;
    for (const NodeProfile& each : profile.nodes) {
        if (each.access == place.engine && !each.container.isEmpty())
            names << each.container;
    }
    BD_TRY(containers, engine.describe(names));
    const auto own = std::ranges::find(containers, place.container, &ContainerInfo::name);
    if (own == containers.end())
        return refused(fill(Text::tr("%1 has no container named %2."), place.engine, place.container),
                       fill(Text::tr("Start it, or run \"brokerdrill discover --%1\" again."), place.engine));
    if (own->status != "running")
        return refused(
            fill(Text::tr("The container %1 is not running: its state is \"%2\"."), place.container, own->status),
            Text::tr("Heal it first."));
    BD_TRY(output, engine.inspectInside(place.container));
    BD_TRY(facts, parseInspection(output, place.container, node, clusterId));
    facts.onConsole = facts.throughEngine = true;
    facts.variables = engine.pinningVariables();
    facts.container = {place.engine, own->name, own->removedOnExit, own->mainPid, own->image};
    facts.ownNetwork = own->ownNetwork();
    facts.neighbours.clear(); // such as a health check, which is the broker's as much as its network is
    for (const NodeProfile& each : profile.nodes) {
        if (const auto found = std::ranges::find(containers, each.container, &ContainerInfo::name);
            found != containers.end())
            facts.nodeAddresses[each.id] = found->addresses;
    }
    return facts;
}

} // namespace

Result<> HostFacts::needs(const QStringList& programs) const {
    for (const QString& program : programs) {
        if (missing.contains(program))
            return refused(fill(Text::tr("This fault needs the program %1 on %2, which lacks it."), program, host),
                           Text::tr("Install it there, or choose another fault."));
    }
    return {};
}

QStringList HostFacts::entries(const QString& setting) const {
    return settings.value(setting).remove(' ').split(',', Qt::SkipEmptyParts);
}

void HostFacts::read(const QString& lines) {
    const QString prefix = fill("of %1 ", pid);
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts))
        readLine(*this, line.startsWith(prefix) ? line.mid(prefix.size()) : line);
}

QString findProcessCommand(const HostFacts& facts) {
    if (facts.container)
        return shellLine({facts.container->engine, "top", facts.container->name,
                          facts.container->engine == "podman" ? "hpid,args" : "-opid,args"}) +
               " | awk '/kafka\\.(Kafka|docker)/ { pid = $1 } END { print pid }'";
    if (facts.ownNetwork) // its port is out of sight, so among several it finds none
        return R"x([ "$(pgrep -cf 'kafka\.Kafka')" = 1 ] && pgrep -f 'kafka\.Kafka')x";
    return facts.listeners.isEmpty() ? QString() : findListenerCommand(facts.listeners.first());
}

Result<HostFacts> parseInspection(const QString& output, const QString& host, int node, const QString& clusterId) {
    HostFacts facts{.host = host};
    const QStringList lines = output.split('\n', Qt::SkipEmptyParts);
    QList<int> matches;
    QStringList others;
    for (const QString& line : lines) {
        const QStringList words = line.split(' ');
        if (words.first() != "kafka" || words.size() != 4)
            continue;
        const bool ourCluster = words[3] == clusterId || words[3] == "-";
        if (ourCluster && words[2].toInt() == node)
            matches << words[1].toInt();
        else
            others << (ourCluster ? fill(Text::tr("node %1"), words[2])
                                  : fill(Text::tr("node %1 of another cluster"), words[2]));
    }
    facts.pid = matches.value(0);
    facts.read(output);
    std::ranges::sort(facts.listeners);

    if (facts.obstacles.contains("run") || (matches.isEmpty() && facts.obstacles.contains("hidden")))
        return refused(
            fill(Text::tr("The login %1 lacks the rights for a fault and its undo."), host),
            Text::tr("Log in as root, or let the user run sh through sudo and leave \"sudo\" on in the profile."));
    if (matches.size() > 1)
        return refused(fill(Text::tr("Several processes on %1 claim to be node %2: %3."), host, node, joinIds(matches)),
                       Text::tr("End the one that should not be there."));
    if (matches.isEmpty())
        return refused(
            others.isEmpty()
                ? fill(Text::tr("No Kafka process runs on %1, where node %2 should be."), host, node)
                : fill(Text::tr("Node %2 does not run on %1, which has only %3."), host, node, others.join(", ")),
            Text::tr("Check that the node is up, and where the profile says that it runs."));
    if (facts.listeners.isEmpty())
        return refused(fill(Text::tr("Node %1 listens on no port: it is starting or shutting down."), node),
                       Text::tr("Wait until it is up."));
    BD_CHECK(facts.needs({"setsid", "timeout"}));
    return facts;
}

Result<HostFacts> inspectHost(RemoteShell& shell, int node, const RoleSnapshot& roles, const Profile& profile,
                              const std::stop_token& stop) {
    const ShellPlace place = shell.place();
    if (!place.engine.isEmpty())
        return inspectContainer(place, node, roles.clusterId, profile, stop);
    QStringList names;
    for (const NodeRoles& each : roles.nodes)
        names << each.address.host << each.controllerAddress.host;
    names.removeAll(QString());
    names.removeDuplicates();
    const QString call = (place.faultFolder.isEmpty() ? "needs_root=yes\n" : "") +
                         shellLine(QStringList{"inspect", QString::number(node)} + names);
    BD_TRY(output, runOnHost(shell, hostLibrary({"processes", "inspect"}) + call, stop, 60s));
    auto facts = parseInspection(output, shell.name(), node, roles.clusterId);
    if (facts)
        facts->onConsole = place.onConsole;
    else if (place.onConsole && output.contains("obstacle hidden"))
        return refused(
            fill(Text::tr("Node %1 is not among this user's processes, and those of other users cannot be read."),
                 node),
            Text::tr("Run brokerdrill as the broker's user, or add \"sudo: true\" to the profile."));
    return facts;
}

} // namespace bd
