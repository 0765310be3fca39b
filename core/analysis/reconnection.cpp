#include "core/analysis/reconnection.h"

#include "core/analysis/catalog.h"

namespace bd {

bool mayStillReconnect(const RunModel& model, const FaultRecord& fault, const Damage& damage,
                       const BrokerTimeouts& timeouts) {
    const bool cutsFollowers = damage.mayLinger || !damage.cannotReach.isEmpty() || !damage.unreachableFrom.isEmpty();
    if (!cutsFollowers || !fault.applied || !fault.healed)
        return false;
    const Duration held = *fault.healed - *fault.applied;
    if (held <= timeouts.cutThatSparesFollowers() || model.now > *fault.healed + std::min(held, longestTcpBackOff))
        return false;
    const auto written = [&](const GapTracker& partition) { return partition.last() > *fault.healed; };
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
        const ProducerSpec& spec = model.start.workload.producers[i];
        if (writesRecords(spec) && spec.acks == "all" && std::ranges::all_of(model.producers[i].partitions, written))
            return false;
    }
    return true;
}

} // namespace bd
