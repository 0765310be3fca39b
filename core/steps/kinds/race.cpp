#include "core/base/text.h"
#include "core/kafka/assignment_race.h"
#include "core/steps/step.h"

namespace bd {
namespace {

StepKind::Action parseRace(const YamlValue& step, const Workload&) {
    onlyStepKeys(step, {"race", "reset", "trials"});
    const AssignmentRace race{.subscribe =
                                  step.required("race", "subscribe").choice({"subscribe", "assign"}) == "subscribe",
                              .reset = step.required("reset", "latest").choice({"latest", "earliest"}),
                              .trials = step["trials"].integer(1, 10, 5)};
    return observing([race](const StepContext& context) {
        return race.run(context.cluster, context.roles, context.topic.name, context.stop);
    });
}

} // namespace

StepKind raceStep() {
    return {
        .name = "race",
        .figures = AssignmentRace::orders() << "trials" << "ready",
        .parse = parseRace,
        .describe =
            [](const Settings& values) {
                return fill(Text::tr("Race a record against new consumers that %1, with auto.offset.reset=%2."),
                            values["race"], values["reset"]);
            },
    };
}

} // namespace bd
