#include "core/run/restore_leaders.h"

#include "core/analysis/displaced_leaders.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"

namespace bd {

Result<int> restoreLeadersAfter(const RunModel& run, const Cluster& cluster, const std::stop_token& stop) {
    BD_CHECK(cluster.profile.requireWritable());
    if (!run.cluster.recorded())
        return badInput(Text::tr("This run recorded the leaders of its own topic only."),
                        Text::tr("Elect the preferred leaders with kafka-leader-election."));
    BD_TRY(roles, Observer(cluster, {}).awaitView(stop));
    if (roles.clusterId != run.rolesAt(0s).clusterId)
        return refused(fill(Text::tr("The run was on another cluster than \"%1\"."), cluster.profile.name),
                       Text::tr("Check that it is the cluster you mean."));

    const DisplacedLeaders displaced = findDisplacedLeaders(run);
    QList<PartitionRef> partitions = displaced.partitions + displaced.inDoubt;
    partitions.removeIf([&](const PartitionRef& ref) {
        const PartitionRoles* now = roles.partition(ref.topic, ref.partition);
        return !now || now->leader == now->replicas.value(0);
    });
    if (partitions.isEmpty())
        return 0;
    BD_TRY(count, Admin(cluster, roles, stop).electPreferredLeaders(partitions));
    if (count < partitions.size())
        return unavailable(
            fill(Text::tr("%1 of %2 went back to their preferred leader. One that is not in sync cannot."), count,
                 partitions.size()),
            Text::tr("Try again once every broker is back in sync."));
    return count;
}

} // namespace bd
