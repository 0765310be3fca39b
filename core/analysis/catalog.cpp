#include "core/analysis/catalog.h"

#include "core/base/text.h"

namespace bd {
namespace {

Catalog installed;

/// The spec's default kind stands in for one that is not known, or that does not belong in its list.
template <class Spec>
const ProbeDescription& kindOrDefault(const Spec& spec, ProbeRef::Reports reports) {
    const ProbeDescription* kind = installed.probe(spec.kind);
    return kind && kind->reports == reports ? *kind : *installed.probe(Spec().kind);
}

} // namespace

void installCatalog(const Catalog& catalog) {
    installed = catalog;
}

FaultWords faultWords(const QString& kind) {
    const FaultWords* words = installed.fault(kind);
    if (!words)
        return {kind, kind + ": %1", Text::tr("Heal %1")};
    return {words->state.retranslated(), words->action.retranslated(),
            words->undo.isEmpty() ? Text::tr("Heal %1") : words->undo.retranslated()};
}

const StepDescription& stepDescription(const QString& kind) {
    static const StepDescription unknown;
    const StepDescription* description = installed.step(kind);
    return description ? *description : unknown;
}

QString describeStep(const StepText& step, const Script& script) {
    const auto& describe = stepDescription(step.kind).describe;
    return describe ? describe(step.values, script) : step.kind;
}

const ProbeDescription& kindOf(const ProducerSpec& spec) {
    return kindOrDefault(spec, ProbeRef::Reports::Sends);
}

const ProbeDescription& kindOf(const ConsumerSpec& spec) {
    return kindOrDefault(spec, ProbeRef::Reports::Reads);
}

const ProbeDescription& kindOf(const WatchSpec& spec) {
    return kindOrDefault(spec, ProbeRef::Reports::Looks);
}

} // namespace bd
