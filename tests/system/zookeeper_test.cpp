#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

class ZooKeeperTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--topology", "zookeeper", "--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void restartWaitsForTheOldSession() {
        const Ran run = runDrill(drillFile("{fault: kill, target: 'leader:0', for: 200ms}"));
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["faults"][0]["election"], true);
        const QString log = onNode(1, "cat /proc/$(pgrep java)/cwd/kafka.log").out;
        QCOMPARE(log.count("[KafkaServer id=1] started"), 2);
        QCOMPARE(log.count("NodeExists"), 0);
    }

    void isolateCutsZooKeeperToo() {
        const Ran run = runDrill(drillFile("{fault: isolate, target: 'leader:0', for: 12s}"));
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["faults"][0]["election"], true);
    }
};

BD_SUITE(ZooKeeperTest);
#include "zookeeper_test.moc"
