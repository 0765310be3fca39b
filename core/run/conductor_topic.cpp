// The steps that work on topics, and not on hosts.

#include "core/analysis/ledger.h"
#include "core/analysis/prediction.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/log_reader.h"
#include "core/run/conductor.h"

namespace bd {

Result<> Conductor::place(const Placing& placing) {
    m_watch.refreshMinIsr();
    BD_CHECK(waitFor([this] { return !m_watch.refreshing(); }, 10s));
    const MinIsr minIsr = m_watch.minIsr();
    const RoleSnapshot roles = m_watch.roles();
    BD_TRY(plans, placing(roles, m_faults.scope()));
    for (const RepairPlan& plan : std::as_const(plans)) {
        BD_CHECK(m_layout.mayChange(plan.topic));
        BD_CHECK(admitReassignment(predictReassignment(roles, minIsr, plan.topic, plan.replicas), plan.topic,
                                   consentSoFar()));
    }
    for (const RepairPlan& plan : std::as_const(plans)) {
        for (const int id : plan.topic == offsetsTopic ? plan.replicas.keys() : QList<int>()) {
            if (!m_offsetsBefore.contains(id))
                m_offsetsBefore[id] = roles.partition(offsetsTopic, id)->replicas;
        }
        BD_CHECK(moveReplicas(plan));
    }
    return {};
}

Result<> Conductor::moveReplicas(const RepairPlan& plan) {
    if (plan.replicas.isEmpty())
        return {};
    progress(fill(Text::tr("Moving replicas of %1"), plan.topic));
    const auto admin = [this] { return Admin(m_cluster, m_watch.roles(), m_stop.get_token()); };
    BD_CHECK(offload([&] { return admin().reassign(plan); }));
    QList<PartitionRef> displaced;
    const auto placed = [&] {
        const RoleSnapshot roles = m_watch.roles();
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
    BD_TRY(copied, waitFor(placed, 2min));
    // Kafka 4 keeps removed replicas among the eligible leaders if fewer than min ISR are left, and after a crash it
    // then waits for them for good. Any further change to the partition clears that list, also one that changes
    // nothing.
    if (copied)
        BD_CHECK(offload([&] { return admin().reassign(plan); }));
    if (copied && !displaced.isEmpty())
        BD_CHECK(offload([&] { return admin().electPreferredLeaders(displaced); }));
    BD_TRY(led, waitFor([&] { return placed() && displaced.isEmpty(); }, copied ? 20s : 0s));
    if (!led)
        return unavailable(fill(Text::tr("The replicas of %1 did not get to where they should in time."), plan.topic),
                           Text::tr("Check that every broker is up."));
    m_recorder.record(ReplicasMoved{plan.topic, int(plan.replicas.size())});
    return {};
}

void Conductor::putOffsetsBack() {
    // A repair that the drill has made stays.
    const RoleSnapshot roles = m_watch.roles();
    RepairPlan plan{offsetsTopic, std::exchange(m_offsetsBefore, {})};
    plan.replicas.removeIf([&](const QMap<int, QList<int>>::iterator& each) {
        const PartitionRoles* now = roles.partition(offsetsTopic, each.key());
        return now && now->replicas.size() > each->size();
    });
    const auto moved = m_stopLevel == StopLevel::Abort && !plan.replicas.isEmpty()
                           ? Admin(m_cluster, roles).reassign(plan)
                           : moveReplicas(plan);
    if (!moved)
        m_listener.problem(
            {.cause = moved.error().cause, .remedy = Text::tr("\"brokerdrill lab reset\" gives a fresh lab.")});
}

Result<> Conductor::changeTopic(const Settings& config) {
    const QString topic = m_layout.workload.topic.name;
    BD_CHECK(m_layout.mayChange(topic));
    BD_CHECK(
        offload([&] { return Admin(m_cluster, m_watch.roles(), m_stepStop.get_token()).changeTopic(topic, config); }));
    m_recorder.record(TopicChanged{config});
    return {};
}

Result<> Conductor::observe(const std::function<Result<Observed>(const StepContext&)>& work) {
    const StepContext context{m_cluster, m_watch.roles(), m_layout.workload.topic, *m_streams, m_stepStop.get_token()};
    BD_TRY(found, offload([&] { return work(context); }));
    found.step = *m_step;
    m_recorder.record(found);
    return {};
}

Result<> Conductor::readBack() {
    BD_CHECK(m_recorder.commit());
    const Duration began = m_recorder.model().now;
    QList<qint64> sent;
    for (const ProbeTraffic& probe : m_recorder.model().producers)
        sent << probe.sent;
    Ledger ledger(sent, {});
    const ReadScope scope{.starts = m_layout.starts, .moving = true, .aboveWatermark = AboveWatermark::Note};
    BD_TRY(extents, offload([&] {
               return readLog(
                   m_cluster, m_layout.workload.topic, scope, [&](const LogBatch& batch) { ledger.add(batch); },
                   m_stepStop.get_token());
           }));
    ledger.setExtents(extents);
    BD_CHECK(m_recorder.file().readBatches<SendBatch>([&](const SendBatch& batch) {
        if (batch.at <= began && !m_layout.workload.producers[batch.producer].isRequest())
            ledger.add(batch);
    }));
    Observed found{.step = *m_step};
    for (const LedgerCounts& counts : ledger.counts()) {
        found.figures["found"] += counts.stored;
        found.figures["absent"] += counts.lost;
        found.figures["unreadable"] += counts.unreadable;
    }
    m_recorder.record(found);
    return {};
}

} // namespace bd
