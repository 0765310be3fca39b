#pragma once

#include "core/model/events.h"

#include <QSet>

namespace bd {

/// Why writes with acks=all to a partition cannot succeed, in rising order.
enum class Trouble {
    None,
    FollowerSilent, ///< The leader waits for a follower that cannot fetch, and that is still in the ISR.
    LeaderSilent,   ///< The leader does not answer, and is not yet replaced.
    BelowMinIsr,
    Offline,
};

/// How many of a topic's partitions are in each kind of trouble.
struct Health {
    std::array<int, 5> partitions{}; ///< By `Trouble`. The count for `None` stays 0.
    bool detected = false;           ///< Kafka's own metadata shows a partition offline, or below min ISR.

    int with(Trouble trouble) const { return partitions.at(size_t(trouble)); }
    int troubled() const;
    Trouble worst() const;
    bool operator==(const Health&) const = default;
};

/// What is wrong with the brokers, as far as the metadata does not show it yet.
struct BrokerTroubles {
    QSet<int> silent;              ///< Clients get no answer from them.
    QSet<int> down;                ///< They also replicate nothing.
    QSet<std::pair<int, int>> cut; ///< The first cannot fetch from the second.

    bool operator==(const BrokerTroubles&) const = default;
};

/// The roles and the health of every topic over time, and the names of the groups.
///
/// Kafka lists a dead broker as leader and as in sync until its session ends, nine seconds later by default. A producer
/// feels the outage from the start. So health is judged by the replicas that work, and not by the metadata alone.
///
/// It is kept up to date as events arrive, since the window asks several times a second, about 50,000 partitions.
class ClusterRecord {
public:
    struct TimedTopic {
        Duration at{};
        TopicRoles roles; ///< With no partitions once it is deleted.
        bool operator==(const TimedTopic&) const = default;
    };
    struct TimedHealth {
        Duration at{};
        Health health;
        bool operator==(const TimedHealth&) const = default;
    };
    /// Each entry holds until the next. Before the first, all was well.
    using HealthHistory = QList<TimedHealth>;
    struct Topic {
        QList<TimedTopic> roles;
        HealthHistory health;
        bool operator==(const Topic&) const = default;
    };

    /// What the record lacks of these roles, if anything.
    std::optional<ClusterSeen> newsIn(const RoleSnapshot& roles, const MinIsr& minIsr, Duration interval) const;
    void apply(Duration at, const ClusterSeen& seen);
    void apply(Duration at, const BrokerTroubles& brokers);

    /// False for a run whose file has only the drill's own topic.
    bool recorded() const { return m_began.has_value(); }
    Duration began() const { return m_began.value_or(0s); }
    const QMap<QString, Topic>& topics() const { return m_topics; }
    QList<TopicRoles> topicsAt(Duration time) const;
    const QStringList& groups() const { return m_groups; }
    /// That of the group's partition of the offsets topic.
    HealthHistory healthOfGroup(const QString& group) const;
    const MinIsr& minIsr() const { return m_minIsr; }
    /// The longest time between two looks.
    Duration interval() const { return m_interval; }
    bool partial() const { return m_partial; }

    bool operator==(const ClusterRecord&) const = default;

private:
    void judge(Topic& topic, Duration at);
    void addTo(Health& health, const PartitionRoles& partition, int minIsr) const;

    std::optional<Duration> m_began;
    QMap<QString, Topic> m_topics;
    QList<HealthHistory> m_offsets; ///< By partition of the offsets topic.
    QStringList m_groups;           ///< Sorted.
    MinIsr m_minIsr;
    BrokerTroubles m_brokers;
    Duration m_interval{};
    bool m_partial = false;
};

} // namespace bd
