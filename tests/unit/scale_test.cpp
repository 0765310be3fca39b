#include "core/analysis/checks.h"
#include "core/analysis/expectations.h"
#include "core/analysis/recovery.h"
#include "core/analysis/traffic_series.h"
#include "core/kafka/observer.h"
#include "core/report/findings.h"
#include "tests/support/history.h"
#include "tests/support/stand_in_cluster.h"
#include "tests/support/window_rig.h"

#include <QComboBox>

using namespace bd;
using namespace bd::test;

/// What keeps the console right on a large cluster, in a long run, and at a rate too high for it.
class ScaleTest : public QObject, WindowRig {
    Q_OBJECT

private slots:
    void cleanup() { closeWindow(); }

    void fewBrokersAreAskedAboutTopicsAndOthersTakeOver_data() {
        QTest::addColumn<bool>("answer");
        QTest::newRow("dead") << false;
        QTest::newRow("cut off") << true;
    }
    void fewBrokersAreAskedAboutTopicsAndOthersTakeOver() {
        QFETCH(const bool, answer);
        StandInCluster standIn(20, 200);
        Observer observer(standIn.cluster(), {.interval = 50ms});
        VERIFY_OK(observer.awaitView());
        const auto witnesses = [&] {
            QList<int> ids;
            for (const auto& [id, heard] : observer.replies().brokers.asKeyValueRange()) {
                if (heard.live() && heard.view->withTopics)
                    ids << id;
            }
            return ids;
        };
        QVERIFY(eventually([&] { return observer.snapshot().groups.size() == 20 && witnesses().size() == 5; }));
        const RoleSnapshot before = observer.snapshot();
        const QList<int> first = witnesses();
        for (const int id : first)
            standIn.fence(id, answer);
        QVERIFY(eventually([&] {
            const RoleSnapshot now = observer.snapshot();
            return now.observed && witnesses().size() == 5 &&
                   std::ranges::count(now.nodes, false, &NodeRoles::reachable) == (answer ? 0 : 5) &&
                   std::ranges::count(now.nodes, true, &NodeRoles::registered) == 15;
        }));
        QCOMPARE(observer.snapshot().topics.size(), 20);
        QVERIFY(observer.snapshot().partition(first.first() < 10 ? "topic-0" : "topic-1", first.first() % 10)->leader !=
                first.first());
        QVERIFY(!assessRecovery(first.first(), before, observer.replies(), {}, {}).complete());
    }

    void searchNarrowsTopicsAndNodes() {
        const StandInCluster standIn(12, 8000);
        openWindow();
        console->watch(standIn.cluster());
        QVERIFY(type("search", "TOPIC-798"));
        QCOMPARE(shown<QComboBox>("topic")->currentText(), "topic-798");
        QCOMPARE(card(3).id, 3);
        QVERIFY(type("search", "broker 11") && card(11).id == 11 && card(3).title.isEmpty());
    }

    void overviewsGiveWhatTheSlotsWould() {
        const RunModel run = History().acks(0.1, 100).acks(130, 700).finish(700).model;
        const ProbeTraffic& probe = run.producers[0];
        for (const int columns : {5, 100, 600}) {
            const std::vector<TrafficColumn> reduced = reduceTraffic(probe, {0s, run.now}, columns);
            QVERIFY(std::ssize(reduced) <= columns + 1 && std::ssize(reduced) > columns / 2);
            for (const TrafficColumn& column : reduced) {
                qint64 count = 0;
                for (Duration at = column.span.from; at < column.span.to; at += slotWidth)
                    count += probe.timeline[at / slotWidth].latency.count();
                QCOMPARE(column.acknowledged, count);
            }
        }
    }

    void probeThatFallsBehindDoesNotBlameTheCluster() {
        History history({{"p", "rejected"}, {"p", "write_gap", "<", 1'000'000}});
        history.acks(0.1, 1).acks(4, 5);
        history.model.apply(summarize(SendBatch{0, 5s, 22, {{21, 0, 5s, 5s, Outcome::Rejected, queueFullError}}}));
        QCOMPARE(overallVerdict(runChecks(History(history).finish(5).model)), Verdict::Fail);
        const RunModel run = history.add(5, ProbeFellBehind{0, 2s}).finish(5).model;
        QCOMPARE(overallVerdict(runChecks(run)), Verdict::Inconclusive);
        QVERIFY(crossing(run, {"p", "write_gap", ">", 1'000'000}) && crossing(run, {"p", "rejected", ">", 0}));
        VERIFY_HAS(whatItCost(run).first().text, "For 3 s, p could not send 10 records a second");
    }
};

BD_SUITE(ScaleTest);
#include "scale_test.moc"
