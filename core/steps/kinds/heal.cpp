#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {
namespace {

StepKind::Action parseHeal(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"heal"});
    const YamlValue value = step.required("heal", "all");
    const QList<YamlValue> items = value.items();
    const bool all = items.size() == 1 && !items.first().isMap() && items.first().text().toLower() == "all";
    return [targets = all ? QList<Target>() : parseTargets(value, workload)](StepActions& run) {
        return run.heal(targets);
    };
}

} // namespace

StepKind healStep() {
    return {
        .name = "heal",
        .parse = parseHeal,
        .describe =
            [](const Settings& values) {
                return values["heal"].toLower() == "all" ? Text::tr("Heal every fault.")
                                                         : fill(Text::tr("Heal %1."), describeTargets(values["heal"]));
            },
    };
}

} // namespace bd
