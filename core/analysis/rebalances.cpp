#include "core/analysis/rebalances.h"

#include <QSet>

namespace bd {

std::vector<Rebalance> findRebalances(const RunModel& model, int consumer) {
    // The members do not learn of one rebalance at the same instant.
    constexpr Duration apart = 1s;
    std::vector<Rebalance> found;
    QMap<int, QList<int>> owned;     // by member
    QMap<int, Duration> vacantSince; // by partition
    QSet<int> vacated;
    for (const auto& [at, change] : model.eventsOf<PartitionsAssigned>()) {
        if (change.consumer != consumer)
            continue;
        const QList<int> before = std::exchange(owned[change.member], change.partitions);
        if (at == 0s) // as the run found them
            continue;
        if (found.empty() || (vacantSince.isEmpty() && at > found.back().span.to + apart)) {
            found.push_back({{at, at}});
            vacated.clear();
        }
        Rebalance& rebalance = found.back();
        for (const int partition : before) {
            if (std::ranges::none_of(owned, [&](const QList<int>& each) { return each.contains(partition); })) {
                vacantSince[partition] = at;
                vacated << partition;
            }
        }
        for (const int partition : change.partitions) {
            if (vacantSince.contains(partition))
                rebalance.pause = std::max(rebalance.pause, at - vacantSince.take(partition));
        }
        rebalance.span.to = at;
        rebalance.partitions = int(vacated.size());
        rebalance.members = int(std::ranges::count_if(owned, [](const QList<int>& each) { return !each.isEmpty(); }));
    }
    if (!vacantSince.isEmpty()) {
        Rebalance& last = found.back();
        last.open = true;
        last.span.to = std::max(last.span.to, model.sendingStopped.value_or(model.now));
        last.pause = std::max(last.pause, last.span.to - std::ranges::min(vacantSince));
    }
    return found;
}

} // namespace bd
