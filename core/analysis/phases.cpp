#include "core/analysis/phases.h"

#include "core/analysis/catalog.h"

namespace bd {
namespace {

void split(Outage& outage, const RunModel& model, const FaultRecord& first) {
    QList<int> nodes;
    for (const FaultRecord& fault : model.faults) {
        if (fault.plan.batch == first.plan.batch)
            nodes << fault.plan.node;
    }
    const Interval span = outage.gap.span;
    const PartitionRoles* before = model.rolesAt(first.planned).partition(model.topic(), outage.gap.partition);
    const bool led = before && nodes.contains(before->leader);
    const bool ofTopic = before && writesRecords(model.start.workload.producers[outage.producer]);
    std::optional<Duration> noticed;
    std::optional<Duration> elected;
    bool belowMinIsr = false;
    for (const auto& [at, roles] : model.history) {
        // A client may hear of the change a little before our own next look.
        const PartitionRoles* now = roles.partition(model.topic(), outage.gap.partition);
        if (at < *first.applied || at > span.to + 500ms || !now || !before)
            continue;
        const auto dropped = [&](int node) {
            const NodeRoles* was = model.rolesAt(first.planned).node(node);
            return (was && was->registered && roles.node(node) && !roles.node(node)->registered) ||
                   (before->isr.contains(node) && !now->isr.contains(node));
        };
        belowMinIsr = belowMinIsr || now->isr.size() < std::min<qsizetype>(model.minIsrAt(at), now->replicas.size());
        if (!noticed && std::ranges::any_of(nodes, dropped))
            noticed = at;
        if (noticed && !elected && (!led || !ofTopic || (now->leader != noNode && !nodes.contains(now->leader))))
            elected = at;
    }
    // A restart does not spare a killed broker its session's end, so a short fault can still give a whole failover.
    const bool undoneFirst = first.undoing && span.from < *first.undoing && *first.undoing <= span.to;
    const bool byFailover = elected && span.to <= *elected + 6s; // the probes' own timeout, and their back-off
    const auto rescued = [&](const FaultRecord& other) {
        return other.plan.batch != first.plan.batch && other.activeAt(span.from) && other.undoing &&
               *other.undoing > span.from && *other.undoing < elected.value_or(span.to);
    };
    outage.untilHealed = !outage.gap.open &&
                         ((undoneFirst && (!byFailover || belowMinIsr)) || std::ranges::any_of(model.faults, rescued));
    const auto hides = [&](const Interval& dark) { return dark.overlaps(span) && dark.length() > 2s; };
    if (!noticed || std::ranges::any_of(model.unobserved(), hides))
        return;
    outage.detection = std::clamp(*noticed, span.from, span.to) - span.from;
    if (elected && led && ofTopic)
        outage.election = std::min(*elected, span.to) - std::min(*noticed, span.to);
    if (elected && !outage.untilHealed && !outage.gap.open)
        outage.client = span.to - std::clamp(*elected, span.from, span.to);
}

} // namespace

std::vector<PhaseFigures> phasesOf(const RunModel& model, int producer) {
    std::vector<PhaseFigures> phases{{PhaseFigures::Baseline}, {PhaseFigures::Fault}, {PhaseFigures::Recovery}};
    const ProbeTraffic& probe = model.producers[producer];
    const Slot idle;
    bool underFault = false;
    for (qint64 i = 0; i < model.endOf(probe) / slotWidth; ++i) {
        const Duration at = (i + 1) * slotWidth;
        const Slot& slot = size_t(i) < probe.timeline.size() ? probe.timeline[i] : idle;
        const auto holds = [&](const FaultRecord& fault) {
            return fault.applied && *fault.applied <= at && fault.undoing.value_or(Duration::max()) > at;
        };
        // The baseline ends before the first record that was still on its way when a fault came.
        const auto began = [&](const FaultRecord& fault) {
            return fault.applied && *fault.applied <= at + std::max<Duration>(slotWidth, slot.latency.max - slotWidth);
        };
        underFault = underFault || std::ranges::any_of(model.faults, began);
        const auto over = [&](const FaultRecord& fault) {
            return fault.applied && fault.undoing && *fault.undoing <= at;
        };
        const bool recovering = std::ranges::any_of(model.faults, over) && std::ranges::none_of(model.faults, holds);
        PhaseFigures& phase = phases[recovering   ? PhaseFigures::Recovery
                                     : underFault ? PhaseFigures::Fault
                                                  : PhaseFigures::Baseline];
        phase.length += slotWidth;
        phase.acknowledged += slot.done;
        phase.errors += slot.rejected + slot.timedOut;
        phase.latency.merge(slot.latency);
    }
    std::erase_if(phases, [](const PhaseFigures& phase) { return phase.length == 0s; });
    return phases;
}

std::vector<Outage> findOutages(const RunModel& model) {
    std::vector<Outage> outages;
    for (const FaultRecord& fault : model.faults) {
        for (int i = 0; fault.applied && fault.plan.app.isEmpty() && fault.plan.id == fault.plan.batch &&
                        i < std::ssize(model.producers);
             ++i) {
            // A stall belongs to the last fault before it.
            const auto later = [&](const FaultRecord& other) {
                return other.applied && other.plan.batch != fault.plan.batch && *other.applied > *fault.applied;
            };
            const auto next = std::ranges::find_if(model.faults, later);
            const Duration until = std::min(fault.healed.value_or(model.now),
                                            next == model.faults.end() ? model.now : *next->applied - 1s);
            Outage outage{fault.plan.id, i};
            for (const GapTracker& partition : model.producers[i].partitions) {
                for (const Gap& gap : partition.stalls(model.endOf(model.producers[i]))) {
                    const auto frozen = [&](const Interval& stall) { return stall.overlaps(gap.span); };
                    if (gap.span.from > *fault.applied - 1s && gap.span.from < until && gap.span.to > *fault.applied &&
                        gap.span.length() > outage.gap.span.length() &&
                        std::ranges::none_of(model.consoleStalls, frozen))
                        outage.gap = gap;
                }
            }
            if (outage.gap.span.length() == 0s)
                continue;
            split(outage, model, fault);
            outages.push_back(outage);
        }
    }
    return outages;
}

} // namespace bd
