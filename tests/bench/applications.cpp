#include "core/base/files.h"
#include "core/kafka/admin.h"
#include "core/kafka/group_reader.h"
#include "core/kafka/observer.h"
#include "core/lab/lab.h"
#include "tests/bench/measures.h"
#include "tests/support/shops.h"

using namespace bd;
using namespace bd::test;

/// Whole trials: of the sample shop, and of programs that are not ours. PROGRAMS is the folder that "./dev" builds
/// those in.
class Applications : public QObject {
    Q_OBJECT

    static QString program(const QString& name) { return qEnvironmentVariable("PROGRAMS") + '/' + name; }

    static void makeTopics(const QStringList& names,
                           const QList<QList<int>>& replicas = {{1, 2, 3}, {2, 3, 1}, {3, 1, 2}}) {
        for (const QString& name : names) {
            VERIFY_OK(Admin(labCluster(), *Observer(labCluster(), {}).awaitView()).createTopic(name, replicas, {}));
            QVERIFY(eventually([&] { return topicExists(name); }));
        }
    }

    static QString streamsExample(const QString& example, const QString& arguments = {}) {
        return fill("[java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, '-Djava.io.tmpdir=%1', -cp, '%2/*', "
                    "org.apache.kafka.streams.examples.%3, %4]",
                    scratchPath({}), program("streams/jars"), example, arguments);
    }

    static Ran tell(const Ran& trial) {
        print(fill("%1: %2 in %3", QTest::currentTestFunction(), trial["verdict"].toString(),
                   formatDuration(trial["duration_ms"].toInt() * 1ms)));
        for (const QJsonValue round : trial["rounds"].toArray())
            print(fill("  %1: %2, stall %3; %4", round["name"].toString(), round["verdict"].toString(),
                       formatDuration(round["pipelines"][0]["stall_ms"].toInt() * 1ms),
                       foundIn(trial, round["name"].toString()).join(", ")));
        return trial;
    }

