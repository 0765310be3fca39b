#include "core/model/role_snapshot.h"

#include <algorithm>
#include <limits>

namespace bd {
namespace {

template <class T, class Key>
const T* find(const QList<T>& items, Key T::* field, const Key& key) {
    const auto found = std::ranges::find(items, key, field);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const NodeRoles* RoleSnapshot::node(int id) const {
    return find(nodes, &NodeRoles::id, id);
}

const TopicRoles* RoleSnapshot::topic(const QString& name) const {
    return find(topics, &TopicRoles::name, name);
}

const PartitionRoles* RoleSnapshot::partition(const QString& topicName, int id) const {
    const TopicRoles* roles = topic(topicName);
    return roles ? find(roles->partitions, &PartitionRoles::id, id) : nullptr;
}

int RoleSnapshot::coordinator(const QString& group) const {
    if (const GroupRoles* listed = find(groups, &GroupRoles::name, group))
        return listed->coordinator;
    const TopicRoles* offsets = topic(offsetsTopic);
    return offsets ? offsets->partitions[offsetsPartition(group, int(offsets->partitions.size()))].leader : noNode;
}

bool RoleSnapshot::inSync(const QString& topicName) const {
    const TopicRoles* found = topic(topicName);
    return observed && found && std::ranges::all_of(found->partitions, [](const PartitionRoles& each) {
               return each.leader != noNode && each.isr.size() == each.replicas.size();
           });
}

QList<int> RoleSnapshot::voters() const {
    QList<int> ids;
    for (const NodeRoles& each : nodes) {
        if (each.voter)
            ids << each.id;
    }
    return ids;
}

ReplicaCounts countReplicas(const RoleSnapshot& roles) {
    ReplicaCounts counts;
    for (const TopicRoles& topic : roles.topics) {
        for (const PartitionRoles& partition : topic.partitions) {
            ++counts.partitions;
            counts.underReplicated += partition.isr.size() < partition.replicas.size() ? 1 : 0;
            for (const int replica : partition.replicas) {
                ReplicaCounts::OfBroker& broker = counts.byBroker[replica];
                ++broker.replicas;
                broker.offline += partition.offline.contains(replica) ? 1 : 0;
                broker.leads += replica == partition.leader ? 1 : 0;
                broker.outOfSync += partition.leader != noNode && partition.isr.contains(replica) ? 0 : 1;
            }
        }
    }
    return counts;
}

int offsetsPartition(const QString& group, int partitions) {
    // Java's String.hashCode, and Kafka's abs, which takes the lowest int to 0.
    quint32 hash = 0;
    for (const QChar unit : group)
        hash = 31 * hash + unit.unicode();
    const auto value = qint32(hash);
    return value == std::numeric_limits<qint32>::min() ? 0 : std::abs(value) % partitions;
}

} // namespace bd
