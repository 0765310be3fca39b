#include "core/analysis/displaced_leaders.h"

namespace bd {

DisplacedLeaders findDisplacedLeaders(const RunModel& model) {
    QSet<int> hit;
    for (const FaultRecord& fault : model.faults) {
        if (fault.applied)
            hit << fault.plan.node;
    }
    const QStringList own = model.start.workload.topics();
    DisplacedLeaders found;
    QMap<int, int> before;
    QMap<int, int> after;
    for (const auto& [name, topic] : model.cluster.topics().asKeyValueRange()) {
        const QList<PartitionRoles>& first = topic.roles.first().roles.partitions;
        const QList<PartitionRoles>& last = topic.roles.last().roles.partitions;
        for (qsizetype i = 0; i < last.size() && !own.contains(name); ++i) {
            const int was = i < first.size() ? first[i].leader : noNode;
            ++found.total;
            ++before[was];
            ++after[last[i].leader];
            if (hit.isEmpty() || was != last[i].replicas.value(0))
                continue;
            if (last[i].leader != was && last[i].leader != noNode)
                found.partitions << PartitionRef{name, last[i].id};
            else if (hit.contains(was) && (!model.end || last[i].leader == noNode))
                found.inDoubt << PartitionRef{name, last[i].id};
        }
    }
    after.remove(noNode);
    if (!after.isEmpty()) {
        found.busiest = std::max_element(after.cbegin(), after.cend()).key();
        found.ledBefore = before.value(found.busiest);
        found.ledAfter = after.value(found.busiest);
    }
    return found;
}

} // namespace bd
