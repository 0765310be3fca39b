#include "core/analysis/rolled_nodes.h"

#include "core/analysis/step_figures.h"

namespace bd {

QList<RolledNode> rolledNodes(const RunModel& model, qsizetype step) {
    const StepRecord& record = model.steps[step];
    QMap<QString, Duration> verified;
    for (const Event& event : model.events) {
        if (const auto* change = std::get_if<FaultChanged>(&event.body);
            change && change->stage == FaultStage::Verified)
            verified[change->id] = event.at;
    }
    const auto length = [](std::optional<Duration> from, std::optional<Duration> to) {
        return from && to ? std::optional(std::max(*to - *from, Duration())) : std::nullopt;
    };
    QList<RolledNode> nodes;
    for (const FaultRecord& fault : model.faults) {
        if (!record.began || !fault.applied || fault.planned < *record.began ||
            fault.planned >= record.ended.value_or(Duration::max()))
            continue;
        const auto gone = verified.contains(fault.plan.id) ? std::optional(verified[fault.plan.id]) : std::nullopt;
        const auto during = [&](const char* field) {
            return measureDuring(model, field, {*fault.applied, fault.recovered.value_or(model.now)});
        };
        nodes << RolledNode{fault.plan.node,
                            length(fault.applied, gone),
                            length(gone, fault.healed),
                            length(fault.healed, fault.recovered),
                            during("write_stall"),
                            during("rejected").plus(during("unknown"))};
    }
    return nodes;
}

} // namespace bd
