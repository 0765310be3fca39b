#pragma once

#include "core/net/endpoint.h"

#include <QList>
#include <QMap>

namespace bd {

/// A role that nobody holds, or whose holder is not known.
inline constexpr int noNode = -1;
/// Stands for the node of a fault that is aimed at an application.
inline constexpr int appNode = -2;
/// The names of all that a run makes begin so.
inline constexpr auto drillPrefix = "brokerdrill-";
inline constexpr auto offsetsTopic = "__consumer_offsets";
inline constexpr auto transactionsTopic = "__transaction_state";
inline constexpr auto eligibleLeadersFeature = "eligible.leader.replicas.version";

struct PartitionRoles {
    int id = 0;
    int leader = noNode;
    int epoch = 0;
    QList<int> replicas; ///< The first is the preferred leader.
    QList<int> isr;      ///< Sorted.
    /// Replicas outside the ISR that can still win a clean election. They are asked for only for drills' topics.
    QList<int> eligible;
    QList<int> offline; ///< Replicas whose broker is alive, and has lost the log folder that they are in.
    QList<int>
        observers; ///< Confluent Server's replicas that are meant to be outside the ISR. They are not in `replicas`.

    bool operator==(const PartitionRoles&) const = default;
};

struct TopicRoles {
    QString name;
    bool internal = false;
    QList<PartitionRoles> partitions;

    bool operator==(const TopicRoles&) const = default;
};

struct GroupRoles {
    QString name;
    int coordinator = noNode;

    bool operator==(const GroupRoles&) const = default;
};

struct NodeRoles {
    int id = 0;
    Endpoint address;           ///< As advertised to clients; empty on a dedicated controller.
    Endpoint controllerAddress; ///< Its controller listener, where known.
    QString zone;
    bool broker = false;
    bool voter = false;
    bool registered = false; ///< The cluster lists it as a live broker. A dead one stays listed until it is fenced.
    std::optional<bool> reachable; ///< Whether it answers us; nothing if we have no way to ask it.
    /// Of a voter: whether it keeps fetching from the active controller; nothing if that controller does not tell.
    std::optional<bool> inQuorum;

    /// Whether it counts as up. A broker must answer us. Clients are often kept from controllers, so for one of those
    /// the quorum's word comes first, and where nothing is known it gets the benefit of the doubt.
    bool up() const { return broker ? reachable == true : inQuorum.value_or(reachable.value_or(true)); }

    bool operator==(const NodeRoles&) const = default;
};

/// What answers, where it is not Kafka under ZooKeeper or with a quorum that it tells of.
enum class Platform { Kafka, Migrating, Redpanda, Unknown };

/// Who holds which role at one moment, merged from all that the nodes tell us.
struct RoleSnapshot {
    bool observed = false; ///< False while no up-to-date broker answers: the roles are then the last ones known.
    QString clusterId;
    bool zookeeper = false;
    int controller = noNode;
    int controllerEpoch = 0;
    bool controllerHeard = false; ///< We can ask the controller itself, so we learn of a new one without delay.
    bool quorumHidden = false;    ///< This login cannot ask the brokers about the quorum.
    bool partial = false;         ///< ACLs hide some topics from this user, or may do so.
    QList<NodeRoles> nodes;
    QList<TopicRoles> topics;
    QList<GroupRoles> groups;
    QString kafka;        ///< Every broker is at least this release, to judge by its requests. Empty if unknown.
    QStringList features; ///< Kafka's names for those that are switched on.
    Platform platform = Platform::Kafka;

    const NodeRoles* node(int id) const;
    const TopicRoles* topic(const QString& name) const;
    const PartitionRoles* partition(const QString& topicName, int id) const;
    /// The coordinator of a listed group, or of any other if the offsets topic is among the topics.
    int coordinator(const QString& group) const;
    QList<int> voters() const;
    /// Whether the topic is being seen with a leader for each partition, and every replica in sync.
    bool inSync(const QString& topicName) const;

    bool operator==(const RoleSnapshot&) const = default;
};

struct ReplicaCounts {
    struct OfBroker {
        int leads = 0;
        int replicas = 0;
        int outOfSync = 0;
        int offline = 0;
    };
    QMap<int, OfBroker> byBroker;
    int partitions = 0;
    int underReplicated = 0;
};

/// Over all the topics.
ReplicaCounts countReplicas(const RoleSnapshot& roles);

/// The partition of the offsets topic whose leader coordinates the group. Asking a broker instead would create that
/// topic.
int offsetsPartition(const QString& group, int partitions);

} // namespace bd
