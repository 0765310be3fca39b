#include "core/run/heal_targets.h"

namespace bd {

Result<QStringList> faultsToHeal(const QList<Target>& targets, const QList<HealableFault>& faults,
                                 const RoleSnapshot& roles, const TargetScope& scope) {
    QStringList texts;
    for (const Target& target : targets)
        texts << target.text();
    const auto sameWords = [&](const QString& text) { return texts.contains(text) && !text.startsWith("victim:"); };

    // A role has usually moved on by now, so a target means first of all the faults that were aimed with the same
    // words.
    QStringList ids;
    QList<Target> unmatched = targets;
    for (const HealableFault& fault : faults) {
        const QStringList aimed = fault.target.split(", ");
        const QString byName = Target{.kind = Target::Kind::Victim, .name = fault.name}.text();
        if (targets.isEmpty() || texts.contains(byName) || std::ranges::all_of(aimed, sameWords)) {
            ids << fault.id;
            unmatched.removeIf([&](const Target& target) { return aimed.contains(target.text()); });
        }
    }
    unmatched.removeIf([](const Target& target) { return target.kind == Target::Kind::Victim; });
    BD_TRY(nodes, resolveTargets(unmatched, roles, scope));
    for (const HealableFault& fault : faults) {
        if (nodes.contains(fault.node) && !ids.contains(fault.id))
            ids << fault.id;
    }
    return ids;
}

} // namespace bd
