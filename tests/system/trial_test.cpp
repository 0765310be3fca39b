#include "core/base/files.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"
#include "core/lab/lab.h"
#include "tests/support/shops.h"
#include "tests/support/window_rig.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>

#include <csignal>

using namespace bd;
using namespace bd::test;

/// Real programs, started by the run, on a lab that is not published. "./dev applications" has the whole trials.
class TrialTest : public QObject, WindowRig {
    Q_OBJECT

    /// Copies a topic to where `to` says, with one of Kafka's own tools.
    static QString copier(const QString& to) {
        return fill("[sh, -c, '%1/bin/kafka-console-consumer.sh --bootstrap-server {bootstrap} --topic {topic:in} "
                    "--group {group} %2']",
                    QFileInfo(labProfilePath()).path(), to);
    }
    static QString withApp(const QString& steps, const QString& command, const QString& more = {}) {
        return drillFile(steps, fill("topics: [in, out]\napps: [{name: app, command: %1}]\n%2", command, more));
    }
    static bool runs(const QString& word) { return execute({"pgrep", "-f", word}).status == 0; }
    static bool leftNothing() {
        return eventually(
            [] {
                return !QJsonDocument(cli({"roles", "--cluster", "lab", "--json"})["partitions"].toArray())
                            .toJson()
                            .contains("brokerdrill-2");
            },
            5s);
    }

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast", "--set", "offsets.topic.num.partitions=6", "--set",
                            "transaction.state.log.num.partitions=3"}),
                     0);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() { closeWindow(); }

    void eachBugIsFoundUnderItsFault() {
        const QString run = scratchPath("shops.drill");
        const Ran trial =
            runTrial(shopsOnTrial({"none", "answer-early", "commit-first", "no-idempotence", "thread-dies"}),
                     {"--only", "lost-acks,below-min-isr,app-killed", "--out", run});
        VERIFY_EXITS(trial, 1);
        VERIFY_HAS(foundIn(trial, "lost-acks").join(", "), "no-idempotence duplicated");
        VERIFY_HAS(foundIn(trial, "below-min-isr").join(", "), "answer-early-http lost");
        VERIFY_HAS(foundIn(trial, "below-min-isr").join(", "), "thread-dies stuck");
        VERIFY_HAS(foundIn(trial, "app-killed").join(", "), "commit-first lost");
        for (const QJsonValue round : trial["rounds"].toArray()) {
            QCOMPARE(round["verdict"], "fail");
            QCOMPARE(foundIn(trial, round["name"].toString()).filter("none"), QStringList());
        }
        QCOMPARE(itemNamed(trial["pipelines"], "none")["delivered"], itemNamed(trial["pipelines"], "none")["sent"]);
        QCOMPARE(itemNamed(trial["pipelines"], "thread-dies")["lost"], 0); // stuck is not lost
        QCOMPARE(itemNamed(trial["apps"], "none-shop")["starts"], 2);
        QCOMPARE(itemNamed(trial["apps"], "none-shop")["exits"][0]["by_fault"], true);
        QVERIFY(leftNothing() && !runs("brokerdrill.shop"));

        const QString pdf = scratchPath("trial.pdf");
        QCOMPARE(cli({"report", run, "--json", "--out", pdf}).out, trial.out);
        VERIFY_HAS(pdfText(pdf).section("Page 1 of", 0, 0), "It commits offsets before");
        VERIFY_HAS(pdfText(pdf), itemNamed(trial["pipelines"], "commit-first")["examples"][0]["ids"][0].toString());
        VERIFY_HAS(pdfText(pdf), "Exception in thread \"billing\"");
    }

    void stopsBeforeAnyFault_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("pipeline");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no such command") << "[./billing]" << "out: out" << 2 << "There is no program \"./billing\"";
        QTest::newRow("exits at once")
            << "[sh, -c, 'echo no database; exit 7']" << "out: out" << 3
            << "exited with status 7 before it got to work. The last lines of app: “no database”";
        QTest::newRow("sink is missing") << "[sleep, '100']" << "sink: [no-such-psql]" << 2 << "There is no program";
        QTest::newRow("output has no id")
            << QString(fill("[sh, -c, 'yes invoice | head -n 50 | %1/bin/kafka-console-producer.sh --bootstrap-server "
                            "{bootstrap} --topic {topic:out}; sleep 100']",
                            QFileInfo(labProfilePath()).path()))
            << "out: out" << 3 << "has results, but none with a record's id";
    }
    void stopsBeforeAnyFault() {
        QFETCH(const QString, command);
        QFETCH(const QString, pipeline);
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Ran ran = runDrill(withApp("{fault: kill, target: 'leader:in/0'}", command,
                                         fill("pipelines: [{name: flow, in: in, %1}]", pipeline)));
        VERIFY_EXITS(ran, status);
        VERIFY_HAS(ran.err, cause);
        QVERIFY(!ran.err.contains("Fault:") && leftNothing());
    }

    void sinkListsWhatAnAppHasStored() {
        // It drops the tenth record of each hundred and stores the twentieth twice. Then it ends.
        scratchFile("store.sh", "while read -r id; do case $id in *0000??10) ;; *0000??20) echo \"$id\"; echo \"$id\" "
                                ";; *) echo \"$id\" ;; esac; done >>rows\n");
        scratchFile("rows", "");
        const Ran ran = runDrill(withApp(
            "{wait: 1s}, {fault: pause, target: 'app:app', for: 4s}, {await: pipelines}", copier("| sh store.sh"),
            "pipelines: [{name: flow, in: in, sink: [cat, rows], rate: 10, grace: 3s}]\nexpect: {flow.stall: '> 3s'}"));
        VERIFY_EXITS(ran, 1);
        const QJsonValue flow = ran["pipelines"][0];
        const int sent = flow["sent"].toInt();
        QCOMPARE(flow["lost"].toInt() + flow["waiting"].toInt(), (sent + 89) / 100);
        QCOMPARE(flow["duplicated"], (sent + 79) / 100);
        QVERIFY(flow["stuck"] != 1 && flow["examples"][0]["ids"][0].toString().endsWith("000000010"));
        QVERIFY(checkOf(ran["checks"], "flow.lost").startsWith("fail") &&
                checkOf(ran["checks"], "flow.stall").startsWith("pass"));
        QVERIFY(ran["faults"][0]["app"] == "app" && ran["faults"][0]["verified"] == true);
    }

    void appThatFloodsAndExitsIsAFinding() {
        qputenv("SHOP_LOGIN", "hunter2000");
        const QString run = scratchPath("flood.drill");
        const Ran ran = runDrill(
            drillFile("{wait: 4s}",
                      "apps: [{name: app, command: [sh, -c, 'timeout 4 yes flood; echo \"denied: $LOGIN\"; exit 9'], "
                      "env: {LOGIN: '${env:SHOP_LOGIN}'}}]"),
            {"--out", run});
        VERIFY_EXITS(ran, 1);
        VERIFY_HAS(checkOf(ran["checks"], "app.exits"), "exited with status 9. Its last lines: ");
        VERIFY_HAS(checkOf(ran["checks"], "app.exits"), "denied: ********");
        QCOMPARE(ran["apps"][0]["exits"][0]["by_fault"], false);
        QVERIFY(ran["apps"][0]["output"].toString().size() <= 16 << 10);
        QVERIFY(!ran.all().contains("hunter2000") && !readFile(run, 1 << 26).value().contains("hunter2000"));
    }

    void noAppOutlivesAKilledConsole() {
        BackgroundRun run(drillFile(
            "{fault: pause, target: 'app:app'}, {wait: 10m}",
            "apps: [{name: app, command: [sh, -c, 'setsid sleep 7001 & env -i sleep 7002 & exec sleep 7003']}]"));
        QVERIFY(run.says("is verified as paused"));
        QCOMPARE(execute({"pgrep", "-cf", "^sleep 700[123]"}).out, "3\n");
        run.signal(SIGKILL);
        QVERIFY(eventually([] { return !runs("^sleep 700[123]"); }, 10s));
    }

    void commandsAndOthersTopicsMustBeConfirmed() {
        const QString marker = scratchPath("ran");
        const Ran unasked =
            cli({"run", drillFile("{wait: 1s}", fill("apps: [{name: app, command: [touch, '%1']}]", marker)),
                 "--cluster", "lab"});
        VERIFY_EXITS(unasked, 3);
        VERIFY_HAS(unasked.err, "touch " + marker);
        QVERIFY(!QFile::exists(marker));

        VERIFY_OK(Admin(labCluster(), *Observer(labCluster(), {}).awaitView()).createTopic("theirs", {{1, 2, 3}}, {}));
        const QString run =
            fill("%1 run %2 --cluster %3 --yes", PROGRAM_PATH,
                 drillFile("{wait: 1s}",
                           "pipelines: [{name: flow, in: theirs, sink: [sh, -c, 'echo no such table >&2; exit 1']}]"),
                 realProfile("prod"));
        const Ran refused = onNode(0, run);
        VERIFY_EXITS(refused, 3);
        VERIFY_HAS(refused.err, "--confirm prod");
        const Ran confirmed = onNode(0, run + " --confirm prod");
        VERIFY_EXITS(confirmed, 3);
        VERIFY_HAS(confirmed.err, "The sink sh exited with status 1. “no such table”");
    }

    void formWritesATrialWhoseCommandsAreShownFirst() {
        openWindow();
        QVERIFY(click("openLab") && click("newTrial") && type("trialTitle", "Billing: on trial") && click("saveTrial"));
        QVERIFY(reads("trialProblem", "Put {topic:orders} into its command"));
        QVERIFY(type("trialCommand", "sh -c \"echo $IN is empty; exit 4\"") && click("saveTrial") &&
                pickFile(scratchPath("mine.yaml")));
        QVERIFY(loadDrill(scratchPath("mine.yaml")).value().trial);
        QVERIFY(click("startAlone") && eventually([&] { return shown<QPlainTextEdit>("commands"); }));
        VERIFY_HAS(shown<QPlainTextEdit>("commands")->toPlainText(), "sh -c 'echo $IN is empty; exit 4'");
        QVERIFY(!console->running() && click("confirmPrograms"));
        QVERIFY(eventually([&] {
            return std::ranges::any_of(window->findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().contains("-topic-orders is empty");
            });
        }));
    }

    void javaAndLibrdkafkaThroughTransactionsAndRebalances() {
        const Ran ran =
            runDrill(drillFile("{members: 2}, {wait: 3s}, {fault: pause, target: 'transaction-coordinator:java', for: "
                               "1500ms}, {await: recovered}, {wait: 5s}, {await: writes}",
                               "topic: {partitions: 2}\n"
                               "producers: [{name: java, client: java, rate: 20, transaction: 5, abort_every: 3}, "
                               "{name: library, rate: 20, transaction: 5, abort_every: 3}]\n"
                               "consumers: [{name: classic, client: java}, {name: new, protocol: consumer}]\n"
                               "expect: {java.write_gap: '> 1s', classic.read: '> new.read', classic.rebalances: '> "
                               "0', new.rebalances: '> 0'}"));
        VERIFY_EXITS(ran, 0);
        for (const QJsonValue producer : ran["producers"].toArray()) {
            QCOMPARE(producer["aborted"], (producer["committed"].toInt() + producer["aborted"].toInt()) / 3);
            QVERIFY(producer["aborted"].toInt() > 0 && producer["stored"] == producer["acked"] &&
                    producer["missing"] == producer["rejected"]);
        }
        QCOMPARE(ran["consumers"][0]["rebalance_list"][0]["partitions"], 2);
        QCOMPARE(ran["consumers"][1]["rebalance_list"][0]["partitions"], 1);

        const Ran misspelt = runDrill(
            drillFile("{wait: 1s}", "producers: [{name: p, client: java, config: {socket.timeout.ms: 5000}}]"));
        VERIFY_EXITS(misspelt, 2);
        VERIFY_HAS(misspelt.err, "the Java client has no setting socket.timeout.ms");
    }
};

BD_SUITE(TrialTest);
#include "trial_test.moc"
