#include "core/run/dry_run.h"

#include "core/analysis/prediction.h"
#include "core/base/text.h"
#include "core/drill/needs.h"
#include "core/kafka/admin.h"
#include "core/kafka/cluster_watch.h"
#include "core/probes/probe_kind.h"
#include "core/run/fault_batch.h"
#include "core/run/heal_targets.h"
#include "core/run/run_layout.h"
#include "core/steps/step.h"

namespace bd {
namespace {

class DryRunActions : public StepActions {
public:
    DryRunActions(const Cluster& cluster, ShellFactory& shells, Consent consent, const RunLayout& layout,
                  RoleSnapshot roles, MinIsr minIsr, const BrokerTimeouts& timeouts, FaultsOnHosts others)
        : m_cluster(cluster),
          m_layout(layout),
          m_shells(shells),
          m_consent(std::move(consent)),
          m_scope(layout.scope()),
          m_healthy(std::move(roles)),
          m_minIsr(std::move(minIsr)),
          m_timeouts(timeouts),
          m_others(std::move(others)) {
        const TopicSpec& spec = layout.workload.topic;
        if (spec.config.contains("min.insync.replicas"))
            m_minIsr[spec.name] = spec.config["min.insync.replicas"].toInt();
    }

    void say(const QString&) override {}
    Result<> wait(Duration) override { return {}; }
    Result<> awaitRecovery(Duration) override { return {}; }
    Result<> await(const Condition&, Duration) override { return {}; }
    Result<> readBack() override { return {}; }
    Result<> observe(const std::function<Result<Observed>(const StepContext&)>&) override { return {}; }

    void setMembers(const QString&, int) override {}
    Result<> awaitPipelines(bool) override { return {}; }

    Situation situation() const override {
        Workload workload = m_layout.workload;
        for (ProducerSpec& producer : workload.producers)
            producer.pipeline.group = m_scope.groups.value(producer.name);
        return {workload,
                roles(),
                m_timeouts,
                m_minIsr,
                m_layout.lab || m_consent.allowed.contains("below-min-isr"),
                m_consent.allowed};
    }

    Result<> changeTopic(const Settings& config, const QString& name) override {
        const QString& topic = name.isEmpty() ? m_scope.topic : name;
        if (config.contains("min.insync.replicas"))
            m_minIsr[topic] = config["min.insync.replicas"].toInt();
        return m_layout.mayChange(topic);
    }

    Result<> place(const Placing& placing) override {
        BD_TRY(plans, placing(roles(), m_scope));
        for (const RepairPlan& plan : std::as_const(plans)) {
            BD_CHECK(m_layout.mayChange(plan.topic));
            BD_CHECK(admitReassignment(predictReassignment(roles(), m_minIsr, plan.topic, plan.replicas), plan.topic,
                                       m_consent));
            TopicRoles& topic = *std::ranges::find(m_healthy.topics, plan.topic, &TopicRoles::name);
            for (const auto& [id, replicas] : plan.replicas.asKeyValueRange())
                topic.partitions[id] = {id, replicas.first(), 0, replicas, replicas};
        }
        return {};
    }

    Result<> inject(const FaultRequest& request) override {
        DryRunFault planned{.request = request, .proposal = propose(request)};
        if (planned.proposal) {
            const Guard& guard = planned.proposal->guard;
            planned.admitted = guard.admit(trial ? guard.forTrial(m_consent, m_layout.lab) : m_consent);
            for (const FaultPlan& plan : std::as_const(planned.proposal->plans)) {
                m_active << Active{
                    {plan.id, plan.node, request.targetText(), request.name}, plan.damage, request.hold > 0s};
                m_scope.victims[request.name] << plan.node;
            }
            lift([](const Active& active) { return active.timed; });
        }
        faults << planned;
        return {};
    }

    Result<> heal(const QList<Target>& targets) override {
        BD_TRY(ids, faultsToHeal(targets, {m_active.begin(), m_active.end()}, roles(), scope()));
        lift([&](const Active& active) { return ids.contains(active.id); });
        return {};
    }

    Result<> restoreLeaders() override {
        for (TopicRoles& topic : m_healthy.topics) {
            for (PartitionRoles& partition : topic.partitions) {
                if (partition.isr.contains(partition.replicas.value(0)))
                    partition.leader = partition.replicas.first();
            }
        }
        return {};
    }

