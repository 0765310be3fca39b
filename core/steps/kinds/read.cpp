#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {

StepKind readStep() {
    return {
        .name = "read",
        .figures = {"found", "absent", "unreadable"},
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"read"});
            step.required("read", "all").choice({"all"});
            return [](StepActions& run) { return run.readBack(); };
        },
        .describe =
            [](const Settings&) { return Text::tr("Read the whole log, and look for every acknowledged record."); },
    };
}

} // namespace bd
