#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {
namespace {

/// Puts the node first, or not first, or with `off` out of the list wherever another broker can take its place.
QList<int> rearranged(QList<int> replicas, const RoleSnapshot& roles, int node, bool first, bool off) {
    const qsizetype count = replicas.size();
    const bool among = replicas.removeOne(node);
    if (first)
        return (QList{node} + replicas).first(count);
    for (const NodeRoles& other : roles.nodes) {
        if ((off || count == 1) && other.registered && other.id != node && !replicas.contains(other.id))
            replicas << other.id;
    }
    if (among || !off)
        replicas.insert(std::min(replicas.size(), off || count == 1 ? count : count - 1), node);
    return replicas.first(count);
}

Result<QList<RepairPlan>> planArrangement(const Target& target, const QStringList& wanted, const RoleSnapshot& roles,
                                          const TargetScope& scope) {
    BD_TRY(nodes, resolveTargets({target}, roles, scope));
    const int node = nodes.first();
    if (nodes.size() == 1 && !roles.node(node)->broker && wanted.isEmpty())
        return QList<RepairPlan>();
    if (nodes.size() > 1 || !roles.node(node)->broker)
        return refused(fill(Text::tr("%1 is not one broker, so it cannot be given those roles."), target.text()),
                       Text::tr("A controller can lead only where the nodes are combined."));
    QList<RepairPlan> plans;
    // The order of the replicas must fit too, or Kafka's own balancing would undo the arrangement within minutes.
    const auto arrange = [&](const QString& topic, int id, bool first, bool off) {
        const PartitionRoles& partition = *roles.partition(topic, id);
        const bool placed = first || off != partition.replicas.contains(node) || topic == offsetsTopic;
        if (placed && first == (partition.leader == node) && first == (partition.replicas.first() == node))
            return partition.replicas;
        return plans.emplace_back(RepairPlan{topic, {{id, rearranged(partition.replicas, roles, node, first, off)}}})
            .replicas[id];
    };
    const bool replica = wanted.contains("leader") || wanted.contains("follower");
    if (arrange(scope.topic, 0, wanted.contains("leader"), !replica).contains(node) != replica)
        return refused(fill(Text::tr("Node %1 cannot be given just those roles with this number of replicas."), node),
                       Text::tr("Change \"replicas\" or \"as\" in the drill."));
    if (const TopicRoles* offsets = roles.topic(offsetsTopic); offsets && !scope.firstGroup.isEmpty()) {
        // Where the offsets topic is not ours to change, a coordinator that is in place stays as it is.
        const int id = offsetsPartition(scope.firstGroup, int(offsets->partitions.size()));
        if (scope.ownsOffsets || wanted.contains("coordinator") != (roles.partition(offsetsTopic, id)->leader == node))
            arrange(offsetsTopic, id, wanted.contains("coordinator"), false);
    }
    return plans;
}

StepKind::Action parseArrange(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"arrange", "as"});
    const QList<Target> targets = parseTargets(step.required("arrange", "controller"), workload);
    if (targets.size() > 1)
        step["arrange"].fail(Text::tr("a single value is expected here."), Text::tr("Arrange one node in a step."));
    const QStringList known{"leader", "follower", "coordinator"};
    const QStringList wanted = step.required("as", "[leader, coordinator]").words();
    for (const QString& role : wanted) {
        if (!known.contains(role))
            step["as"].fail(fill(Text::tr("\"%1\" is not known."), role), suggestion(role, known));
    }
    if (wanted.contains("coordinator") && workload.consumers.isEmpty())
        step["as"].fail(Text::tr("the drill has no consumer whose coordinator this could be."),
                        Text::tr("Add one to the drill."));
    return [target = targets.value(0), wanted](StepActions& run) {
        return run.place([&](const RoleSnapshot& roles, const TargetScope& scope) {
            return planArrangement(target, wanted, roles, scope);
        });
    };
}

QString describeArrange(const Settings& values, const Script& script) {
    const QString roles = values["as"];
    const QString replica = roles.contains("leader")     ? Text::tr("leads partition 0")
                            : roles.contains("follower") ? Text::tr("only follows partition 0")
                                                         : Text::tr("has no part in partition 0");
    return fill(roles.contains("coordinator") ? Text::tr("Arrange that %1 %2, and coordinates the group.")
                                              : Text::tr("Arrange that %1 %2, and does not coordinate the group."),
                describeTargets(values["arrange"], script), replica);
}

} // namespace

StepKind arrangeStep() {
    return {.about = {.name = "arrange", .describe = describeArrange}, .parse = parseArrange};
}

} // namespace bd
