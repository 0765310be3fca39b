#include "core/drill/step.h"

namespace bd {

Step::Action parseAwait(const YamlValue& step, const Workload&) {
    step.onlyKeys({"await", "within"});
    step.required("await", "recovered").choice({"recovered"});
    return [patience = step["within"].duration(1ms, longestStep, recoveryPatience)](Stage& stage) {
        return stage.awaitRecovery(patience);
    };
}

} // namespace bd
