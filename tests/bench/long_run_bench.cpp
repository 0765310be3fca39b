#include "core/run/recorder.h"
#include "tests/bench/measures.h"
#include "tests/support/history.h"
#include "tests/support/window_rig.h"
#include "ui/timeline/timeline_view.h"

#include <QFileInfo>

#include <random>

using namespace bd;
using namespace bd::test;

/// Opening and exploring a long run. At 1,000 records a second, ten million take nearly three hours, so the run is made
/// up: the real recorder writes it, with a failover every ten minutes.
class LongRunBench : public QObject, WindowRig {
    Q_OBJECT

    static void writeRun(const QString& path, qint64 records) {
        const RunListener nobody{
            .event = [](const Event&) {}, .traffic = [](const TrafficSummary&) {}, .logEnds = [](const LogEnds&) {}};
        Recorder recorder(nobody);
        VERIFY_OK(recorder.create(path));
        const Instant zero = Clock::now();
        recorder.start(zero);
        recorder.record(RunStarted{.title = "Long",
                                   .minIsr = 2,
                                   .workload = {.topic = {"t", 3, 3},
                                                .producers = {{.name = "p", .rate = 1000}},
                                                .consumers = {{"c", "g"}}}},
                        zero);
        recorder.record(RolesSeen{healthyRoles()}, zero);
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same run each time
        std::lognormal_distribution<> micros(8, 0.6);
        for (qint64 slot = 1; slot <= records / 100; ++slot) {
            const Duration now = slot * slotWidth;
            SendBatch sends{0, now, slot * 100};
            ReadBatch reads{0, now};
            LogBatch log;
            for (qint64 number = sends.sent - 100; number < sends.sent; ++number) {
                const int partition = int(number % 3);
                sends.sends.push_back({number,
                                       partition,
                                       number * 1ms - Duration(qint64(micros(random))),
                                       number * 1ms,
                                       Outcome::Acknowledged,
                                       {},
                                       number / 3});
                reads.reads.push_back({partition, number * 1ms});
                log.records.push_back({partition, number / 3, 0, number});
            }
            recorder.recordTraffic(sends);
            recorder.recordTraffic(reads);
            recorder.recordLog(log);
            for (int node = 1; slot % 5 % 2 == 1 && node <= 3; ++node)
                recorder.recordEnds({node,
                                     {},
                                     true,
                                     {{0, slot * 33, node == 1, slot * 33},
                                      {1, slot * 33, node == 2, slot * 33},
                                      {2, slot * 33, node == 3, slot * 33}}},
                                    zero + now);
            const QString id = asText(slot / 6000);
            if (slot % 6000 == 100) {
                recorder.record(FaultPlanned{.id = id, .batch = id, .kind = "kill", .node = 1}, zero + now);
                recorder.record(FaultChanged{id, FaultStage::Applied}, zero + now);
                recorder.record(RolesSeen{withoutBroker(healthyRoles(), 1)}, zero + now);
            } else if (slot % 6000 == 400) {
                recorder.record(FaultChanged{id, FaultStage::Healed}, zero + now);
                recorder.record(RolesSeen{healthyRoles()}, zero + now);
            }
            if (slot % 10 == 0)
                VERIFY_OK(recorder.commit());
        }
        VERIFY_OK(recorder.close());
    }

private slots:
    void openAndExplore() {
        for (const qint64 records : {1'000'000, 10'000'000}) {
            const QString path = scratchPath(asText(records) + ".drill");
            writeRun(path, records);
            openWindow();
            QVERIFY(QTest::qWaitForWindowExposed(window.get()));
            const Duration opening = timed([&] {
                console->showRun(loadRun(path).value(), path);
                window->repaint();
            });
            QCOMPARE(console->run()->producers[0].done, records);
            QCoreApplication::processEvents();

            auto* view = shown<TimelineView>();
            QList<Duration> frames;
            QSet<qint64> spans;
            const auto press = [&](Qt::Key key, int times) {
                for (int i = 0; i < times; ++i) {
                    frames << timed([&] {
                        QTest::keyClick(view, key);
                        QCoreApplication::processEvents(); // paints all that it has changed
                    });
                    spans << view->shownSpan().from.count();
                }
            };
            for (int zoom = 0; zoom < 16; ++zoom) {
                press(Qt::Key_Plus, 1);
                press(zoom % 2 == 0 ? Qt::Key_Right : Qt::Key_Left, 60);
            }
            press(Qt::Key_Minus, 16);
            QVERIFY(spans.size() > 100);
            print(fill("a run of %1 records, %2 MB: opens in %3; a frame of panning or zooming: %4",
                       formatCount(records), QFileInfo(path).size() >> 20, formatDuration(opening), spreadOf(frames)));
            closeWindow();
        }
    }
};

BD_SUITE(LongRunBench);
#include "long_run_bench.moc"
