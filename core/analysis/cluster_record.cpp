#include "core/analysis/cluster_record.h"

#include <numeric>

namespace bd {
namespace {

void extend(ClusterRecord::HealthHistory& history, Duration at, const Health& health) {
    if (history.isEmpty() ? health != Health() : health != history.constLast().health)
        history.append({history.isEmpty() ? at : std::max(at, history.constLast().at), health});
}

} // namespace

int Health::troubled() const {
    return std::accumulate(partitions.begin(), partitions.end(), 0);
}

Trouble Health::worst() const {
    size_t index = partitions.size() - 1;
    while (index > 0 && partitions.at(index) == 0)
        --index;
    return Trouble(index);
}

std::optional<ClusterSeen> ClusterRecord::newsIn(const RoleSnapshot& roles, const MinIsr& minIsr,
                                                 Duration interval) const {
    ClusterSeen news{.interval = interval, .partial = roles.partial};
    QSet<QString> listed;
    listed.reserve(roles.topics.size());
    for (const TopicRoles& topic : roles.topics) {
        listed << topic.name;
        if (const auto known = m_topics.constFind(topic.name);
            known == m_topics.cend() || known->roles.last().roles != topic)
            news.topics << topic;
    }
    for (const auto& [name, topic] : m_topics.asKeyValueRange()) {
        if (!listed.contains(name) && !topic.roles.last().roles.partitions.isEmpty())
            news.deleted << name;
    }
    for (const auto& [name, value] : minIsr.asKeyValueRange()) {
        if (m_minIsr.value(name, -1) != value)
            news.minIsr[name] = value;
    }
    for (const GroupRoles& group : roles.groups) {
        if (!std::ranges::binary_search(m_groups, group.name))
            news.groups << group.name;
    }
    const bool same = news.topics.isEmpty() && news.deleted.isEmpty() && news.minIsr.isEmpty() && news.groups.isEmpty();
    return same && recorded() ? std::nullopt : std::optional(news);
}

void ClusterRecord::apply(Duration at, const ClusterSeen& seen) {
    m_began = m_began.value_or(at);
    m_interval = std::max(m_interval, seen.interval);
    m_partial = m_partial || seen.partial;
    m_minIsr.insert(seen.minIsr);
    if (!seen.groups.isEmpty()) {
        m_groups += seen.groups;
        m_groups.sort();
    }
    QStringList changed = seen.deleted + seen.minIsr.keys();
    for (const QString& name : seen.deleted)
        m_topics[name].roles.append({at, {.name = name}});
    for (const TopicRoles& topic : seen.topics) {
        m_topics[topic.name].roles.append({at, topic});
        changed << topic.name;
    }
    for (const QString& name : std::as_const(changed)) {
        if (const auto topic = m_topics.find(name); topic != m_topics.end())
            judge(*topic, at);
    }
}

void ClusterRecord::apply(Duration at, const BrokerTroubles& brokers) {
    if (std::exchange(m_brokers, brokers) == brokers)
        return;
    for (Topic& topic : m_topics)
        judge(topic, at);
}

void ClusterRecord::judge(Topic& topic, Duration at) {
    const TopicRoles& roles = topic.roles.constLast().roles;
    const int minIsr = m_minIsr.value(roles.name, 1);
    Health whole;
    for (const PartitionRoles& partition : roles.partitions)
        addTo(whole, partition, minIsr);
    extend(topic.health, at, whole);
    if (roles.name != offsetsTopic)
        return;
    m_offsets.resize(roles.partitions.size());
    for (qsizetype i = 0; i < m_offsets.size(); ++i) {
        Health one;
        addTo(one, roles.partitions[i], minIsr);
        extend(m_offsets[i], at, one);
    }
}

void ClusterRecord::addTo(Health& health, const PartitionRoles& partition, int minIsr) const {
    const qsizetype needed = std::min<qsizetype>(minIsr, partition.replicas.size()); // Kafka caps it so
    const auto count = [&](const auto& holds) { return std::ranges::count_if(partition.isr, holds); };
    const auto up = [&](int node) { return !m_brokers.down.contains(node); };
    const auto keepsUp = [&](int node) { return up(node) && !m_brokers.cut.contains({node, partition.leader}); };
    // A leader that is cut from its followers may be the one that gets dropped, and then they go on without it.
    const qsizetype left = std::max(count(keepsUp), count(up) - count(keepsUp));

    const Trouble trouble = partition.leader == noNode || left == 0       ? Trouble::Offline
                            : left < needed                               ? Trouble::BelowMinIsr
                            : m_brokers.silent.contains(partition.leader) ? Trouble::LeaderSilent
                            : count(keepsUp) < partition.isr.size()       ? Trouble::FollowerSilent
                                                                          : Trouble::None;
    if (trouble != Trouble::None)
        ++health.partitions.at(size_t(trouble));
    health.detected = health.detected || partition.leader == noNode || partition.isr.size() < needed;
}

QList<TopicRoles> ClusterRecord::topicsAt(Duration time) const {
    QList<TopicRoles> topics;
    topics.reserve(m_topics.size());
    for (const Topic& topic : m_topics) {
        const auto later = std::ranges::upper_bound(topic.roles, std::max(time, began()), {}, &TimedTopic::at);
        if (later != topic.roles.begin() && !(later - 1)->roles.partitions.isEmpty())
            topics << (later - 1)->roles;
    }
    return topics;
}

ClusterRecord::HealthHistory ClusterRecord::healthOfGroup(const QString& group) const {
    return m_offsets.isEmpty() ? HealthHistory() : m_offsets[offsetsPartition(group, int(m_offsets.size()))];
}

} // namespace bd
