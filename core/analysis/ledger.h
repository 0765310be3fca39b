#pragma once

#include "core/analysis/mishap_log.h"
#include "core/base/error.h"
#include "core/model/events.h"
#include "core/model/records.h"

#include <map>

namespace bd {

class RunFile;

/// Compares what producers were told with what the log holds, record by record.
///
/// Totals prove nothing: after an unclean election a log can have exactly the expected length, with retried records
/// standing where acknowledged ones used to be. So every record carries an id, and the ledger keeps one bit for each.
/// Give it the whole log first, then the sends.
class Ledger {
public:
    /// `sent` is the number of records that each producer handed over.
    Ledger(const QList<qint64>& sent, QList<LogExtent> extents);

    /// For a log whose extents are known only once it has been read.
    void setExtents(QList<LogExtent> extents) { m_extents = std::move(extents); }
    /// Has that producer's losses and duplicates listed. An id is `prefix` and the record's number, in nine digits.
    void listMishaps(int producer, const MishapLog& log, const QString& prefix);
    /// That producer's records went in transactions of this size.
    void countTransactions(int producer, int size) { m_accounts.at(producer).transaction = size; }
    void add(const LogBatch& batch);
    void add(const SendBatch& batch);
    QList<LedgerCounts> counts() const;

private:
    struct Account {
        std::vector<bool> stored;
        std::map<int, qint64> highest; ///< By partition.
        LedgerCounts counts;
        qint64 storedWithOutcome = 0;
        int transaction = 0;
        std::optional<MishapLog> mishaps;
        QString prefix;
        std::map<qint64, qint64> extraCopies; ///< By number, if mishaps are listed.
    };

    Account* account(int producer, qint64 number);
    static void noteMishaps(Account& owner, const Send& send);

    std::vector<Account> m_accounts;
    QList<LogExtent> m_extents;
};

/// Gives the ledger the records in a run file.
Result<QList<LedgerCounts>> reconcile(const RunFile& file, Ledger ledger);
/// The same with a plain one.
Result<QList<LedgerCounts>> reconcile(const RunFile& file, const QList<qint64>& sent, const QList<LogExtent>& extents);

} // namespace bd
