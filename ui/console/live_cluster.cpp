#include "ui/console/live_cluster.h"

#include "core/kafka/admin.h"

namespace bd {

bool LiveCluster::update() {
    const RoleSnapshot roles = m_observer.snapshot();
    const bool changed = roles != m_roles && !roles.clusterId.isEmpty();
    if (changed) {
        m_roles = roles;
        const Duration now = m_changed = between(m_began, Clock::now());
        if (const auto news = m_record.newsIn(roles, {}, m_observer.interval()))
            m_record.apply(now, *news);
        BrokerTroubles brokers;
        for (const NodeRoles& node : roles.nodes) {
            if (node.up())
                m_answered << node.id;
            else if (node.broker && m_answered.contains(node.id) && roles.observed) // or this machine may be cut off
                brokers.silent << node.id;
        }
        m_record.apply(now, brokers);

        m_weak.clear();
        for (const TopicRoles& topic : roles.topics) {
            if (std::ranges::any_of(topic.partitions,
                                    [](const PartitionRoles& each) { return each.isr.size() < each.replicas.size(); }))
                m_weak << topic.name;
        }
    }
    readMinIsr();
    return changed;
}

/// It matters only where a replica is missing, and a topic's settings are many times the size of its roles.
void LiveCluster::readMinIsr() {
    if (m_reading.busy())
        return;
    constexpr qsizetype mostAtOnce = 100;
    const Instant now = Clock::now();
    QList<TopicRoles> wanted;
    for (const QString& name : std::as_const(m_weak)) {
        if (wanted.size() == mostAtOnce || (m_asked.contains(name) && now < m_asked[name] + 1min))
            continue;
        m_asked[name] = now;
        wanted << TopicRoles{name};
    }
    if (wanted.isEmpty())
        return;
    m_reading.start([cluster = m_cluster, roles = m_roles,
                     wanted](const std::stop_token& stop) { return Admin(cluster, roles, stop).minIsr(wanted); },
                    [this](const Result<MinIsr>& read) {
                        if (read)
                            m_record.apply(m_changed, ClusterSeen{.minIsr = *read});
                    });
}

} // namespace bd
