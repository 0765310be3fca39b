#include "core/steps/step.h"

namespace bd {

StepKind sayStep() {
    return {
        .name = "say",
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"say"});
            return [text = step.required("say", "Watch the ISR").text()](StepActions& run) {
                run.say(text);
                return Result<>();
            };
        },
        .describe = [](const Settings& values) { return values["say"]; },
    };
}

} // namespace bd
