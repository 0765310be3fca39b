#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {

StepKind setStep() {
    return {
        .name = "set",
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"set"});
            return [config = step.required("set", "{min.insync.replicas: 2}").settings()](StepActions& run) {
                return run.changeTopic(config);
            };
        },
        .describe = [](const Settings& values) { return fill(Text::tr("Change the topic: %1."), values["set"]); },
    };
}

} // namespace bd
