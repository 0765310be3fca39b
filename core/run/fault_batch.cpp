#include "core/run/fault_batch.h"

#include "core/analysis/prediction.h"
#include "core/base/text.h"
#include "core/run/run_layout.h"

namespace bd {
namespace {

Result<QList<int>> peersOf(const Settings& options, const QList<int>& nodes, const RoleSnapshot& roles,
                           TargetScope scope) {
    QList<int> peers;
    if (const QString from = options.value("from"); from.isEmpty()) {
        for (const NodeRoles& node : roles.nodes)
            peers << node.id;
    } else {
        QList<Target> targets;
        for (const QString& text : from.split(',')) {
            BD_TRY(target, Target::parse(text));
            targets << target;
        }
        scope.underFault += nodes;
        BD_TRY(named, resolveTargets(targets, roles, scope));
        peers = named;
    }
    peers.removeIf([&](int peer) { return nodes.contains(peer); });
    return peers;
}

QList<int> nodesOnSameHost(const NodeRoles& node, const QList<int>& targets, const RoleSnapshot& roles,
                           const Profile& profile) {
    const auto hostOf = [](const NodeRoles& each) {
        return (each.broker ? each.address : each.controllerAddress).host;
    };
    const QString instance = profile.node(node.id).instance;
    QList<int> mates;
    for (const NodeRoles& other : roles.nodes) {
        const QString theirs = profile.node(other.id).instance;
        const bool together =
            theirs.isEmpty() ? !hostOf(node).isEmpty() && hostOf(other) == hostOf(node) : theirs == instance;
        if (together && !targets.contains(other.id))
            mates << other.id;
    }
    return mates;
}

/// What would happen to a node that we cannot see could be neither verified nor seen to end.
Result<> requireTargetsUp(const QList<int>& nodes, const RoleSnapshot& roles, const TargetScope& scope) {
    for (const int id : nodes) {
        const NodeRoles& node = *roles.node(id);
        if (node.up() || scope.underFault.contains(id) || scope.recovering.contains(id))
            continue;
        const Endpoint& address = node.broker ? node.address : node.controllerAddress;
        return refused(
            address.isEmpty() || (!node.broker && node.inQuorum == false)
                ? fill(Text::tr("Node %1 is down, so it cannot be a target."), id)
                : fill(Text::tr("Node %1 does not answer at %2, so it counts as down and cannot be a target."), id,
                       address.text()),
            Text::tr("\"brokerdrill check\" tells what is wrong with it."));
    }
    return {};
}

/// The outages that a prediction counts, and that are not this run's doing.
QList<Translatable> othersOutages(const RoleSnapshot& roles, const TargetScope& scope, const FaultsOnHosts& others) {
    QList<Translatable> sentences;
    QList<int> explained = scope.underFault;
    for (const WardenReport& fault : others.faults) {
        sentences << fill(fault.entry("begun")
                              ? Text::tr("Another run has the fault \"%1\" on node %2.")
                              : Text::tr("Another run is about to inject the fault \"%1\" on node %2."),
                          fault.kind, fault.node);
        explained << fault.node;
    }
    for (const NodeRoles& node : roles.nodes) {
        if (explained.contains(node.id))
            continue;
        if (node.registered && !node.up())
            sentences << fill(Text::tr("Broker %1 does not answer at %2."), node.id, node.address.text());
        else if (node.inQuorum == false)
            sentences << fill(Text::tr("Voter %1 is missing from the quorum."), node.id);
    }
    return sentences;
}

bool holdsProbedRole(int node, const RoleSnapshot& roles, const TargetScope& scope) {
    const TopicRoles* topic = roles.topic(scope.topic);
    const auto replicates = [&](const PartitionRoles& partition) { return partition.replicas.contains(node); };
    const auto coordinates = [&](const GroupRoles& group) {
        return scope.groups.values().contains(group.name) && group.coordinator == node;
    };
    return roles.controller == node || (topic && std::ranges::any_of(topic->partitions, replicates)) ||
           std::ranges::any_of(roles.groups, coordinates);
}

} // namespace

Result<std::unique_ptr<FaultBatch>> FaultBatch::prepare(const FaultRequest& request, const RoleSnapshot& roles,
                                                        const TargetScope& scope, const Cluster& cluster,
                                                        ShellFactory& shells, const BrokerTimeouts& timeouts,
                                                        const Changed& changed, Scheduler& scheduler) {
    BD_CHECK(cluster.profile.requireWritable());
    const FaultKind& kind = *findFaultKind(request.kind);
    Settings options;
    for (const FaultOption& option : kind.options) {
        options[option.key] = request.options.value(option.key, option.fallback);
        if (const auto checked = kind.checkOption(option.key, options[option.key]); !checked)
            return badInput(option.label + ": " + checked.error().cause, checked.error().remedy);
    }
    BD_TRY(nodes, resolveTargets(request.targets, roles, scope));
    BD_CHECK(requireTargetsUp(nodes, roles, scope));
    BD_TRY(peers, peersOf(options, nodes, roles, scope));

    auto batch = std::make_unique<FaultBatch>();
    batch->m_id = randomId();
    batch->m_request = request;
    batch->m_request.options = options;
    batch->m_scope = scope;
    batch->m_profile = cluster.profile;
    batch->m_timeouts = timeouts;
    batch->m_nodes = nodes;
    for (const int node : nodes) {
        const FaultContext context{.id = node == nodes.first() ? batch->m_id : randomId(),
                                   .batch = batch->m_id,
                                   .options = options,
                                   .node = *roles.node(node),
                                   .profile = cluster.profile.node(node),
                                   .roles = roles,
                                   .peers = peers,
                                   .sameHostNodes = nodesOnSameHost(*roles.node(node), nodes, roles, cluster.profile),
                                   .hold = request.hold,
                                   .timeouts = timeouts,
                                   .lab = cluster.profile.lab};
        const auto planned = [self = batch.get(), node](Result<FaultPlan> plan) {
            const std::scoped_lock lock(self->m_mutex);
            self->m_plans.emplace(node, std::move(plan));
        };
        batch->m_agents[context.id] = std::make_unique<FaultAgent>(kind, context, cluster, shells, scheduler,
                                                                   FaultAgent::Listener{planned, changed});
    }
    return batch;
}

bool FaultBatch::planned() const {
    const std::scoped_lock lock(m_mutex);
    return std::ssize(m_plans) == m_nodes.size();
}

Result<Proposal> FaultBatch::propose(const RoleSnapshot& roles, const MinIsr& minIsr, QList<Damage> active,
                                     const FaultsOnHosts& others) const {
    BD_CHECK(requireTargetsUp(m_nodes, roles, m_scope));
    const std::scoped_lock lock(m_mutex);
    Proposal proposal{.id = m_id, .request = m_request};
    QList<Damage> added;
    for (const auto& [node, plan] : m_plans) {
        BD_CHECK(plan);
        proposal.plans << *plan;
        proposal.warnings += plan->recipe.warnings;
        added << plan->damage;
        if (!holdsProbedRole(node, roles, m_scope))
            proposal.warnings << fill(
                Text::tr("Node %1 holds nothing that this run probes, so the timeline may show no effect."), node);
    }
    proposal.warnings.removeDuplicates();
    // Another console's fault may end, or never begin, while ours holds.
    for (const WardenReport& fault : others.faults)
        active.emplace_back(fault.damage).worstCase = true;
    proposal.impact = predictImpact(roles, minIsr, active, added);
    const FaultKind& kind = *findFaultKind(m_request.kind);
    if (!roles.zookeeper && m_nodes.contains(roles.controller) && !kind.endsProcess && m_timeouts.session == 0s)
        proposal.impact.unknowns << Impact::Unknown::Timeouts;
    if (!others.unheard.isEmpty()) {
        proposal.impact.unknowns << Impact::Unknown::Hosts;
        proposal.warnings << fill(Text::tr("The host of node %1 could not be asked."), joinIds(others.unheard));
    }
    const bool undoneOnHost = kind.site == FaultKind::Site::Host;
    // A topic that was given for probing may have other users.
    const QStringList own = m_scope.streamTopics + m_scope.topics.values() +
                            QStringList{m_profile.probeTopic.isEmpty() ? m_scope.topic : QString()};
    proposal.guard = Guard::assess(proposal.impact, own, undoneOnHost, m_profile.name, m_profile.lab,
                                   !m_scope.streamTopics.isEmpty());
    proposal.guard.counted = othersOutages(roles, m_scope, others);
    std::ranges::copy(proposal.guard.counted, std::back_inserter(proposal.warnings));
    return proposal;
}

} // namespace bd
