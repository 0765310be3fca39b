#include "core/steps/step.h"

namespace bd {

StepKind sayStep() {
    return {.about = {.name = "say", .describe = [](const Settings& values, const Script&) { return values["say"]; }},
            .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
                onlyStepKeys(step, {"say"});
                return [text = step.required("say", "Watch the ISR").text()](StepActions& run) {
                    run.say(text);
                    return Result<>();
                };
            }};
}

} // namespace bd
