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

QString describeHeal(const Settings& values, const Script& script) {
    if (values["heal"].toLower() == "all")
        return Text::tr("Heal every fault.");
    // Where it names one fault, it can say what healing that means.
    const auto healed = std::ranges::find_if(
        script.steps, [&](const StepText& step) { return values["heal"] == "victim:" + step.name; });
    const QString kind = healed == script.steps.end() ? QString() : healed->values["fault"].toLower();
    return capitalized(fill(Text::tr("%1."), fill(faultWords(kind).undo, describeTargets(values["heal"], script))));
}

} // namespace

StepKind healStep() {
    return {.about = {.name = "heal", .describe = describeHeal}, .parse = parseHeal};
}

} // namespace bd
