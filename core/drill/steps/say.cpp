#include "core/drill/step.h"

namespace bd {

Step::Action parseSay(const YamlValue& step, const Workload&) {
    step.onlyKeys({"say"});
    return [text = step.required("say", "Watch the ISR").text()](Stage& stage) {
        stage.say(text);
        return Result<>();
    };
}

} // namespace bd
