#include "core/hosts/host_facts.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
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
                                            {"device", &facts.devices}};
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
        facts.container = {word(1), word(2), word(3) == "true"};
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

} // namespace

Result<> HostFacts::needs(const QStringList& programs) const {
    for (const QString& program : programs) {
        if (missing.contains(program))
            return refused(fill(Text::tr("This fault needs the program %1 on %2, which lacks it."), program, host),
                           Text::tr("Install it there, or choose another fault."));
    }
    return {};
}

QString findProcessCommand(const HostFacts& facts) {
    if (facts.container)
        return shellLine({facts.container->engine, "top", facts.container->id.left(12),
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
    const QString prefix = fill("of %1 ", facts.pid);
    for (const QString& line : lines)
        readLine(facts, line.startsWith(prefix) ? line.mid(prefix.size()) : line);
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
            Text::tr("Check that the node is up, and its SSH host in the profile."));
    if (facts.listeners.isEmpty())
        return refused(fill(Text::tr("Node %1 listens on no port: it is starting or shutting down."), node),
                       Text::tr("Wait until it is up."));
    BD_CHECK(facts.needs({"flock", "setsid", "timeout"}));
    return facts;
}

Result<HostFacts> inspectHost(RemoteShell& shell, int node, const RoleSnapshot& roles, const std::stop_token& stop) {
    QStringList names;
    for (const NodeRoles& each : roles.nodes)
        names << each.address.host << each.controllerAddress.host;
    names.removeAll(QString());
    names.removeDuplicates();
    const QString call = shellLine(QStringList{"inspect", QString::number(node)} + names);
    BD_TRY(output, runOnHost(shell, hostLibrary({"processes", "inspect"}) + call, stop, 30s));
    return parseInspection(output, shell.name(), node, roles.clusterId);
}

} // namespace bd
