#include "core/analysis/prediction.h"
#include "core/model/impact.h"
#include "tests/bench/measures.h"
#include "tests/support/stand_in_cluster.h"
#include "tests/support/window_rig.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

using namespace bd;
using namespace bd::test;

/// The window on a cluster of production size.
class LargeClusterBench : public QObject, WindowRig {
    Q_OBJECT

private slots:
    void answers() {
        for (const int brokers : {10, 100}) {
            const int partitions = brokers * 500;
            StandInCluster standIn(brokers, partitions);
            openWindow();
            const Duration first = timed([&] {
                console->watch(standIn.cluster());
                QVERIFY(eventually(
                    [&] { return console->liveRoles().groups.size() == brokers && card(0).status.text == "up"; }));
            });
            QVERIFY(click("offer0"));

            QList<Duration> maps;
            QList<Duration> searches;
            QList<Duration> impacts;
            for (int round = 0; round < 20; ++round) {
                maps << timed([&] {
                    shown<QComboBox>("topic")->setCurrentIndex(round);
                    emit console->changed();
                    window->repaint();
                });
            }
            for (int round = 0; round < 20; ++round) {
                const QString topic = fill("topic-%1", partitions / 10 - 2 - round);
                searches << timed([&] {
                    shown<QLineEdit>("search")->setText(round % 2 == 0 ? topic : "topic");
                    window->repaint();
                });
                QVERIFY(round % 2 == 1 || shown<QComboBox>("topic")->currentText() == topic);
                impacts << timed([&] {
                    QCOMPARE(predictImpact(console->liveRoles(), {}, {}, {{.node = round % brokers, .down = true}})
                                 .moves.size(),
                             500);
                });
            }
            const qint64 sent = standIn.bytesSent;
            const Duration cpu = cpuTime();
            QTest::qWait(30s);
            print(fill(
                "%1 brokers, %2 partitions: first view in %3; polling %4 KB/s, and %5% of a core with the stand-in",
                brokers, formatCount(partitions), formatDuration(first), (standIn.bytesSent - sent) / 30'000,
                100 * (cpuTime() - cpu) / 30s));
            print("  map: " + spreadOf(maps));
            print("  search: " + spreadOf(searches));
            print("  impact: " + spreadOf(impacts));
            closeWindow();
        }
    }
};

BD_SUITE(LargeClusterBench);
#include "large_cluster_bench.moc"