    bool trial = false;
    QList<DryRunFault> faults;

private:
    struct Active : HealableFault {
        Damage damage;
        bool timed = false;
    };

    TargetScope scope() const {
        TargetScope current = m_scope;
        for (const Active& active : m_active)
            current.underFault << active.node;
        return current;
    }

    QList<Damage> damage() const {
        QList<Damage> all;
        for (const Active& active : m_active)
            all << active.damage;
        return all;
    }

    RoleSnapshot roles() const { return rolesAfter(m_healthy, damage()); }

    /// The nodes come back in sync, but the roles stay where they have gone.
    void lift(const std::function<bool(const Active&)>& ends) {
        const RoleSnapshot damaged = roles();
        if (m_active.removeIf(ends) == 0)
            return;
        if (damaged.controller != noNode)
            m_healthy.controller = damaged.controller;
        for (TopicRoles& topic : m_healthy.topics) {
            for (PartitionRoles& partition : topic.partitions) {
                if (const int leader = damaged.partition(topic.name, partition.id)->leader; leader != noNode)
                    partition.leader = leader;
            }
        }
    }

    Result<Proposal> propose(const FaultRequest& request) {
        if (request.aimsAtApps())
            return Proposal{.request = request};
        BD_TRY(batch, FaultBatch::prepare(request, roles(), scope(), m_cluster, m_shells, m_timeouts, {}));
        while (!batch->planned())
            std::this_thread::sleep_for(10ms);
        BD_TRY(proposal, batch->propose(m_healthy, m_minIsr, damage(), m_others));
        const auto byChance = [](const Target& target) {
            return target.kind == Target::Kind::Coordinator && target.name.isEmpty();
        };
        if (std::ranges::any_of(request.targets, byChance))
            proposal.warnings << Text::tr(
                "Each run's group has a new name, so its coordinator may be another node than this.");
        return proposal;
    }

    const Cluster& m_cluster;
    const RunLayout& m_layout;
    ShellFactory& m_shells;
    Consent m_consent;
    TargetScope m_scope;
    RoleSnapshot m_healthy;
    MinIsr m_minIsr;
    BrokerTimeouts m_timeouts;
    FaultsOnHosts m_others;
    QList<Active> m_active;
};

} // namespace

Result<DryRun> dryRun(const Cluster& cluster, const Drill& drill, const Consent& consent, ShellFactory& shells) {
    ClusterWatch watch(cluster);
    BD_TRY(roles, watch.open({}));
    BD_CHECK(checkNeeds(drill.needs, roles, cluster.profile));
    BD_TRY(layout, RunLayout::fit(drill.workload, roles, cluster));
    // Making a probe that only looks changes nothing, and finds a name that is misspelt.
    for (const ProbeRef& probe : layout.workload.probes()) {
        if (probe.reports == ProbeRef::Reports::Looks || probe.kind == "pipeline")
            BD_CHECK(findProbeKind(probe.kind)->create({cluster, roles, layout.workload, probe.index}));
    }
    for (const Step& step : drill.steps) {
        if (const auto nodes = resolveTargets(step.targets, layout.imagine(roles), layout.scope());
            !nodes && nodes.error().kind == Error::Kind::BadInput)
            return Failure(nodes.error());
    }
    MinIsr minIsr = watch.minIsr();
    if (const auto defaults = Admin(cluster, roles).brokerSettings(); defaults && layout.starts.isEmpty())
        minIsr[layout.workload.topic.name] = defaults->value("min.insync.replicas").toInt();

    HostSurvey hosts(cluster, shells);
    if (drill.hasFaults())
        hosts.ask(roles);
    hosts.await(roles, {});
    DryRunActions actions(cluster, shells, {drill.allow + consent.allowed, consent.clusterName}, layout,
                          layout.imagine(roles), minIsr, watch.timeouts(), hosts.found(roles));
    actions.trial = drill.script.isTrial();
    for (const auto& step : drill.steps)
        BD_CHECK(step.action(actions));
    return DryRun{layout.workload.topic.name, drill.script, actions.faults};
}

} // namespace bd
