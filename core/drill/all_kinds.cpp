#include "core/drill/all_kinds.h"

#include "core/probes/probe_kind.h"
#include "core/steps/step.h"

namespace bd {

Catalog allKinds() {
    return {
        .fault = [](const QString& name) { return findFaultKind(name) ? &findFaultKind(name)->words : nullptr; },
        .step = [](const QString& name) { return findStepKind(name) ? &findStepKind(name)->about : nullptr; },
        .probe = [](const QString& name) { return findProbeKind(name) ? &findProbeKind(name)->about : nullptr; },
    };
}

} // namespace bd
