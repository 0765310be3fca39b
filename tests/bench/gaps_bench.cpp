#include "core/base/text.h"
#include "tests/bench/measures.h"

using namespace bd;
using namespace bd::test;

namespace {

constexpr int repeats = 3;

QString spread(QList<int> millis) {
    if (millis.isEmpty())
        return "none";
    std::ranges::sort(millis);
    return fill("%1 to %2 s", QString::number(millis.first() / 1000.0, 'f', 2),
                QString::number(millis.last() / 1000.0, 'f', 2));
}

} // namespace

/// The figures of docs/measurements.md. It prints them, and judges only that each drill ran.
class GapsBench : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Instant start = Clock::now();
        VERIFY_EXITS(labUp({}), 0);
        const Duration took = between(start, Clock::now());
        qint64 kilobytes = 0;
        for (const int node : {1, 2, 3, 100})
            kilobytes += onNode(node, "ps -eo rss= | awk '{ sum += $1 } END { print sum }'").out.toLongLong();
        print(fill("lab: up in %1, with %2 MB resident", formatDuration(took), kilobytes / 1024));
        // Brokers that have only just started are slow until the JVM has compiled their paths.
        VERIFY_EXITS(runDrill(drillFile("{wait: 15s}", "producers: [{name: p, rate: 500}]")), 0);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void gaps_data() {
        QTest::addColumn<QString>("hold");
        QTest::newRow("pause") << "3s";
        QTest::newRow("kill") << "12s";
        QTest::newRow("stop") << "5s";
        QTest::newRow("isolate") << "14s";
    }

    void gaps() {
        QFETCH(QString, hold);
        const QString kind = QTest::currentDataTag();
        QList<int> elections;
        QList<int> writes;
        for (int i = 0; i < repeats; ++i) {
            const Ran run = runDrill(drillFile(fill("{wait: 3s}, {fault: %1, target: 'leader:0', for: %2}", kind, hold),
                                               "producers: [{name: p, rate: 50}]"));
            VERIFY_EXITS(run, 0);
            if (run["elections"][0].isObject())
                elections << run["elections"][0]["gap_ms"].toInt();
            writes << run["producers"][0]["write_gap_ms"].toInt();
        }
        print(fill("%1 for %2: election gap %3, write gap %4", kind, hold, spread(elections), spread(writes)));
    }
};

BD_SUITE(GapsBench);
#include "gaps_bench.moc"
