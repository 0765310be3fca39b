#include "core/drill/step.h"

namespace bd {

StepKind sayStep() {
    return {
        .name = "say",
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"say"});
            return [text = step.required("say", "Watch the ISR").text()](Stage& stage) {
                stage.say(text);
                return Result<>();
            };
        },
        .describe = [](const Settings& values) { return values["say"]; },
    };
}

} // namespace bd
