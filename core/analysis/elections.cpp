#include "core/analysis/elections.h"

#include "core/base/text.h"

#include <algorithm>

namespace bd {
namespace {

constexpr Duration longestSession = 20s;

/// The fault that cost `node` a role that it had held since `since` and was seen to have lost at `at`.
///
/// A fault counts until its node has recovered, not only until it is healed: a broker that is killed and restarted at
/// once is still fenced nine seconds later. And one that was cut off can look recovered just before its session runs
/// out.
const FaultRecord* culprit(const RunModel& model, int node, Duration since, Duration at) {
    const FaultRecord* found = nullptr;
    for (const FaultRecord& fault : model.faults) {
        const bool covers =
            fault.applied && *fault.applied <= at &&
            (!fault.recovered || at <= std::max<Duration>(*fault.recovered, *fault.applied + longestSession));
        if (fault.plan.node == node && covers && (!fault.healed || *fault.healed >= since))
            found = &fault;
    }
    return found;
}

void attribute(Election& election, const RunModel& model, Duration since, Duration lost, const RoleSnapshot& roles) {
    const FaultRecord* fault = culprit(model, election.from, since, lost);
    const PartitionRoles* partition = roles.partition(model.topic(), election.role.partition);
    // A leader that a fault has deposed is out of the ISR; one that has only given way is not.
    if (election.role.kind == Role::Kind::Leader && partition && partition->replicas.value(0) == election.to &&
        (!fault || partition->isr.contains(election.from))) {
        election.cause = Election::Cause::Preferred;
        return;
    }
    // Leaders that the operator has put back take their groups' coordinators with them.
    const auto restoring = [&](const Event& event) {
        return (std::holds_alternative<LeadersRestored>(event.body) ||
                std::holds_alternative<ReplicasMoved>(event.body)) &&
               std::chrono::abs(event.at - election.at) < 1s;
    };
    if (!fault || (fault->recovered && std::ranges::any_of(model.events, restoring)))
        return;
    election.cause = Election::Cause::Fault;
    election.fault = fault->plan.id;
    // It is only known to have happened at some time in the dark if it is the first thing that we see afterwards.
    const auto justBefore = [&](const Interval& dark) { return dark.overlaps({election.at - 300ms, election.at}); };
    const bool timely =
        election.role.kind == Role::Kind::Controller
            ? (roles.controllerHeard || election.to == noNode) && std::ranges::none_of(model.consoleStalls, justBefore)
            : std::ranges::none_of(model.unobserved(), justBefore);
    if (timely)
        election.gap = election.at - *fault->applied;
}

void follow(const Role& role, const RunModel& model, std::vector<Election>& elections) {
    int holder = noNode;
    Duration since{};
    bool vacant = false;
    Duration lost{};
    for (const auto& [at, roles] : model.history) {
        const int current = role.holder(roles, model.topic());
        if (!vacant)
            lost = at;
        if (current == noNode) {
            vacant = true;
            continue;
        }
        // A controller that merely could not be asked for a while has not been elected again.
        const bool reelected = vacant && role.kind != Role::Kind::Controller;
        if (holder != noNode && (current != holder || reelected)) {
            Election election{.role = role, .from = holder, .to = current, .at = at};
            attribute(election, model, since, lost, roles);
            elections.push_back(election);
        }
        if (current != holder || reelected)
            since = at;
        holder = current;
        vacant = false;
    }
    if (holder != noNode && vacant && role.kind != Role::Kind::Controller) {
        Election election{.role = role, .from = holder, .at = model.now};
        attribute(election, model, since, lost, model.roles());
        elections.push_back(election);
    }
}

} // namespace

int Role::holder(const RoleSnapshot& roles, const QString& topic) const {
    if (kind == Kind::Controller)
        return roles.controller;
    if (kind == Kind::Coordinator)
        return roles.coordinator(group);
    const PartitionRoles* found = roles.partition(topic, partition);
    return found ? found->leader : noNode;
}

Figure electionGap(const Election& election) {
    if (!election.gap)
        return Figure::unknown(Text::tr("No election was seen in time to measure it."));
    return Figure::exact(election.gap->count())
        .atLeastIf(election.to == noNode, Text::tr("The role was still vacant."))
        .in(Unit::Time);
}

std::vector<Role> rolesOf(const RunModel& model) {
    std::vector<Role> roles{{.kind = Role::Kind::Controller}};
    if (const TopicRoles* topic = model.roles().topic(model.topic())) {
        for (const PartitionRoles& partition : topic->partitions)
            roles.push_back({.kind = Role::Kind::Leader, .partition = partition.id});
    }
    for (const ConsumerSpec& consumer : model.start.workload.consumers)
        roles.push_back({.kind = Role::Kind::Coordinator, .group = consumer.group});
    for (const QString& group : model.start.workload.watchedGroups())
        roles.push_back({.kind = Role::Kind::Coordinator, .group = group});
    return roles;
}

std::vector<Election> findElections(const RunModel& model) {
    std::vector<Election> elections;
    for (const Role& role : rolesOf(model))
        follow(role, model, elections);
    std::ranges::stable_sort(elections, {}, &Election::at);
    return elections;
}

std::vector<Role> rolesHit(const RunModel& model, const FaultRecord& fault) {
    std::vector<Role> roles = rolesOf(model);
    const RoleSnapshot& before = model.rolesAt(fault.planned);
    std::erase_if(roles, [&](const Role& role) { return role.holder(before, model.topic()) != fault.plan.node; });
    return roles;
}

} // namespace bd
