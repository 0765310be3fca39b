#include "core/drill/step.h"

namespace bd {

Step::Action parseElect(const YamlValue& step, const Workload&) {
    step.onlyKeys({"elect"});
    step.required("elect", "preferred").choice({"preferred"});
    return [](Stage& stage) { return stage.restoreLeaders(); };
}

} // namespace bd
