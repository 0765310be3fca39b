#pragma once

#include "core/analysis/mishap_log.h"

#include <QHash>

#include <deque>

namespace bd {

/// Follows each record of a pipeline from the application's input to its output.
///
/// A record that has not come out is one of two things. If a later record of its partition has, the application has
/// passed it by, and it is lost. If none has, the application has not got to it: it is waiting, and still in Kafka.
class PipelineLedger {
public:
    /// What was sent this shortly before a fault may still have been in the application's hands. So a trial leaves that
    /// long between two rounds.
    static constexpr Duration inFlight = 3s;

    /// Record n goes to partition n modulo `partitions`. `rate` are sent in a second.
    PipelineLedger(int partitions, int rate) : m_rate(rate), m_partitions(partitions) {}

    /// Returns the new record's number.
    qint64 add();
    /// Kafka has acknowledged it, in the input.
    void written(qint64 number);
    /// The output has that many copies of it by now, or more. Says whether it had none before.
    bool seen(qint64 number, int copies, Duration at);
    /// The output has no more copies than these, by number, whatever it had before.
    void keepOnly(QHash<qint64, int> copies);

    /// The input had these copies, by number. As many in the output are no duplicates.
    void excuse(QHash<qint64, int> copies);

    qint64 sent() const { return std::ssize(m_records); }
    /// 0 for a number that is not one of ours.
    int copies(qint64 number) const { return size_t(number) < m_records.size() ? m_records[number].copies : 0; }
    qint64 duplicated() const { return std::ssize(m_duplicates); }
    /// Records that are in the input, and have not come out.
    qint64 outstanding() const { return m_outstanding; }
    /// Those of them that later records have overtaken.
    qint64 skipped() const;
    /// Every partition has got as far as this number; -1 until each has delivered a record.
    qint64 reached() const;
    /// Whether the partition that is furthest behind has records to deliver.
    bool waiting() const;

    LedgerCounts counts(MishapLog mishaps, const std::function<QString(qint64)>& idOf) const;

private:
    struct Record {
        qint32 seenAt = 0; ///< In milliseconds.
        quint16 copies = 0;
        bool written = false;
    };
    struct Partition {
        qint64 lastWritten = -1;
        qint64 lastSeen = -1;
    };

    Partition& partitionOf(qint64 number) { return m_partitions[number % m_partitions.size()]; }

    int m_rate;
    std::vector<Partition> m_partitions;
    std::deque<Record> m_records;
    std::vector<std::pair<qint64, Duration>> m_duplicates;
    qint64 m_outstanding = 0;
};

} // namespace bd
