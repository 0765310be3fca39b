#include "core/analysis/pipeline_ledger.h"

namespace bd {

qint64 PipelineLedger::add() {
    m_records.emplace_back();
    return sent() - 1;
}

void PipelineLedger::written(qint64 number) {
    Record& record = m_records.at(number);
    m_outstanding += record.copies == 0 && !record.written ? 1 : 0;
    record.written = true;
    partitionOf(number).lastWritten = std::max(partitionOf(number).lastWritten, number);
}

bool PipelineLedger::seen(qint64 number, int copies, Duration at) {
    if (size_t(number) >= m_records.size())
        return false;
    Record& record = m_records[number];
    const bool first = record.copies == 0 && copies > 0;
    if (first) {
        record = {qint32(toMillis(at)), 1, record.written};
        m_outstanding -= record.written ? 1 : 0;
        partitionOf(number).lastSeen = std::max(partitionOf(number).lastSeen, number);
    }
    for (; record.copies < std::min<int>(copies, std::numeric_limits<quint16>::max()); ++record.copies)
        m_duplicates.emplace_back(number, at);
    return first;
}

void PipelineLedger::keepOnly(QHash<qint64, int> copies) {
    for (qint64 number = 0; number < sent(); ++number)
        m_records[number].copies = quint16(std::min<int>(m_records[number].copies, copies.value(number)));
    std::erase_if(m_duplicates, [&](const auto& each) { return --copies[each.first] < 1; });
}

void PipelineLedger::excuse(QHash<qint64, int> copies) {
    std::erase_if(m_duplicates, [&](const auto& each) { return --copies[each.first] > 0; });
}

qint64 PipelineLedger::skipped() const {
    qint64 behind = 0;
    for (const Partition& each : m_partitions)
        behind += std::max<qint64>(each.lastWritten - each.lastSeen + std::ssize(m_partitions) - 1, 0) /
                  std::ssize(m_partitions);
    return std::max<qint64>(m_outstanding - behind, 0);
}

qint64 PipelineLedger::reached() const {
    return std::ranges::min(m_partitions, {}, &Partition::lastSeen).lastSeen;
}

bool PipelineLedger::waiting() const {
    const Partition last = std::ranges::min(m_partitions, {}, &Partition::lastSeen);
    return last.lastWritten > last.lastSeen;
}

LedgerCounts PipelineLedger::counts(MishapLog mishaps, const std::function<QString(qint64)>& idOf) const {
    LedgerCounts counts{.duplicated = duplicated()};
    const qint64 step = std::ssize(m_partitions);
    std::vector<qint64> overtaker(step, -1); // by partition, the next record that has come out
    for (qint64 number = 0; number < sent(); ++number) {
        const Record& record = m_records[number];
        ++(record.copies > 0 ? counts.stored : counts.missing);
        if (record.copies > 0 || !record.written)
            continue;
        const auto id = [&] { return idOf(number); };
        if (number > m_partitions[number % step].lastSeen) {
            ++counts.waiting;
            mishaps.add(Mishap::Kind::Waiting, Duration::max(), id);
            continue;
        }
        // It fell in the time in which the application went past it. One that vanished has a time of its own.
        qint64& next = overtaker[number % step];
        next = std::max(next, number);
        while (m_records[next].seenAt == 0 && next + step < sent())
            next += step;
        ++counts.lost;
        mishaps.add(Mishap::Kind::Lost,
                    std::max<Duration>(m_records[next].seenAt * 1ms, Duration(1s) * number / m_rate + inFlight), id);
    }
    for (const auto& [number, at] : m_duplicates)
        mishaps.add(Mishap::Kind::Duplicated, at, [&] { return idOf(number); });
    counts.mishaps = mishaps.all();
    return counts;
}

} // namespace bd
