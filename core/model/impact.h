#pragma once

#include "core/base/settings.h"
#include "core/base/time.h"
#include "core/model/role_snapshot.h"

#include <QMap>
#include <QStringList>

namespace bd {

/// What a fault does to one node, as far as the cluster is concerned.
struct Damage {
    int node = 0;
    bool down = false;          ///< It is gone for everyone.
    bool clientsCut = false;    ///< Clients get no answers from it.
    QList<int> cannotReach;     ///< Nodes to which it cannot open connections.
    QList<int> unreachableFrom; ///< Nodes that cannot open connections to it.
    bool sparesQuorum = false;  ///< The two lists leave the controllers' port alone.
    bool worstCase = false;     ///< It only may do this much: that depends on the load, or on another console.
    bool guessed = false;       ///< The fault is the operator's own, and taken to bring the node down.

    /// Instead of going down, it may keep its roles while it is of no use to its clients and its followers.
    bool mayLinger = false;
    /// If it is the active controller, brokers may wait on it for so long that its successor fences them all.
    bool outlastsSessions = false;
    Duration longestHold{}; ///< A longer fault could do more than this. Zero if the length makes no difference.

    /// It only slows or drops traffic, and may do no harm at all.
    bool isBadNetwork() const { return mayLinger || (down && longestHold > 0s); }
    bool operator==(const Damage&) const = default;
};

struct PartitionRef {
    QString topic;
    int partition = 0;

    bool operator==(const PartitionRef&) const = default;
};

struct LeaderMove {
    PartitionRef partition;
    int from = noNode;
    int to = noNode;

    bool operator==(const LeaderMove&) const = default;
};

/// The harm of a fault over every topic, predicted or observed.
struct Impact {
    enum class Unknown { View, Quorum, MinIsr, Effect, Topics, Hosts, Brokers, Timeouts };

    QList<LeaderMove> moves;
    QList<PartitionRef> belowMinIsr;
    QList<PartitionRef> offline;
    QList<PartitionRef> unreachable; ///< They keep a leader that their clients cannot use.
    QStringList groups;              ///< Groups that lose their coordinator.
    bool controllerMoves = false;
    bool quorumLost = false;
    bool worstCase = false;
    QList<Unknown> unknowns; ///< What the prediction had to do without.
    /// Writes with acks=all wait for a follower that is gone, and no controller can take it out of the ISR.
    QList<PartitionRef> stalled;
    bool sessionsTooShort = false; ///< It counts on every broker being fenced while a new controller takes over.

    bool operator==(const Impact&) const = default;
};

/// The brokers' settings on which a fault's damage depends; zero where they are not known.
struct BrokerTimeouts {
    Duration replicaLag{};
    Duration session{};
    Duration quorumRequest{};

    static BrokerTimeouts of(const Settings& settings);
    /// The longest, since TCP's back-off can keep a follower waiting for as long again.
    Duration cutThatSparesFollowers() const { return (replicaLag - 2s) / 2; }
    /// A broker tries a silent controller up to three times before it finds the next, and must then send a heartbeat.
    bool sessionEndsBeforeFailover() const { return session < 4 * quorumRequest; }
};

/// `min.insync.replicas` by topic.
using MinIsr = QMap<QString, int>;

} // namespace bd
