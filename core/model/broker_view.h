#pragma once

#include "core/base/error.h"
#include "core/base/time.h"
#include "core/model/role_snapshot.h"
#include "core/net/certificate.h"

#include <QMap>
#include <QStringList>

namespace bd {

struct ListedBroker {
    Endpoint address;
    QString rack;
};

/// What one broker believes, from its own copy of the controller's log.
struct BrokerView {
    QString clusterId;
    int namedController = noNode; ///< True only under ZooKeeper: under KRaft it is a broker picked at random.
    bool zookeeper = false;
    QMap<int, ListedBroker> brokers;
    QMap<QString, TopicRoles> topics;
    bool withTopics = true; ///< In a large cluster only a few brokers are asked about topics.
    QStringList groups;
    QStringList barred; ///< Topics that it was asked for, and that this user may not describe.
    QString kafka;      ///< As in RoleSnapshot.
    QStringList features;
    Platform platform = Platform::Kafka;
    QList<Certificate> certificates; ///< Of our connection to it.
};

/// One answer to DescribeQuorum.
struct QuorumView {
    int errorCode = 0; ///< A standby controller answers with an error, and names no leader.
    int leader = noNode;
    int epoch = 0;
    QList<int> voters;
    QMap<int, Endpoint> listeners;
    QMap<int, bool> fetching; ///< By voter: whether it has fetched lately. Kafka tells that from 3.3.
    bool operator==(const QuorumView&) const = default;
};

/// The last that was heard from one source.
template <class View>
struct LastReply {
    std::optional<View> view;
    Instant asked;                 ///< When the request behind `view` was sent.
    std::optional<bool> answering; ///< How the latest request ended; nothing before the first has.
    Error problem; ///< Its cause is a phrase. It has a remedy if the trouble is ours to fix, and not an outage.

    bool live() const { return answering.value_or(false); }
};

/// Everything heard from a cluster, by node id.
struct NodeReplies {
    QMap<int, LastReply<BrokerView>> brokers;
    QMap<int, LastReply<QuorumView>> controllers; ///< Asked on their own listeners.
    QMap<int, LastReply<QuorumView>> forwarders;  ///< Brokers that pass the question on to the controller.
    bool quorumBarred = false;                    ///< We have no way to ask that question, or no right to.

    /// Whether that holds for each broker that answers and is asked about topics.
    template <class Predicate>
    bool allAgree(const Predicate& holds) const {
        return std::ranges::all_of(brokers, [&](const LastReply<BrokerView>& heard) {
            return !heard.live() || !heard.view->withTopics || holds(*heard.view);
        });
    }
};

} // namespace bd