    static void addRepeats() {
        QTest::addColumn<int>("time");
        for (int time = 1; time <= qEnvironmentVariable("TRIALS", "3").toInt(); ++time)
            QTest::addRow("%d", time) << time;
    }

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast", "--publish"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void cleanup() {
        if (QTest::currentTestFailed()) // the logs go with the lab
            print(execute({"sh", "-c", R"(grep -E -A 6 'FATAL|Exiting|OutOfMemory' "$0"/node?/kafka.log | tail -n 40)",
                           QFileInfo(labProfilePath()).path()})
                      .out);
    }

    void fixedShop_data() { addRepeats(); }
    void fixedShop() {
        const Ran trial = tell(runTrial("shop"));
        VERIFY_EXITS(trial, 0);
        QCOMPARE(checkOf(trial["checks"], "rounds-decided"), "pass: 7 of 7 rounds could be held.");
    }

    void buggyShops_data() { addRepeats(); }
    void buggyShops() {
        const Ran trial =
            tell(runTrial(shopsOnTrial({"answer-early", "commit-first", "no-idempotence", "thread-dies"})));
        VERIFY_EXITS(trial, 1);
        VERIFY_HAS(foundIn(trial, "lost-acks").join(", "), "no-idempotence duplicated");
        VERIFY_HAS(foundIn(trial, "below-min-isr").join(", "), "answer-early-http lost");
        VERIFY_HAS(foundIn(trial, "below-min-isr").join(", "), "thread-dies stuck");
        VERIFY_HAS(foundIn(trial, "app-killed").join(", "), "commit-first lost");
        // A dead thread delays its transactions, and breaks none.
        QVERIFY(itemNamed(trial["pipelines"], "thread-dies")["lost"] == 0 &&
                itemNamed(trial["pipelines"], "thread-dies")["duplicated"] == 0);
    }

    void streamsWithExactlyOnce() {
        makeTopics({"streams-plaintext-input", "streams-wordcount-output"});
        scratchFile("eos.properties", "processing.guarantee=exactly_once_v2\n");
        const Ran trial = tell(runTrial(
            scratchFile("count.yaml", fill("version: 1\napps: [{name: count, command: %1}]\npipelines: [{name: words, "
                                           "in: streams-plaintext-input, out: streams-wordcount-output}]",
                                           streamsExample("wordcount.WordCountDemo", "eos.properties"))
                                          .toUtf8())));
        VERIFY_EXITS(trial, 0);
        QCOMPARE(checkOf(trial["checks"], "rounds-decided"), "pass: 7 of 7 rounds could be held.");
        QVERIFY(trial["pipelines"][0]["duplicated"] == 0 &&
                trial["pipelines"][0]["delivered"] == trial["pipelines"][0]["sent"]);
    }

    void streamsWithAtLeastOnce() {
        if (!topicExists("streams-plaintext-input"))
            makeTopics({"streams-plaintext-input"});
        makeTopics({"streams-pipe-output"});
        const Ran trial = tell(runTrial(scratchFile(
            "pipe.yaml", fill("version: 1\napps: [{name: pipe, command: %1}]\npipelines: [{name: flow, in: "
                              "streams-plaintext-input, out: streams-pipe-output, delivery: at-least-once}]",
                              streamsExample("pipe.PipeDemo"))
                             .toUtf8())));
        VERIFY_EXITS(trial, 0);
        QCOMPARE(foundIn(trial, "app-killed"), QStringList{"flow duplicated"});
        QCOMPARE(trial["pipelines"][0]["delivered"], trial["pipelines"][0]["sent"]);
    }

    void streamsGroupIsWatched() {
        for (const char* name : {"streams-plaintext-input", "streams-wordcount-output"}) {
            if (!topicExists(name))
                makeTopics({name});
        }
        QProcess count;
        count.start("java", {"-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + scratchPath({}), "-cp",
                             program("streams/jars/*"), "org.apache.kafka.streams.examples.wordcount.WordCountDemo",
                             scratchFile("streams.properties",
                                         "group.protocol=streams\napplication.id=counting\ncommit.interval.ms=200\n")});
        const GroupReader reader = GroupReader::create(labCluster()).value();
        const auto group = [&] { return reader.describe("counting", Deadline::in(5s)).value_or(GroupView()); };
        QVERIFY(eventually([&] {
            return group().members.value(0).assignment.contains(TopicPartition("streams-plaintext-input", 2));
        }));
        const Ran run = runDrill(
            scratchFile(
                "watch.yaml",
                "version: 1\nwatch: [{group: counting}]\nsteps: [{wait: 5s}]\nexpect: {counting.lag: '< 1000'}"),
            {"--topic", "streams-plaintext-input"});
        VERIFY_EXITS(run, 0);
        QVERIFY(eventually([&] { return group().committed.value({"streams-plaintext-input", 0}) > 0; }));
        count.kill();
        count.waitForFinished();
    }

    void springOutsideAndTheAdvice() {
        makeTopics({"spring-orders"}, {{1, 2, 3}});
        const QString steps = "{wait: 8s}, {fault: kill, target: 'broker:1', for: 8s}, {await: recovered}, {elect: "
                              "preferred}, {wait: 2s}";
        QProcess spring;
        spring.setStandardOutputFile(scratchPath("spring.log"));
        spring.start("java", {"-XX:TieredStopAtLevel=1", "-jar", program("spring/target/orders.jar")});
        QVERIFY(eventually([] { return readFile(scratchPath("spring.log")).value_or("").contains("Started Orders"); }));
        const Ran first =
            runDrill(drillFile(steps, "producers: [{name: p, rate: 40}, {name: java, client: java, rate: 40}]\n"
                                      "requests: [{name: spring, url: 'http://localhost:8080/orders', body: '{id}', "
                                      "topic: spring-orders, rate: 20}]"));
        spring.kill();
        spring.waitForFinished();
        VERIFY_EXITS(first, 0);
        // Not the longest gap of the run: Spring's first request may take longer still.
        QMap<QString, int> felt;
        for (const QJsonValue outage : first["outages"].toArray())
            felt[outage["producer"].toString()] = outage["stall_ms"].toInt();
        const int outside = felt["spring"];
        const int inside = felt["java"];
        print(fill("a killed leader: Spring outside felt %1 ms; inside, the Java probe %2 ms and librdkafka's %3 ms",
                   outside, inside, felt["p"]));
        QVERIFY(outside > 2000 && std::abs(outside - inside) <= 1000);

        // Kafka's own producer, with nothing but the advised block.
        QProcess producer;
        producer.setStandardOutputFile(scratchPath("advised.out"));
        producer.setStandardErrorFile(scratchPath("advised.err"));
        producer.start("java",
                       {"-cp", cli({"lab", "classpath"}).out.trimmed(), "org.apache.kafka.tools.VerifiableProducer",
                        "--bootstrap-server", "127.0.0.1:9092", "--topic", "spring-orders", "--throughput", "40",
                        "--producer.config",
                        scratchFile("advised.properties", first["advice"]["settings"]["java"].toString().toUtf8())});
        const auto said = [] { return readFile(scratchPath("advised.out"), 1 << 26).value_or(""); };
        QVERIFY(eventually([&] { return said().contains("producer_send_success"); }));
        VERIFY_EXITS(runDrill(drillFile(steps)), 0);
        producer.terminate();
        QVERIFY(producer.waitForFinished());
        const QJsonDocument totals = QJsonDocument::fromJson(said().trimmed().split('\n').last());
        print(
            fill("with the advised block: %1 sent, %2 acknowledged", totals["sent"].toInt(), totals["acked"].toInt()));
        QVERIFY(totals["sent"].toInt() > 500 && totals["acked"] == totals["sent"] &&
                !said().contains("producer_send_error"));
    }
};

BD_SUITE(Applications);
#include "applications.moc"
