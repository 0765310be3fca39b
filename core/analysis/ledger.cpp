#include "core/analysis/ledger.h"

#include "core/journal/run_file.h"

namespace bd {

Ledger::Ledger(const QList<qint64>& sent, QList<LogExtent> extents) : m_extents(std::move(extents)) {
    for (const qint64 count : sent)
        m_accounts.push_back({.stored = std::vector<bool>(count)});
}

Ledger::Account* Ledger::account(int producer, qint64 number) {
    const bool ours = size_t(producer) < m_accounts.size() && size_t(number) < m_accounts[producer].stored.size();
    return ours ? &m_accounts[producer] : nullptr;
}

void Ledger::add(const LogBatch& batch) {
    for (const Stored& record : batch.records) {
        Account* owner = account(record.producer, record.number);
        if (!owner)
            continue;
        if (owner->stored[record.number]) {
            ++owner->counts.duplicated;
            if (owner->mishaps)
                ++owner->extraCopies[record.number];
            continue;
        }
        owner->stored[record.number] = true;
        ++owner->counts.stored;
        qint64& highest = owner->highest[record.partition];
        owner->counts.reordered += record.number < highest ? 1 : 0;
        highest = std::max(highest, record.number);
    }
}

void Ledger::listMishaps(int producer, const MishapLog& log, const QString& prefix) {
    m_accounts.at(producer).mishaps = log;
    m_accounts.at(producer).prefix = prefix;
}

void Ledger::noteMishaps(Account& owner, const Send& send) {
    if (!owner.mishaps)
        return;
    // What was accepted just before a fault may still have been on its way.
    const Duration at = send.finished + 1s;
    const auto id = [&] { return owner.prefix + QString::number(send.number).rightJustified(9, '0'); };
    if (const auto extra = owner.extraCopies.find(send.number); extra != owner.extraCopies.end())
        owner.mishaps->add(Mishap::Kind::Duplicated, at, id, extra->second);
    if (send.outcome == Outcome::Acknowledged && !owner.stored[send.number])
        owner.mishaps->add(Mishap::Kind::Lost, at, id);
}

void Ledger::add(const SendBatch& batch) {
    constexpr qsizetype examples = 10;
    for (const Send& send : batch.sends) {
        Account* owner = account(batch.producer, send.number);
        if (!owner)
            continue;
        LedgerCounts& counts = owner->counts;
        noteMishaps(*owner, send);
        if (owner->transaction > 0 && send.number % owner->transaction == 0)
            ++(send.outcome == Outcome::Acknowledged ? counts.transactions.committed
               : send.outcome == Outcome::Rejected   ? counts.transactions.aborted
                                                     : counts.transactions.indeterminate);
        if (send.outcome == Outcome::Unknown)
            continue;
        if (owner->stored[send.number]) {
            ++owner->storedWithOutcome;
            counts.rejectedStored += send.outcome == Outcome::Rejected ? 1 : 0;
        } else if (send.outcome == Outcome::Acknowledged) {
            // An acknowledgement of a resent batch can come without an offset; retention is no excuse for that one.
            const LogExtent extent = m_extents.value(send.partition);
            if (extent.hiddenEnd > extent.end && (send.offset < 0 || send.offset >= extent.end) &&
                send.offset < extent.hiddenEnd) {
                ++counts.unreadable;
                counts.obstacle = ReadObstacle::HighWatermark;
                continue;
            }
            const bool expired = send.offset >= 0 && send.offset < extent.start;
            ++(expired ? counts.expired : counts.lost);
            if (!expired && counts.firstLost.size() < examples)
                counts.firstLost << send.number;
        }
    }
}

QList<LedgerCounts> Ledger::counts() const {
    QList<LedgerCounts> all;
    for (const Account& each : m_accounts) {
        LedgerCounts counts = each.counts;
        counts.missing = qint64(each.stored.size()) - counts.stored;
        counts.unknownStored = counts.stored - each.storedWithOutcome;
        counts.mishaps = each.mishaps.value_or(MishapLog()).all();
        for (qint64 first = 0; each.transaction > 0 && first < std::ssize(each.stored); first += each.transaction) {
            const qint64 size = std::min<qint64>(each.transaction, std::ssize(each.stored) - first);
            const auto stored = std::count(each.stored.begin() + first, each.stored.begin() + first + size, true);
            counts.transactions.partial += stored > 0 && stored < size ? 1 : 0;
        }
        all << counts;
    }
    return all;
}

Result<QList<LedgerCounts>> reconcile(const RunFile& file, const QList<qint64>& sent, const QList<LogExtent>& extents) {
    return reconcile(file, Ledger(sent, extents));
}

Result<QList<LedgerCounts>> reconcile(const RunFile& file, Ledger ledger) {
    const auto add = [&](const auto& batch) { ledger.add(batch); };
    BD_CHECK(file.readBatches<LogBatch>(add));
    BD_CHECK(file.readBatches<SendBatch>(add));
    return ledger.counts();
}

} // namespace bd
