#include "core/faults/packet_filter.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/broker_network.h"
#include "core/faults/kafka_ports.h"

#include <algorithm>

namespace bd {
namespace {

/// iptables-restore splits a line at spaces, outside double quotes.
QString restoreLine(QStringList words) {
    for (QString& word : words) {
        if (word.contains(' ') || word.contains('"'))
            word = '"' + word.replace('\\', R"(\\)").replace('"', R"(\")") + '"';
    }
    return words.join(' ');
}

} // namespace

void PacketFilter::drop(Way way, End end, const QList<int>& ports, const QStringList& peers) {
    for (const QString& peer : peers.isEmpty() ? QStringList{QString()} : peers) {
        for (const int port : ports)
            m_rules << Rule{way, Rule::Drop, end, port, peer};
    }
}

void PacketFilter::dropIncoming(const QList<int>& ports, const QStringList& peers) {
    drop(In, Destination, ports, peers);
    drop(Out, Source, ports, peers);
}

Result<> PacketFilter::dropOutgoing(const QList<int>& ports, const QStringList& peers, bool replies) {
    const HostFacts& host = m_context.host;
    using Neighbour = HostFacts::Neighbour;
    const auto sameUser = [&](const Neighbour& other) { return other.uid == host.uid; };
    const auto sameGroup = [&](const Neighbour& other) { return other.cgroup == host.cgroup; };

    // A far port that our own login could draw as its source port must not catch that login.
    if (const int access = m_context.accessPort;
        access > 0 && std::ranges::any_of(ports, [](int port) { return port >= 32768; }))
        m_rules << Rule{In, Rule::Spare, Destination, access} << Rule{Out, Rule::Spare, Source, access};
    if (host.neighbours.isEmpty()) {
        if (replies)
            drop(In, Source, ports, peers);
    } else if (host.firewalls.contains("iptables") && !host.cgroup.isEmpty() &&
               std::ranges::any_of(host.neighbours, sameUser) && std::ranges::none_of(host.neighbours, sameGroup)) {
        m_rules << Rule{Out, Rule::SpareOtherGroups};
    } else {
        if (std::ranges::any_of(host.neighbours,
                                [&](const Neighbour& other) { return other.broker && sameUser(other); }))
            return refused(
                fill(Text::tr("Another broker on %1 runs as the same user as node %2, so a firewall cannot tell "
                              "their connections apart and would cut off both."),
                     host.host, m_context.node.id),
                Text::tr("Run each broker as its own user or systemd unit, or choose pause, kill or block-port."));
        if (std::ranges::any_of(host.neighbours, sameUser))
            m_warnings << fill(Text::tr("Another program on %1 runs as the same user. Its connections to Kafka's "
                                        "ports will be hit too."),
                               host.host);
        m_rules << Rule{Out, Rule::SpareOtherUsers};
    }
    drop(Out, Destination, ports, peers);
    return {};
}

Result<> PacketFilter::dropClients(bool requestsToo) {
    const auto dropOn = [&](const QList<int>& ports) {
        if (requestsToo)
            drop(In, Destination, ports);
        drop(Out, Source, ports);
    };
    // A client on the operator's machine can have the broker's own address, also behind a rootless engine's forwarder.
    const HostFacts& host = m_context.host;
    const auto port = portOfClientsAlone(m_context);
    if (host.onConsole && port)
        dropOn({*port});
    if (host.local())
        return port ? Result<>() : clientsShareThePort(m_context);
    BD_CHECK(spareCluster());
    dropOn(ownPorts(m_context));
    return {};
}

Result<> PacketFilter::spareCluster() {
    BD_TRY(peers, clusterAddresses(m_context));
    // A node is also its own peer: a controller tells the broker in its own process over a connection like any other.
    const QStringList own = addressesOf(m_context, m_context.node.id);
    QStringList spared = peers.isEmpty() ? peers : peers + own;
    spared.removeDuplicates();
    for (const QString& peer : std::as_const(spared))
        m_rules << Rule{.way = In, .action = Rule::Spare, .peer = peer}
                << Rule{.way = Out, .action = Rule::Spare, .peer = peer};
    const auto shared = [&](const QString& address) { return peers.contains(address); };
    if (std::ranges::any_of(own, shared) || (!peers.isEmpty() && !m_context.host.neighbours.isEmpty()))
        m_warnings << fill(
            Text::tr("Peers are told from clients by their address, so clients on %1 itself will be spared too."),
            m_context.host.host);
    return {};
}

Result<Recipe> PacketFilter::recipe() const {
    BD_TRY(recipe, beginNetworkRecipe(m_context));
    BD_TRY(host, factsOfNetwork(m_context));
    recipe.warnings += m_warnings;
    if (host.firewalls.contains("iptables") && (!host.ipv6 || host.firewalls.contains("ip6tables"))) {
        addIptables(recipe, "iptables");
        if (host.ipv6)
            addIptables(recipe, "ip6tables");
    } else if (host.firewalls.contains("nft")) {
        addNft(recipe);
    } else {
        return lacksFirewall(host);
    }
    return recipe;
}

QStringList PacketFilter::iptablesMatch(const Rule& rule) const {
    QStringList words;
    if (!rule.peer.isEmpty())
        words << (rule.way == In ? "-s" : "-d") << rule.peer;
    if (rule.port != 0)
        words << "-p" << "tcp" << (rule.end == Source ? "--sport" : "--dport") << QString::number(rule.port);
    // A socket that the broker has closed has no owner any more, but still sends what was written to it.
    if (rule.action == Rule::SpareOtherUsers)
        words << "-m" << "owner" << "--socket-exists" << "!" << "--uid-owner" << QString::number(m_context.host.uid);
    if (rule.action == Rule::SpareOtherGroups)
        words << "-m" << "cgroup" << "!" << "--path" << m_context.host.cgroup;
    if (rule.action != Rule::Drop)
        return words << "-j" << "RETURN";
    if (m_messagesOnly)
        words << "--tcp-flags" << "PSH" << "PSH";
    if (m_share < 1)
        words << "-m" << "statistic" << "--mode" << "random" << "--probability" << QString::number(m_share);
    return words << "-j" << "DROP";
}

void PacketFilter::addIptables(Recipe& recipe, const QString& program) const {
    const QString prefix = "brokerdrill-" + m_context.id;
    const QStringList tool = inBrokerNetwork(m_context, {program});
    // The kernel takes all the lines or none.
    const auto transaction = [&](const QStringList& lines) {
        QStringList parts{R"(printf '%s\n' '*filter')"};
        std::ranges::transform(lines, std::back_inserter(parts), shellWord);
        parts << "COMMIT | " + shellLine(inBrokerNetwork(m_context, {program + "-restore", "-w", "5", "--noflush"}));
        return parts.join(" \\\n    ");
    };
    qsizetype count = 0;
    QStringList additions;
    QStringList removals;
    for (const Way way : {In, Out}) {
        QList<Rule> rules = m_rules;
        rules.removeIf([&](const Rule& rule) {
            return rule.way != way || (!rule.peer.isEmpty() && rule.peer.contains(':') != (program == "ip6tables"));
        });
        if (std::ranges::count(rules, Rule::Drop, &Rule::action) == 0)
            continue;
        const QString chain = prefix + (way == In ? "-in" : "-out");
        const QString hook = way == In ? "INPUT" : "OUTPUT";
        additions << "-N " + chain;
        for (const Rule& rule : rules)
            additions << restoreLine(QStringList{"-A", chain} + iptablesMatch(rule));
        additions << fill("-I %1 1 -j %2", hook, chain);
        removals << fill("-D %1 -j %2", hook, chain) << "-F " + chain << "-X " + chain;
        count += rules.size() + 1;
    }
    if (count == 0)
        return;
    recipe.apply << transaction(additions);
    // Where someone has removed a part, the whole transaction fails.
    recipe.undo << transaction(removals) + " ||\n    " +
                       shellLine(QStringList{"remove_remaining_rules", prefix} + tool);
    recipe.verify << shellLine(QStringList{"rules_intact", prefix, QString::number(count)} + tool);
    recipe.restored << shellLine(QStringList{"rules_gone", prefix} + tool);
}

QString PacketFilter::nftRule(const Rule& rule) const {
    QStringList words;
    if (!rule.peer.isEmpty())
        words << (rule.peer.contains(':') ? "ip6" : "ip") << (rule.way == In ? "saddr" : "daddr") << rule.peer;
    if (rule.port != 0)
        words << "tcp" << (rule.end == Source ? "sport" : "dport") << QString::number(rule.port);
    if (rule.action == Rule::SpareOtherUsers || rule.action == Rule::SpareOtherGroups)
        words << "meta skuid !=" << QString::number(m_context.host.uid);
    if (rule.action != Rule::Drop)
        return (words << "return").join(' ');
    if (m_messagesOnly)
        words << "tcp flags & psh == psh";
    if (m_share < 1)
        words << "numgen random mod 1000 <" << QString::number(qRound(m_share * 1000));
    return (words << "drop" << fill("comment \"%1\"", m_context.id)).join(' ');
}

void PacketFilter::addNft(Recipe& recipe) const {
    // In nftables a drop in any table is final, so a table of our own needs no place in front.
    const QString table = "brokerdrill_" + m_context.id;
    const auto line = [&](const QString& command) { return shellLine(inBrokerNetwork(m_context, {"nft", command})); };
    // One call is one transaction.
    QStringList commands{"add table inet " + table};
    for (const Way way : {In, Out}) {
        const QString hook = way == In ? "input" : "output";
        commands << fill("add chain inet %1 %2_rules", table, hook);
        for (const Rule& rule : m_rules) {
            if (rule.way == way)
                commands << fill("add rule inet %1 %2_rules %3", table, hook, nftRule(rule));
        }
        commands << fill("add chain inet %1 %2 { type filter hook %2 priority -10; }", table, hook)
                 << fill("add rule inet %1 %2 jump %2_rules comment \"%3\"", table, hook, m_context.id);
    }
    recipe.apply << line(commands.join("\n    "));
    const auto marked = std::ranges::count(m_rules, Rule::Drop, &Rule::action) + 2;
    recipe.verify << shellLine({"lines_with", QString::number(marked), fill("comment \"%1\"", m_context.id)}) + ' ' +
                         line("list ruleset");
    recipe.undo << line("delete table inet " + table);
    recipe.restored << shellLine({"lines_with", "0", table}) + ' ' + line("list tables");
}

} // namespace bd
