#include "core/base/files.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"
#include "core/lab/lab_socket.h"
#include "tests/bench/measures.h"

#include <csignal>

using namespace bd;
using namespace bd::test;

/// Rolls and the faults of the disk, on three brokers with two log folders each, and three controllers.
class Maintenance : public QObject {
    Q_OBJECT

    static Admin admin() { return {labCluster(), Observer(labCluster(), {}).awaitView().value()}; }

    static QList<int> rolled(const Ran& run) {
        QList<int> nodes;
        for (const QJsonValue node : run["rolls"][0]["nodes"].toArray())
            nodes << node["node"].toInt();
        return nodes;
    }

    static bool hasOfflineReplicas(int broker) {
        return std::ranges::any_of(cli({"roles", "--cluster", "lab", "--json"})["partitions"].toArray(),
                                   [&](const QJsonValue& each) { return each["offline"].toArray().contains(broker); });
    }

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast", "--controllers", "3", "--log-dirs", "2"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void rollLosesAndRejectsNothing() {
        const int controller = cli({"roles", "--cluster", "lab", "--json"})["controller"].toInt();
        const Ran run = runDrill("rolling-restart", {"--report", qEnvironmentVariable("PICTURES") + "/roll.pdf"});
        VERIFY_EXITS(run, 0);
        QVERIFY(rolled(run).size() == 6 && rolled(run).last() == controller);
        QVERIFY(run["producers"][0]["lost"] == 0 && run["producers"][0]["rejected"] == 0 &&
                run["producers"][0]["unknown"] == 0);
        print(QJsonDocument(run["rolls"].toArray()).toJson(QJsonDocument::Compact));
    }

    void rollIsRefusedForATopicWithOneReplica() {
        VERIFY_OK(admin().createTopic("lonely", {{2}}, {}));
        QVERIFY(eventually([] { return topicExists("lonely"); }));
        const Ran run = runDrill(drillFile("{roll: all}"));
        const Ran dry = runDrill(drillFile("{roll: all}"), {"--dry-run"});
        const Ran plan = cli({"gameday", "--cluster", "lab", "--out", scratchPath("weak")});
        VERIFY_OK(admin().deleteTopic("lonely"));
        VERIFY_EXITS(run, 3);
        QVERIFY(run["faults"].toArray().isEmpty());
        for (const Ran& each : {run, dry})
            VERIFY_HAS(each.err, "These topics would go offline: lonely.");
        VERIFY_HAS(plan.out, "lonely");
        QVERIFY(eventually([] { return !topicExists("lonely"); }));
        QCOMPARE(runDrill(drillFile("{roll: all, by: zone}"), {"--dry-run"})["faults"].toArray().size(), 3);
    }

    void rollStopsAtTheFirstNodeThatFails() {
        const QString marks = scratchPath("upgraded");
        const Ran run =
            runDrill(drillFile(fill("{roll: brokers, between: 'hostname >>%1; [ $(hostname) != node2 ]'}", marks)));
        VERIFY_EXITS(run, 3);
        QCOMPARE(readFile(marks).value(), "node1\nnode2\n");
        QCOMPARE(run["faults"].toArray().size(), 2);
        QVERIFY(brokersAreBack());
    }

    void diskIsPutBack_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<bool>("killed");
        for (const char* fault : {"disk-full", "disk-error"}) {
            QTest::addRow("%s", fault) << fault << false;
            QTest::addRow("%s, console killed", fault) << fault << true;
        }
    }

    void diskIsPutBack() {
        QFETCH(QString, fault);
        QFETCH(bool, killed);
        const QString before = hostState(1);
        const QString pid = brokerPid(1);
        BackgroundRun run(drillFile(fill("{wait: 1s}, {fault: %1, target: 'broker:1', for: 10s}", fault),
                                    "topic: {partitions: 6}\nproducers: [{name: p, rate: 300}]"));
        QVERIFY(run.says("is verified") && eventually([] { return hasOfflineReplicas(1); }, 9s));
        QCOMPARE(brokerPid(1), pid); // it goes on with its other folder
        QVERIFY(hostState(1) != before);
        if (killed)
            run.signal(SIGKILL);
        const Ran ran = run.finish();
        if (killed) {
            QVERIFY(eventually([] { return onNode(1, "pgrep -f 'warden[.]sh'").out.isEmpty(); }));
            QCOMPARE(cli({"heal", "--cluster", "lab", "--json", "--remove"})["faults"][0]["state"], "already-healed");
        } else {
            VERIFY_EXITS(ran, 0);
        }
        QVERIFY(brokersAreBack() && !hasOfflineReplicas(1));
        QCOMPARE(hostState(1), before);
    }

    void wipedBrokerCopiesEverythingBack() {
        BackgroundRun run(
            drillFile("{wait: 3s}, {fault: wipe, target: 'leader:0', for: 3s, name: wiped}, {await: recovered}",
                      "expect: {wiped.catch_up: '< 1m'}"));
        QVERIFY(run.says("is verified"));
        QCOMPARE(onNode(1, fill("find %1/node1/disks -name '*.log'", labDirectory())).out, "");
        VERIFY_EXITS(run.finish(), 0);
    }

    void powerCutOfOneZoneLosesNothing() { VERIFY_EXITS(runDrill("no-fsync"), 0); }

    void powerCutOfAllLosesWhatKafkasConsumerMisses() {
        const Ran run = runDrill("blackout", {"--keep-topic"});
        VERIFY_EXITS(run, 0);
        const QJsonValue writer = run["producers"][0];
        const Ran read = kafkaTool("consumer.ConsoleConsumer",
                                   {"--topic", run["topic"].toString(), "--from-beginning", "--timeout-ms", "5000"});
        const QStringList records = read.out.split('\n', Qt::SkipEmptyParts);
        const qsizetype distinct = QSet(records.begin(), records.end()).size();
        print(fill("blackout: %1 acknowledged, %2 lost; Kafka's consumer reads %3", writer["acked"].toInt(),
                   writer["lost"].toInt(), distinct));
        QVERIFY(writer["lost"].toInt() > 0);
        QCOMPARE(writer["acked"].toInt() + writer["unknown_stored"].toInt() + writer["rejected_stored"].toInt() -
                     distinct,
                 writer["lost"].toInt());
    }

    void gameDayRunsAsOneReport() {
        const QString folder = scratchPath("day");
        const QString report = qEnvironmentVariable("PICTURES") + "/gameday.pdf";
        const Ran plan = cli({"gameday", "--cluster", "lab", "--out", folder});
        VERIFY_EXITS(plan, 0);
        print(plan.out);
        VERIFY_EXITS(execute({"sh", "-c", fill("sed -i 's/20s/4s/; s/10s/1s/' %1/*", folder)}), 0);
        const Ran day = runDrill(folder, {"--report", report});
        VERIFY_EXITS(day, 0);
        VERIFY_HAS(pdfText(report), "Of 5 runs: 5 passed");
    }
};

BD_SUITE(Maintenance);
#include "maintenance.moc"
