#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {
namespace {

Result<QList<RepairPlan>> planReplicas(const QString& topic, int copies, const QList<Target>& on,
                                       const RoleSnapshot& roles, const TargetScope& scope) {
    BD_TRY(plan, RepairPlan::make(roles, topic, copies));
    BD_TRY(nodes, resolveTargets(on, roles, scope));
    for (const PartitionRoles& partition : nodes.isEmpty() ? QList<PartitionRoles>() : roles.topic(topic)->partitions)
        plan.replicas[partition.id] = nodes;
    return QList{plan};
}

StepKind::Action parseReplicate(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"replicate", "copies", "on"});
    const bool offsets = step.required("replicate", "topic").choice({"topic", "offsets"}) == "offsets";
    if (step["copies"].present() == step["on"].present())
        step["replicate"].fail(Text::tr("it needs either \"copies\" or \"on\"."),
                               Text::tr("Add one, such as \"copies: 3\"."));
    const QList<Target> on = step["on"].present() ? parseTargets(step["on"], workload) : QList<Target>();
    return [offsets, on, copies = step["copies"].integer(2, 100, 1)](StepActions& run) {
        return run.place([&](const RoleSnapshot& roles, const TargetScope& scope) {
            return planReplicas(offsets ? offsetsTopic : scope.topic, copies, on, roles, scope);
        });
    };
}

QString describeReplicate(const Settings& values, const Script& script) {
    const QString topic = values["replicate"].toLower() == "offsets" ? offsetsTopic : Text::tr("the topic");
    return values.contains("on")
               ? fill(Text::tr("Keep all of %1 on %2 alone."), topic, describeTargets(values["on"], script))
               : fill(Text::tr("Give %1 %2 replicas."), topic, values["copies"]);
}

} // namespace

StepKind replicateStep() {
    return {.about = {.name = "replicate", .describe = describeReplicate}, .parse = parseReplicate};
}

} // namespace bd
