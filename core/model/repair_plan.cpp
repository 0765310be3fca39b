#include "core/model/repair_plan.h"

#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bd {

Result<RepairPlan> RepairPlan::make(const RoleSnapshot& roles, const QString& topic, int wanted) {
    const TopicRoles* found = roles.topic(topic);
    if (!found)
        return badInput(fill(Text::tr("The cluster has no topic \"%1\", or does not show it to this client."), topic),
                        Text::tr("\"brokerdrill roles\" lists the topics."));
    QMap<int, QString> zones;
    QMap<int, int> load;
    for (const NodeRoles& node : roles.nodes) {
        zones[node.id] = node.zone;
        if (node.registered)
            load[node.id] = 0;
    }
    if (load.size() < wanted)
        return refused(fill(Text::tr("%1 replicas need as many brokers, and %2 are up."), wanted, load.size()),
                       Text::tr("Add brokers, or ask for fewer replicas."));
    for (const TopicRoles& each : roles.topics) {
        for (const PartitionRoles& partition : each.partitions) {
            for (const int replica : partition.replicas) {
                if (load.contains(replica))
                    ++load[replica];
            }
        }
    }

    RepairPlan plan{topic};
    for (const PartitionRoles& partition : found->partitions) {
        QList<int> replicas = partition.replicas;
        while (replicas.size() < wanted) {
            const auto cost = [&](int broker) {
                const auto beside =
                    std::ranges::count(replicas, zones[broker], [&](int id) { return zones.value(id); });
                return std::tuple(replicas.contains(broker), beside, load[broker], broker);
            };
            replicas << std::ranges::min(load.keys(), {}, cost);
            ++load[replicas.last()];
            plan.replicas[partition.id] = replicas;
        }
    }
    return plan;
}

QByteArray RepairPlan::toJson() const {
    QJsonArray partitions;
    for (const auto& [partition, brokers] : replicas.asKeyValueRange()) {
        QJsonArray ids;
        std::ranges::copy(brokers, std::back_inserter(ids));
        partitions << QJsonObject{{"topic", topic}, {"partition", partition}, {"replicas", ids}};
    }
    return QJsonDocument(QJsonObject{{"version", 1}, {"partitions", partitions}}).toJson();
}

bool RepairPlan::fulfilled(const RoleSnapshot& roles) const {
    return std::ranges::all_of(replicas.keys(), [&](int id) {
        const PartitionRoles* partition = roles.partition(topic, id);
        return partition && std::ranges::is_permutation(partition->isr, replicas[id]);
    });
}

} // namespace bd
