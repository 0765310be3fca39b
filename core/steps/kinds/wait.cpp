#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {

StepKind waitStep() {
    return {.about = {.name = "wait",
                      .waitsForNext = false,
                      .describe =
                          [](const Settings& values, const Script&) {
                              return fill(Text::tr("Watch for %1."),
                                          formatDuration(parseDuration(values["wait"]).value_or(0s)));
                          }},
            .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
                onlyStepKeys(step, {"wait"});
                return [length = step.required("wait", "5s").duration(0s, longestStep)](StepActions& run) {
                    return run.wait(length);
                };
            }};
}

} // namespace bd
