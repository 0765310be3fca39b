#include "core/base/text.h"
#include "tests/support/rig.h"

#include <QRegularExpression>

using namespace bd;
using namespace bd::test;

namespace {

Ran roles(const QStringList& options = {}) {
    return cli(QStringList{"roles", "--cluster", "lab", "--json"} + options);
}

QString idsOf(const QJsonValue& array) {
    QStringList ids;
    for (const QJsonValue id : array.toArray())
        ids << QString::number(id.toInt());
    return ids.join(',');
}

/// "partition leader replicas isr" for each partition of "orders".
QStringList ours() {
    QStringList lines;
    for (const QJsonValue p : roles({"--topic", "orders"})["partitions"].toArray())
        lines << fill("%1 %2 %3 %4", p["partition"].toInt(), p["leader"].toInt(), idsOf(p["replicas"]),
                      idsOf(p["isr"]));
    return lines;
}

QStringList kafkas() {
    static const QRegularExpression line(R"(Partition: (\d+)\s+Leader: (\d+)\s+Replicas: (\S+)\s+Isr: (\S+))");
    QStringList lines;
    for (const auto& match : line.globalMatch(kafkaTool("TopicCommand", {"--describe", "--topic", "orders"}).out)) {
        QStringList isr = match.captured(4).split(',');
        isr.sort();
        lines << fill("%1 %2 %3 %4", match.captured(1), match.captured(2), match.captured(3), isr.join(','));
    }
    return lines;
}

} // namespace

/// What we report, against what Kafka's own tools do.
class KafkaToolsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--topology", "combined", "--fast"}), 0);
        VERIFY_EXITS(kafkaTool("TopicCommand", {"--create", "--topic", "orders", "--partitions", "6"}), 0);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void observingChangesNothing() {
        const Ran asked = roles({"--group", "nobody"});
        QCOMPARE(asked["groups"][0]["group"], "nobody");
        QVERIFY(asked["groups"][0]["coordinator"].isNull());
        VERIFY_EXITS(roles({"--topic", "absent"}), 2);
        QCOMPARE(kafkaTool("TopicCommand", {"--list"}).out, "orders\n");
    }

    void controllerTwentyTimesOfTwenty() {
        QSet<int> seen;
        for (int round = 1; round <= 20; ++round) {
            const Ran tool = kafkaTool("MetadataQuorumCommand", {"describe", "--status"});
            const int leader = QRegularExpression(R"(LeaderId:\s+(\d+))").match(tool.out).captured(1).toInt();
            QVERIFY2(leader > 0, qUtf8Printable(tool.all()));
            QCOMPARE(roles()["controller"], leader);
            seen << leader;
            if (round != 10)
                continue;
            const Ran run = runDrill(drillFile("{fault: kill, target: controller, for: 8s}"));
            VERIFY_EXITS(run, 0);
            QCOMPARE(run["elections"][0]["role"], "controller");
            QCOMPARE(run["elections"][0]["from"], leader);
            QCOMPARE(run["faults"][0]["predicted"]["controller_moves"], true);
        }
        QVERIFY(seen.size() > 1);
    }

    void controllerIsFoundWithoutTheProfilesHelp() {
        const QString bare = scratchFile("bare.yaml", "version: 1\nnetwork: lab\nbootstrap: 198.18.0.2\n");
        const Ran found = cli({"roles", "--cluster", bare, "--json"});
        QCOMPARE(found["controller"], roles()["controller"]);
        QCOMPARE(found["nodes"].toArray().size(), 3);
    }

    void leadersAndIsrAlsoPastASilentBroker() {
        QCOMPARE(ours().size(), 6);
        QCOMPARE(ours(), kafkas());

        QProcess watch;
        watch.start(PROGRAM_PATH, {"roles", "--cluster", "lab", "--json", "--watch", "--topic", "orders"});
        QVERIFY(watch.waitForReadyRead());
        BackgroundRun run(drillFile("{fault: isolate, target: 'broker:3'}, {wait: 10m}"));
        QVERIFY(run.says("leaves the ISR"));
        QVERIFY(eventually([] { return ours().filter(QRegularExpression(" 1,2$")).size() == 6; }));
        QCOMPARE(roles()["nodes"][2]["reachable"], false);
        QVERIFY(eventually([] { return ours() == kafkas(); }));

        watch.terminate();
        watch.waitForFinished();
        const QList<QByteArray> lines = watch.readAllStandardOutput().trimmed().split('\n');
        QCOMPARE(idsOf(QJsonDocument::fromJson(lines.first())["partitions"][0]["isr"]), "1,2,3");
        QCOMPARE(idsOf(QJsonDocument::fromJson(lines.last())["partitions"][0]["isr"]), "1,2");
        QVERIFY(std::ranges::adjacent_find(lines) == lines.end());
    }

    void coordinatorsAndLedger() {
        const Ran run =
            runDrill(drillFile("{wait: 1s}, {fault: stop, target: coordinator, for: 2s}",
                               "topic: {partitions: 3}\nproducers: [{name: p, rate: 200}, {name: q, acks: 1}]\n"
                               "consumers: [{name: billing}, {name: größe}, {name: audit}, {name: 账单}]"),
                     {"--keep-topic"});
        VERIFY_EXITS(run, 0);
        const Ran described =
            kafkaTool("consumer.group.ConsumerGroupCommand", {"--describe", "--all-groups", "--state"});
        const QJsonArray groups = roles()["groups"].toArray();
        QCOMPARE(groups.size(), 4);
        for (const QJsonValue group : groups) {
            const QRegularExpression line(group["group"].toString() + R"(\s+\S+\s+\((\d+)\))");
            QCOMPARE(line.match(described.out).captured(1), QString::number(group["coordinator"].toInt()));
        }

        qint64 inLog = 0;
        for (const QString& line : kafkaTool("GetOffsetShell", {"--topic", run["topic"].toString()}).out.split('\n'))
            inLog += line.section(':', 2).toLongLong();
        qint64 inLedger = 0;
        for (const QJsonValue producer : run["producers"].toArray())
            inLedger += producer["stored"].toInteger() + producer["duplicated"].toInteger();
        QVERIFY(inLog > 500);
        QCOMPARE(inLedger, inLog);
        QCOMPARE(run["producers"][0]["acked"], run["producers"][0]["stored"]);
    }
};

BD_SUITE(KafkaToolsTest);
#include "kafka_tools_test.moc"
