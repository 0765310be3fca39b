#include "core/base/text.h"
#include "core/drill/step.h"

namespace bd {

StepKind setStep() {
    return {
        .name = "set",
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"set"});
            return [config = step.required("set", "{min.insync.replicas: 2}").settings()](Stage& stage) {
                return stage.changeTopic(config);
            };
        },
        .describe = [](const Settings& values) { return fill(Text::tr("Change the topic: %1."), values["set"]); },
    };
}

} // namespace bd
