#include "core/analysis/prediction.h"
#include "core/kafka/cluster_watch.h"
#include "core/model/impact.h"
#include "core/run/recorder.h"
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
            QTest::qWait(90s); // the topics come in bursts, many seconds apart
            print(fill(
                "%1 brokers, %2 partitions: first view in %3; polling %4 KB/s, and %5% of a core with the stand-in",
                brokers, formatCount(partitions), formatDuration(first), (standIn.bytesSent - sent) / 90'000,
                100 * (cpuTime() - cpu) / 90s));
            print("  map: " + spreadOf(maps));
            print("  search: " + spreadOf(searches));
            print("  impact: " + spreadOf(impacts));
            closeWindow();
        }
    }

    /// As a run does it: the whole cluster is polled and recorded, and a tenth of the brokers die one after another.
    void record() {
        StandInCluster standIn(100, 50'000);
        ClusterWatch watch(standIn.cluster());
        QVERIFY(eventually([&] { return watch.roles().groups.size() == 100; }));
        MinIsr minIsr;
        for (const TopicRoles& topic : watch.roles().topics)
            minIsr[topic.name] = 2;

        const QString path = scratchPath("large.drill");
        const RunListener listener;
        Recorder recorder(listener);
        VERIFY_OK(recorder.create(path));
        recorder.start(Clock::now());
        recorder.record(RunStarted{.title = "Large", .workload = {.topic = {"topic-0", 10, 3}, .producers = {{"p"}}}});
        QList<Duration> looks;
        const auto look = [&] {
            RoleSnapshot roles = watch.roles();
            if (const auto news = recorder.model().cluster.newsIn(roles, minIsr, watch.interval()))
                recorder.record(*news);
            roles.topics.resize(1);
            roles.groups.clear();
            if (roles != recorder.model().roles())
                recorder.record(RolesSeen{roles});
            VERIFY_OK(recorder.commitWhenDue());
        };
        const Duration first = timed(look);

        const qint64 sent = standIn.bytesSent;
        const Instant began = Clock::now();
        for (int broker = 90; broker < 100; ++broker) {
            standIn.fence(broker, false);
            for (const Instant next = Clock::now() + 6s; Clock::now() < next; QTest::qWait(400))
                looks << timed(look);
        }
        const qint64 polled = (standIn.bytesSent - sent) / toMillis(between(began, Clock::now()));
        VERIFY_OK(recorder.close());

        RunModel run;
        const Duration opening = timed([&] { run = loadRun(path).value(); });
        const size_t harmed = findHarm(run).size();
        QVERIFY(harmed >= 500);
        openWindow();
        console->showRun(run, path);
        QList<Duration> frames;
        for (int round = 1; round <= 20; ++round) {
            frames << timed([&] {
                console->replay([&](Playback& playback) { playback.seek(run.now * round / 20); });
                window->repaint();
            });
        }
        print(fill("Recording 50,000 partitions, with %1 topics and groups harmed: polling %2 KB/s, a look every %3; "
                   "the first record %4; a file of %5 KB, which opens in %6",
                   harmed, polled, formatDuration(run.cluster.interval()), formatDuration(first),
                   QFileInfo(path).size() / 1000, formatDuration(opening)));
        print("  recording a look: " + spreadOf(looks));
        print("  the window, at a moment of the run: " + spreadOf(frames));
        closeWindow();
    }
};

BD_SUITE(LargeClusterBench);
#include "large_cluster_bench.moc"
