#include "core/analysis/ledger.h"
#include "core/kafka/error_names.h"
#include "core/kafka/record_id.h"
#include "core/kafka/send_outcome.h"
#include "core/probes/send_window.h"
#include "tests/support/suite.h"

using namespace bd;

namespace {

/// `outcomes` has a letter for each send of one producer: a, r or u. Record n was told offset n.
LedgerCounts settle(const QByteArray& outcomes, const QList<qint64>& log, qint64 logStart = 0) {
    Ledger ledger({outcomes.size()}, {{logStart, logStart + log.size()}});
    LogBatch stored;
    for (const qint64 number : log)
        stored.records.push_back({0, logStart + qint64(stored.records.size()), 0, number});
    ledger.add(stored);
    SendBatch batch;
    for (qint64 n = 0; n < outcomes.size(); ++n)
        batch.sends.push_back({.number = n,
                               .outcome = Outcome(QByteArray("aru").indexOf(outcomes[n])),
                               .offset = outcomes[n] == 'a' ? n : -1});
    ledger.add(batch);
    return ledger.counts().first();
}

QList<qint64> range(qint64 from, qint64 to) {
    QList<qint64> numbers(to - from);
    std::iota(numbers.begin(), numbers.end(), from);
    return numbers;
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

private slots:
    void sendWindowKeepsBackOnlyWhatWouldWait() {
        SendWindow window(2, 3);
        QList<qint64> sent;
        const auto offer = [&](const QList<qint64>& numbers) {
            for (const qint64 number : numbers)
                window.add(number);
            window.release(numbers.value(0), [&](qint64 number) { sent << number; });
            return std::exchange(sent, {});
        };
        QCOMPARE(offer({0, 2, 4, 6, 8}).size(), 5);
        QVERIFY(offer({10}).isEmpty());
        QCOMPARE(offer({1}), QList<qint64>{1});
        window.answered(0);
        QCOMPARE(offer({}), QList<qint64>{10});
        QVERIFY(offer({12, 14}).isEmpty());
        QCOMPARE(offer({16}), (QList<qint64>{12, 14, 16}));
        QCOMPARE(offer({18}), QList<qint64>{18});
    }

    void cleanLog() { QCOMPARE(settle("aaa", {0, 1, 2}), (LedgerCounts{.stored = 3})); }
    void lost() {
        QCOMPARE(settle("aaa", {0, 2}), (LedgerCounts{.stored = 2, .lost = 1, .missing = 1, .firstLost = {1}}));
    }
    void duplicated() { QCOMPARE(settle("aaa", {0, 1, 2, 1, 1}), (LedgerCounts{.stored = 3, .duplicated = 2})); }
    void reordered() { QCOMPARE(settle("aaa", {0, 2, 1}), (LedgerCounts{.stored = 3, .reordered = 1})); }
    void unknownButStored() {
        QCOMPARE(settle("auu", {0, 1}), (LedgerCounts{.stored = 2, .missing = 1, .unknownStored = 1}));
    }
    void rejectedButStored() {
        QCOMPARE(settle("arr", {0, 2}), (LedgerCounts{.stored = 2, .missing = 1, .rejectedStored = 1}));
    }
    void expiredIsNotLost() {
        QCOMPARE(settle("aaaa", {3}, 2),
                 (LedgerCounts{.stored = 1, .lost = 1, .missing = 3, .expired = 2, .firstLost = {2}}));
    }

    void rightTotalHidesNoLoss() {
        // Copies of the last 520 records make up for 520 that were truncated.
        const QList<qint64> log = range(0, 4000) + range(4520, 9000) + range(8480, 9000);
        QCOMPARE(log.size(), 9000);
        const LedgerCounts counts = settle(QByteArray(9000, 'a'), log);
        QCOMPARE(counts.lost, 520);
        QCOMPARE(counts.duplicated, 520);
        QCOMPARE(counts.firstLost.first(), 4000);
    }

    void producersAndPartitionsAreKeptApart() {
        Ledger ledger({2, 1}, {{0, 2}, {0, 1}});
        ledger.add(LogBatch{{{1, 0, 0, 1}, {0, 0, 0, 0}, {0, 1, 7, 0}, {0, 2, 0, 99}}}); // the last two are not ours
        ledger.add(SendBatch{.producer = 1, .sends = {{.outcome = Outcome::Acknowledged, .offset = 5}}});
        QCOMPARE(ledger.counts()[0], (LedgerCounts{.stored = 2, .unknownStored = 2}));
        QCOMPARE(ledger.counts()[1].lost, 1);
    }

    void timeoutIsNoRejection() {
        const auto code = [](const char* name) { return *kafkaErrorCode(name); };
        QCOMPARE(outcomeOf(0, true, false), Outcome::Acknowledged);
        QCOMPARE(outcomeOf(0, true, true), Outcome::Unknown);
        QCOMPARE(outcomeOf(code("_MSG_TIMED_OUT"), false, false), Outcome::Unknown);
        QCOMPARE(outcomeOf(code("NOT_ENOUGH_REPLICAS"), false, false), Outcome::Rejected);
        QCOMPARE(outcomeOf(code("NOT_ENOUGH_REPLICAS"), true, false), Outcome::Unknown);
    }

    void deposedLeaderMayHaveStoredIt() {
        QCOMPARE(outcomeOf(6, false, false), Outcome::Unknown); // NOT_LEADER_OR_FOLLOWER
    }

    void whatLiesAboveTheHighWatermarkIsNotLost() {
        const auto countsWith = [](const LogExtent& extent) {
            Ledger ledger({4}, {extent});
            ledger.add(LogBatch{{{0, 0, 0, 0}}});
            SendBatch batch;
            for (qint64 n = 0; n < 4; ++n)
                batch.sends.push_back({.number = n, .outcome = Outcome::Acknowledged, .offset = n});
            ledger.add(batch);
            return std::pair(ledger.counts()[0].lost, ledger.counts()[0].unreadable);
        };
        QCOMPARE(countsWith({0, 1, 4}), std::pair(0, 3));
        QCOMPARE(countsWith({0, 2, 3}), std::pair(2, 1)); // one is below it, and one beyond the leader's log
        QCOMPARE(countsWith({0, 1, 1}), std::pair(3, 0));
        QCOMPARE(countsWith({0, 1, LogExtent::unknownEnd}), std::pair(0, 3));
    }

    void recordIds() {
        QByteArray value(200, 0);
        RecordId{3, 12'345'678'901}.write(value, 100);
        QCOMPARE(value.size(), 100);
        QCOMPARE(RecordId::parse(value)->number, 12'345'678'901);
        QCOMPARE(RecordId::parse(value)->producer, 3);
        QVERIFY(!RecordId::parse("{\"order\": 1} "));
        QVERIFY(!RecordId::parse(""));
    }
};

BD_SUITE(LedgerTest);
#include "ledger_test.moc"
