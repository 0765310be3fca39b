#include "core/drill/step.h"

namespace bd {

Step::Action parseWait(const YamlValue& step, const Workload&) {
    step.onlyKeys({"wait"});
    return
        [length = step.required("wait", "5s").duration(0s, longestStep)](Stage& stage) { return stage.wait(length); };
}

} // namespace bd
