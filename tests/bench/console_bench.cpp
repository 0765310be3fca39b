#include "tests/bench/measures.h"
#include "tests/support/window_rig.h"

#include <QPushButton>
#include <QTimer>

using namespace bd;
using namespace bd::test;

/// What the window costs while it records, with a broker killed on the way.
class ConsoleBench : public QObject, WindowRig {
    Q_OBJECT

    /// QTest's own waiting would wake up a hundred times a second.
    static void idle(Duration length) {
        QEventLoop loop;
        QTimer::singleShot(std::chrono::duration_cast<std::chrono::milliseconds>(length), &loop, &QEventLoop::quit);
        loop.exec();
    }

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void recording() {
        openWindow();
        QVERIFY(click("openLab"));
        // The view is the name of the button that chooses it.
        constexpr int rate = 1000;
        for (const char* view : {"rolesTab0", "rolesTab5", "present"}) {
            QVERIFY(eventually([&] { return shown<QPushButton>("startGuided"); }));
            console->startRun(
                loadDrill(
                    drillFile(
                        "{fault: kill, target: 'leader:0', for: 5s}, {wait: 1h}",
                        fill("topic: {partitions: 3}\nproducers: [{name: p, rate: %1}]\nconsumers: [{name: c}]", rate)))
                    .value());
            QVERIFY(eventually([&] { return console->run(); }) && click(view));
            const Duration start = cpuTime();
            idle(40s);
            const Duration settled = cpuTime();
            const qint64 before = residentBytes();
            const qint64 sent = console->run()->producers[0].done;
            const Duration length = view == QString("rolesTab0") ? 60s : 10s;
            idle(length);
            const qint64 records = console->run()->producers[0].done - sent;
            QVERIFY(records > 0 && console->run()->faults.front().recovered);
            print(fill("the console at %1 records/s, after %7: %2% of a core through the fault, then %3%; %4 MB "
                       "resident, %5 KB "
                       "more after %6 records",
                       rate, 100 * (settled - start) / 40s, 100 * (cpuTime() - settled) / length, residentBytes() >> 20,
                       (residentBytes() - before) >> 10, formatCount(records), view));
            if (view == QString("present"))
                QTest::keyClick(window->findChild<QWidget*>("presenter"), Qt::Key_Escape);
            QVERIFY(click("abort") && click("backToLive"));
        }
        closeWindow();
    }
};

BD_SUITE(ConsoleBench);
#include "console_bench.moc"
