#include "core/run/replica_mover.h"

#include "core/analysis/prediction.h"
#include "core/base/text.h"

namespace bd {

Result<> ReplicaMover::place(const StepActions::Placing& placing) {
    ClusterView& view = m_run.view();
    view.refreshMinIsr();
    BD_CHECK(m_run.loop.waitFor([&] { return !view.refreshing(); }, 10s));
    const MinIsr minIsr = view.minIsr();
    const RoleSnapshot roles = view.roles();
    BD_TRY(plans, placing(roles, m_faults.scope()));
    for (const RepairPlan& plan : std::as_const(plans)) {
        BD_CHECK(m_run.layout.mayChange(plan.topic));
        BD_CHECK(admitReassignment(predictReassignment(roles, minIsr, plan.topic, plan.replicas), plan.topic,
                                   m_run.consentSoFar()));
    }
    for (const RepairPlan& plan : std::as_const(plans)) {
        for (const int id : plan.topic == offsetsTopic ? plan.replicas.keys() : QList<int>()) {
            if (!m_offsetsBefore.contains(id))
                m_offsetsBefore[id] = roles.partition(offsetsTopic, id)->replicas;
        }
        BD_CHECK(move(plan));
    }
    return {};
}

Result<> ReplicaMover::move(const RepairPlan& plan) {
    if (plan.replicas.isEmpty())
        return {};
    RunLoop& loop = m_run.loop;
    loop.progress(fill(Text::tr("Moving replicas of %1"), plan.topic));
    const auto reassign = [&] { return m_run.admin().reassign(plan, loop.runToken()); };
    BD_CHECK(loop.offload(reassign));
    QList<PartitionRef> displaced;
    const auto placed = [&] {
        const RoleSnapshot roles = m_run.view().roles();
        displaced.clear();
        for (const auto& [id, replicas] : plan.replicas.asKeyValueRange()) {
            const PartitionRoles* partition = roles.partition(plan.topic, id);
            if (!partition || partition->replicas != replicas)
                return false;
            if (partition->leader != replicas.first())
                displaced << PartitionRef{plan.topic, id};
        }
        return plan.fulfilled(roles);
    };
    BD_TRY(copied, loop.waitFor(placed, 2min));
    // Kafka 4 keeps removed replicas among the eligible leaders if fewer than min ISR are left, and after a crash it
    // then waits for them for good. Any further change to the partition clears that list, also one that changes
    // nothing.
    if (copied)
        BD_CHECK(loop.offload(reassign));
    if (copied && !displaced.isEmpty())
        BD_CHECK(loop.offload([&] { return m_run.admin().electPreferredLeaders(displaced, loop.runToken()); }));
    BD_TRY(led, loop.waitFor([&] { return placed() && displaced.isEmpty(); }, copied ? 20s : 0s));
    if (!led)
        return unavailable(fill(Text::tr("The replicas of %1 did not get to where they should in time."), plan.topic),
                           Text::tr("Check that every broker is up."));
    m_run.recorder.record(ReplicasMoved{plan.topic, int(plan.replicas.size())});
    return {};
}

Result<> ReplicaMover::restoreLeaders() {
    // Only what our faults moved, and the drill's own topic: other leaders may be where they are on purpose.
    const RoleSnapshot roles = m_run.view().roles();
    QList<PartitionRef> partitions;
    for (const TopicRoles& topic : roles.topics) {
        for (const PartitionRoles& partition : topic.partitions) {
            const PartitionRef ref{topic.name, partition.id};
            const int preferred = partition.replicas.value(0);
            if (partition.leader != preferred && partition.isr.contains(preferred) &&
                (topic.name == m_run.topic().name || m_faults.ledBeforeFault(ref, preferred)))
                partitions << ref;
        }
    }
    int restored = 0;
    if (!partitions.isEmpty()) {
        BD_TRY(count, m_run.loop.offload([&] { return m_run.admin().electPreferredLeaders(partitions, {}); }));
        restored = count;
        // The next step resolves its target from the view, which must have caught up.
        const auto seen = [this, last = partitions.last()] {
            const RoleSnapshot now = m_run.view().roles();
            const PartitionRoles* partition = now.partition(last.topic, last.partition);
            return !partition || partition->leader == partition->replicas.value(0);
        };
        BD_CHECK(m_run.loop.waitFor(seen, 3s));
    }
    m_run.recorder.record(LeadersRestored{restored});
    return {};
}

void ReplicaMover::putOffsetsTopicBack() {
    // A repair that the drill has made stays.
    const RoleSnapshot roles = m_run.view().roles();
    RepairPlan plan{offsetsTopic, std::exchange(m_offsetsBefore, {})};
    plan.replicas.removeIf([&](const QMap<int, QList<int>>::iterator& each) {
        const PartitionRoles* now = roles.partition(offsetsTopic, each.key());
        return now && now->replicas.size() > each->size();
    });
    const bool aborting = m_run.loop.stopLevel() == StopLevel::Abort;
    if (const auto moved = aborting && !plan.replicas.isEmpty() ? m_run.admin().reassign(plan, {}) : move(plan); !moved)
        m_run.listener.problem(
            {.cause = moved.error().cause, .remedy = Text::tr("\"brokerdrill lab reset\" gives a fresh lab.")});
}

} // namespace bd
