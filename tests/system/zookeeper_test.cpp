#include "core/kafka/observer.h"
#include "tests/support/rig.h"

#include <QRegularExpression>

using namespace bd;
using namespace bd::test;

class ZooKeeperTest : public QObject {
    Q_OBJECT

    static int controllerInZooKeeper() {
        const Ran ran =
            cli({"lab", "exec", "--", "java", "-XX:TieredStopAtLevel=1", "-cp", cli({"lab", "classpath"}).out.trimmed(),
                 "org.apache.zookeeper.ZooKeeperMain", "-server", "198.18.0.100:2181", "get", "/controller"});
        return QRegularExpression("brokerid.:([0-9]+)").match(ran.out).captured(1).toInt();
    }

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--topology", "zookeeper", "--security", "tls", "--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void controllerIsTheOneInZooKeeper() {
        const int first = controllerInZooKeeper();
        QCOMPARE(cli({"roles", "--cluster", "lab", "--json"})["controller"], first);
        const Ran run = runDrill(drillFile("{fault: kill, target: controller, for: 9s}"));
        VERIFY_EXITS(run, 0);
        const int second = controllerInZooKeeper();
        QVERIFY(second != first);
        QCOMPARE(run["elections"][0]["role"], "controller");
        QCOMPARE(run["elections"][0]["to"], second);
        QCOMPARE(cli({"roles", "--cluster", "lab", "--json"})["controller"], second);
        VERIFY_EXITS(cli({"check", "--cluster", "lab"}), 0);
    }

    void controllerLessonRunsAndOneForKafka4IsRefused() {
        VERIFY_EXITS(runDrill("kill-controller"), 0);
        VERIFY_HAS(runDrill("rebalances").err, "needs Kafka 4.0 or newer");
    }

    void restartWaitsForTheOldSession() {
        const auto log = [] { return onNode(1, "cat /proc/$(pgrep java)/cwd/kafka.log").out; };
        const qsizetype starts = log().count("[KafkaServer id=1] started");
        const Ran run = runDrill(drillFile("{fault: kill, target: 'leader:0', for: 200ms}"));
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["faults"][0]["election"], true);
        QCOMPARE(log().count("[KafkaServer id=1] started"), starts + 1);
        QCOMPARE(log().count("NodeExists"), 0);
    }

    void isolateCutsZooKeeperToo() {
        const Ran run = runDrill(drillFile("{fault: isolate, target: 'leader:0', for: 12s}"));
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["faults"][0]["election"], true);
    }
    void nameThatDoesNotResolveIsNamedWithItsBroker() {
        VERIFY_EXITS(kafkaTool("kafka.admin.ConfigCommand",
                               {"--alter", "--broker", "3", "--add-config",
                                "advertised.listeners=[CLIENT://inside.invalid:9092,PLAINTEXT://198.18.0.3:9094]"}),
                     0);
        QVERIFY(eventually([] {
            return cli({"roles", "--cluster", "lab"})
                .out.contains("Broker 3 cannot be used at the address that it advertises, inside.invalid:9092: the "
                              "name does not resolve");
        }));
    }

    void migrationIsNotCalledZooKeeper() {
        const QString inside = scratchFile("inside.yaml", "version: 1\nnetwork: lab\nbootstrap: 198.18.0.1:9094");
        const auto roles = [&] { return cli({"roles", "--cluster", inside, "--json"}); };
        QCOMPARE(roles()["platform"], "zookeeper");
        VERIFY_EXITS(
            cli({"lab", "exec", "--node", "100", "--", "sh", testPath("system/scripts/begin_migration.sh"),
                 cli({"lab", "classpath"}).out.trimmed(), Observer(labCluster(), {}).awaitView().value().clusterId}),
            0);
        QVERIFY(eventually([&] { return roles()["platform"] == "migrating"; }));
        QVERIFY(roles()["controller"].isNull());
        VERIFY_HAS(roles()["unknown"][0]["message"].toString(), "is migrating from ZooKeeper to KRaft");
    }
};

BD_SUITE(ZooKeeperTest);
#include "zookeeper_test.moc"
