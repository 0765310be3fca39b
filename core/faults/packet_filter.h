#pragma once

#include "core/faults/fault_kind.h"

namespace bd {

/// Builds a fault out of firewall rules, for iptables or, where the host has only that, for nft.
///
/// The rules go into chains of our own, named after the fault and hooked in at the very front, ahead of any rule that
/// accepts. Undoing removes those chains and nothing else. Each is one transaction for IPv4, and one for IPv6.
class PacketFilter {
public:
    enum Way { In, Out };
    enum End { Source, Destination };

    explicit PacketFilter(const FaultContext& context) : m_context(context) {}

    /// Drops TCP packets that have one of the ports at that end; with `peers`, only those from or to these addresses.
    void drop(Way way, End end, const QList<int>& ports, const QStringList& peers = {});
    /// Both ways, on the node's listeners.
    void dropIncoming(const QList<int>& ports, const QStringList& peers = {});
    /// Both ways, on the connections that the node opens. On a host with other Java programs this must tell the node's
    /// packets from theirs, and refuses if that would cut off another broker. Call it last.
    Result<> dropOutgoing(const QList<int>& ports, const QStringList& peers = {}, bool replies = true);

    /// Drops what passes between the node and its clients, or only its replies, and spares the other nodes.
    Result<> dropClients(bool requestsToo);

    /// Drop only this share of the matching packets.
    void setShare(double share) { m_share = share; }
    /// Drop only packets that end a message, so that handshakes and acknowledgements pass.
    void setMessagesOnly() { m_messagesOnly = true; }

    Result<Recipe> recipe() const;

private:
    struct Rule {
        enum Action { Drop, Spare, SpareOtherUsers, SpareOtherGroups };

        Way way = In;
        Action action = Drop;
        End end = Destination;
        int port = 0;
        QString peer;
    };

    /// So that the later rules hit clients alone.
    Result<> spareCluster();
    QStringList iptablesMatch(const Rule& rule) const;
    QString nftRule(const Rule& rule) const;
    void addIptables(Recipe& recipe, const QString& program) const;
    void addNft(Recipe& recipe) const;

    const FaultContext& m_context;
    QList<Rule> m_rules;
    double m_share = 1;
    bool m_messagesOnly = false;
    QStringList m_warnings;
};

} // namespace bd
