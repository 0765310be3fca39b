#include "core/drill/step.h"

namespace bd {

Step::Action parseHeal(const YamlValue& step, const Workload& workload) {
    step.onlyKeys({"heal"});
    const YamlValue value = step.required("heal", "all");
    const QList<YamlValue> items = value.items();
    const bool all = items.size() == 1 && !items.first().isMap() && items.first().text().toLower() == "all";
    return
        [targets = all ? QList<Target>() : parseTargets(value, workload)](Stage& stage) { return stage.heal(targets); };
}

} // namespace bd
