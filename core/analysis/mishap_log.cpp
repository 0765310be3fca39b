#include "core/analysis/mishap_log.h"

namespace bd {

MishapLog::MishapLog(const std::vector<FaultRecord>& faults) {
    for (const FaultRecord& fault : faults) {
        if (fault.applied)
            m_batches[fault.planned] = fault.plan.batch;
    }
}

void MishapLog::add(Mishap::Kind kind, Duration at, const std::function<QString()>& id, qint64 count) {
    constexpr qsizetype examples = 5;
    const auto later = m_batches.upper_bound(at);
    const QString fault = later == m_batches.begin() ? QString() : std::prev(later)->second;
    const auto known =
        std::ranges::find_if(m_mishaps, [&](const Mishap& each) { return each.kind == kind && each.fault == fault; });
    Mishap& mishap = known == m_mishaps.end() ? m_mishaps.emplace_back(kind, fault) : *known;
    mishap.count += count;
    if (mishap.examples.size() < examples)
        mishap.examples << id();
}

} // namespace bd
