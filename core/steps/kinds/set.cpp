#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {

StepKind setStep() {
    return {.about = {.name = "set",
                      .describe = [](const Settings& values,
                                     const Script&) { return fill(Text::tr("Change the topic: %1."), values["set"]); }},
            .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
                onlyStepKeys(step, {"set"});
                return [config = step.required("set", "{min.insync.replicas: 2}").settings()](StepActions& run) {
                    return run.changeTopic(config, {});
                };
            }};
}

} // namespace bd
