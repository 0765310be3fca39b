#include "core/base/text.h"
#include "core/drill/step.h"

namespace bd {

StepKind readStep() {
    return {
        .name = "read",
        .figures = {"found", "absent", "unreadable"},
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"read"});
            step.required("read", "all").choice({"all"});
            return [](Stage& stage) { return stage.readBack(); };
        },
        .describe =
            [](const Settings&) { return Text::tr("Read the whole log, and look for every acknowledged record."); },
    };
}

} // namespace bd
