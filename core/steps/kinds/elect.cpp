#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {

StepKind electStep() {
    return {.about = {.name = "elect",
                      .describe =
                          [](const Settings&, const Script&) {
                              return Text::tr("Give the partitions back to their preferred leaders.");
                          }},
            .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
                onlyStepKeys(step, {"elect"});
                step.required("elect", "preferred").choice({"preferred"});
                return [](StepActions& run) { return run.restoreLeaders(); };
            }};
}

} // namespace bd
