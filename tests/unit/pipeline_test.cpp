#include "core/analysis/ledger.h"
#include "core/analysis/measurement.h"
#include "core/analysis/pipeline_ledger.h"
#include "core/analysis/rebalances.h"
#include "core/analysis/trial.h"
#include "core/apps/child_process.h"
#include "core/apps/placeholders.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/profile_file.h"
#include "core/config/profile_writer.h"
#include "core/drill/drill.h"
#include "core/drill/trial_writer.h"
#include "core/kafka/record_id.h"
#include "core/report/application_tables.h"
#include "core/report/client_advice.h"
#include "core/run/run_layout.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

/// Applications: their drill files, their ledger, and the verdicts on them.
class PipelineTest : public QObject {
    Q_OBJECT

    static Result<Drill> parsed(const QString& more) {
        return parseDrill(("version: 1\ntopics: {orders: {partitions: 3}, invoices: }\n" + more).toUtf8(),
                          "/drills/billing.yaml");
    }

    /// One round of a trial, in which the application is killed, with "p" as its pipeline.
    static History killedOnTrial(const std::function<void(ProducerSpec&)>& change = [](ProducerSpec&) {}) {
        History history;
        history.with([&](RunStarted& start) {
            start.workload.producers[0].kind = "pipeline";
            change(start.workload.producers[0]);
            start.workload.apps = {{"billing", {"billing"}}};
            start.script.steps = {{"round", {{"round", "app-killed"}}}};
        });
        history.add(0, AppStarted{}).acks(0, 2).add(2, StepChanged{0, StepState::Running});
        history.add(2, FaultPlanned{.id = "k", .batch = "k", .kind = "kill", .node = appNode, .app = "billing"});
        history.stage(2, "k", FaultStage::Applied).stage(2, "k", FaultStage::Verified);
        return history.add(2, AppExited{.cause = AppExited::Cause::Fault})
            .add(4, AppStarted{})
            .heal(4, "k")
            .acks(9, 12);
    }
    static RunModel ended(History history, const LedgerCounts& counts) {
        return history.add(12, StepChanged{0, StepState::Done}).finish(12, counts).model;
    }
    static QStringList notPassed(const RunModel& model) {
        QStringList ids;
        for (const Check& check : runChecks(model)) {
            if (check.verdict != Verdict::Pass)
                ids << check.id + ' ' + verdictCode(check.verdict);
        }
        return ids;
    }

private slots:
    void overtakenIsLostAndTheRestIsWaiting() {
        PipelineLedger ledger(2, 100);
        for (int i = 0; i < 10; ++i) {
            if (const qint64 number = ledger.add(); number != 4) // Kafka never took this one
                ledger.written(number);
        }
        for (const auto& [number, copies, second] :
             {std::tuple(0, 1, 1), {1, 1, 1}, {6, 1, 7}, {8, 1, 7}, {3, 1, 2}, {0, 3, 21}})
            ledger.seen(number, copies, second * 1s);
        QVERIFY(!ledger.seen(99, 1, 1s) && ledger.waiting());
        QCOMPARE(ledger.reached(), 3);
        QCOMPARE(ledger.skipped(), 1);

        const MishapLog log({{.plan = {.batch = "first"}, .planned = 5s, .applied = 5s},
                             {.plan = {.batch = "second"}, .planned = 20s, .applied = 20s}});
        const LedgerCounts counts = ledger.counts(log, [](qint64 number) { return QString::number(number); });
        QVERIFY(counts.stored == 5 && counts.lost == 1 && counts.waiting == 3 && counts.duplicated == 2);
        QCOMPARE(counts.mishaps, (QList<Mishap>{{Mishap::Kind::Lost, "first", 1, {"2"}},
                                                {Mishap::Kind::Waiting, "second", 3, {"5", "7", "9"}},
                                                {Mishap::Kind::Duplicated, "second", 2, {"0", "0"}}}));
        ledger.keepOnly({{0, 2}, {3, 1}, {6, 1}, {8, 1}});
        QCOMPARE(ledger.counts(log, [](qint64) { return QString(); }).lost, 2);
        QCOMPARE(ledger.duplicated(), 1);
        ledger.excuse({{0, 1}, {3, 2}});
        QCOMPARE(ledger.duplicated(), 1);
        ledger.excuse({{0, 2}});
        QCOMPARE(ledger.duplicated(), 0);
    }

    void lossInABufferBelongsToTheFaultThatEmptiedIt() {
        PipelineLedger ledger(1, 1);
        for (int i = 0; i < 21; ++i) {
            ledger.written(ledger.add());
            if (i != 18) // the next one, for another partition of the output, left before the fault
                ledger.seen(i, 1, i * 1s);
        }
        const MishapLog log({{.plan = {.batch = "first"}, .planned = 5s, .applied = 5s},
                             {.plan = {.batch = "second"}, .planned = 20s, .applied = 20s}});
        QCOMPARE(ledger.counts(log, [](qint64) { return QString(); }).mishaps.first().fault, "second");
    }

    void recordsThatComeOutOfOrderFailNoRoundWhileItRuns() {
        History history = killedOnTrial();
        history.add(12, PipelineCounted{.skipped = 33}).add(12, StepChanged{0, StepState::Done});
        QCOMPARE(trialTable(history.model).rows[0][4].text, "In doubt");
        QCOMPARE(trialTable(history.add(13, PipelineCounted{}).model).rows[0][4].text, "Fine so far");
    }

    void idsAreFoundInAnyText() {
        QCOMPARE(
            numbersAfter("123456", R"({"a":123456000000007,"b":"x123456000000007","c":1234560000000089} 12345600)"),
            (QList<qint64>{7, 8}));
        QCOMPARE(numbersAfter("123456", "123456-00000007 123456 00000007"), QList<qint64>());
    }

    void verdictsOfARound() {
        const RunModel fine = ended(killedOnTrial(), {.stored = 50});
        QCOMPARE(notPassed(fine), QStringList());
        QCOMPARE(roundsOf(fine).first().verdict, Verdict::Pass);
        QCOMPARE(trialTable(fine).rows[0][3].text, "7 s");

        const RunModel lossy =
            ended(killedOnTrial(), {.stored = 48, .lost = 2, .mishaps = {{Mishap::Kind::Lost, "k", 2, {"17"}}}});
        QCOMPARE(notPassed(lossy), QStringList{"p.lost fail"});
        VERIFY_HAS(trialTable(lossy).rows[0].last().text, "commits offsets before");
        QCOMPARE(mishapsTable(lossy).rows[0][2].text, "Kill billing, 0:02");

        const LedgerCounts doubled{.stored = 50, .duplicated = 3, .mishaps = {{Mishap::Kind::Duplicated, "k", 3}}};
        QCOMPARE(notPassed(ended(killedOnTrial(), doubled)), QStringList{"p.duplicated fail"});
        const RunModel promisedLess =
            ended(killedOnTrial([](ProducerSpec& spec) { spec.atLeastOnce = true; }), doubled);
        QVERIFY(notPassed(promisedLess).isEmpty() && roundsOf(promisedLess).first().verdict == Verdict::Pass);

        const RunModel stuck = ended(killedOnTrial().add(11, PipelineStuck{}), {.stored = 20, .waiting = 30});
        QCOMPARE(notPassed(stuck), QStringList{"p.stuck fail"});
        QCOMPARE(measure(stuck, "p", "lost").value(), 0);

        QCOMPARE(notPassed(ended(killedOnTrial(), {.stored = 20, .waiting = 30})),
                 (QStringList{"p.lost inconclusive", "p.stuck inconclusive", "p.duplicated inconclusive",
                              "rounds-decided inconclusive"}));

        const RunModel crashed = ended(
            killedOnTrial().add(11, AppExited{.status = 1, .output = "Fenced!\n\tat Billing.run\n"}), {.stored = 50});
        QCOMPARE(notPassed(crashed), QStringList{"billing.exits fail"});
        VERIFY_HAS(trialTable(crashed).rows[0].last().text, "exited with status 1. “Fenced!”");
    }

    void trialOfNothingButRoundsLeftOutIsNoPass() {
        History history;
        history.with([](RunStarted& start) {
            start.workload.producers[0].kind = "pipeline";
            start.script.steps = {{"round", {{"round", "app-killed"}}}};
        });
        const RunModel model = ended(history.acks(0, 12).add(12, StepChanged{0, StepState::Running}), {.stored = 50});
        QCOMPARE(notPassed(model), QStringList{"rounds-decided inconclusive"});
    }

    void ledgerKnowsTransactions() {
        Ledger ledger({8}, {{0, 100}});
        ledger.countTransactions(0, 2);
        ledger.add(LogBatch{{{0, 0, 0, 0}, {0, 1, 0, 1}, {0, 2, 0, 2}, {0, 3, 0, 4}, {0, 4, 0, 5}}});
        SendBatch batch;
        for (const Outcome outcome : {Outcome::Acknowledged, Outcome::Rejected, Outcome::Unknown, Outcome::Unknown}) {
            for (int i = 0; i < 2; ++i)
                batch.sends.push_back({.number = std::ssize(batch.sends), .outcome = outcome});
        }
        ledger.add(batch);
        const LedgerCounts counts = ledger.counts().first();
        QCOMPARE(counts.transactions, (TransactionCounts{1, 1, 2, 1}));
        QVERIFY(counts.lost == 0 && counts.rejectedStored == 1 && counts.unknownStored == 2);
        History history;
        history.with([](RunStarted& start) { start.workload.producers[0].transaction = 2; });
        QCOMPARE(notPassed(history.acks(0, 5).finish(5, counts).model),
                 (QStringList{"p.partial fail", "p.rejected_stored fail"}));
    }

    void rebalancesAndTheirPauses() {
        History history;
        for (const auto& [second, member, partitions] :
             {std::tuple(0.0, 0, QList{0, 1}), {5, 0, {}}, {7, 0, {0}}, {7.5, 1, {1}}, {20, 1, {}}})
            history.add(second, PartitionsAssigned{0, member, partitions});
        const std::vector<Rebalance> found = findRebalances(history.finish(24).model, 0);
        QCOMPARE(found.size(), 2);
        QVERIFY(found[0].pause == 2500ms && found[0].partitions == 2 && found[0].members == 2 && !found[0].open);
        QVERIFY(found[1].pause == 4s && found[1].partitions == 1 && found[1].open);
    }

    void placeholdersBecomeTheRunsOwn() {
        const auto drill =
            parsed("apps: [{name: billing, command: [java, '--in={topic:orders}', '{port:web}', '{\"json\": 1}', "
                   "--password, hunter2], env: {G: '{group}-x'}}]\n"
                   "requests: [{name: web, url: 'http://localhost:{port:web}/'}]\n"
                   "pipelines: [{name: flow, in: orders, out: invoices}, {name: keyed, in: orders, out: t, key: eu}]");
        VERIFY_OK(drill);
        QVERIFY(drill->trial && drill->steps.size() == 9 && drill->workload.folder == "/drills");
        const RunLayout layout = RunLayout::fit(drill->workload, healthyRoles()).value();
        const Workload& fitted = layout.workload;
        QCOMPARE(fitted.apps[0].command[1], "--in=" + fitted.producers[2].pipeline.in);
        QCOMPARE(fitted.producers[1].request.url, "http://localhost:" + fitted.apps[0].command[2] + '/');
        QCOMPARE(fitted.apps[0].command[3], "{\"json\": 1}");
        QVERIFY(fitted.belongsToApps(fitted.apps[0].env["G"]) &&
                fitted.topics().contains(fitted.producers[2].pipeline.out));
        QVERIFY(fitted.producers[2].pipeline.partitions == 3 && fitted.producers[3].pipeline.partitions == 1);
        QCOMPARE(resolveTargets({*Target::parse("leader:orders/1")}, layout.imagine(healthyRoles()), layout.scope()),
                 QList{2});
        QVERIFY(layout.recorded().apps[0].command.last() == "********" && layout.recorded().apps[0].env.isEmpty());
        VERIFY_HAS(errorOf(RunLayout::fit(
                       parsed("apps: [{name: a, command: [x, '{topic:order}']}]\nsteps: [{wait: 1s}]")->workload,
                       healthyRoles())),
                   "Did you mean \"orders\"?");
    }

    void wrongFile_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString app = "apps: [{name: a, command: [x]}]\n";
        QTest::newRow("command as a line")
            << "apps: [{name: a, command: java -jar x.jar}]" << "Write it as [java, -jar";
        QTest::newRow("bare braces") << "apps: [{name: a, command: [x, {bootstrap}]}]" << "quotes";
        QTest::newRow("misspelt") << "apps: [{name: a, command: [x], env: {B: '{bootstrap_servers}'}}]"
                                  << "not a placeholder";
        QTest::newRow("secret on a command line")
            << "apps: [{name: a, command: [x, '${env:KEY}']}]" << "Pass it under \"env\"";
        QTest::newRow("no output") << "pipelines: [{name: f, in: orders}]" << "one output";
        QTest::newRow("input as output") << "pipelines: [{name: f, in: orders, out: orders}]" << "this is the input";
        QTest::newRow("no id") << "pipelines: [{name: f, in: orders, out: invoices, value: x}]" << "no id";
        QTest::newRow("unknown app") << app + "steps: [{fault: kill, target: 'app:b'}]" << "no application \"b\"";
        QTest::newRow("fault for nodes") << app + "steps: [{fault: isolate, target: 'app:a'}]" << "kill, stop or pause";
        QTest::newRow("mixed targets") << app + "steps: [{fault: kill, target: ['app:a', controller]}]" << "two steps";
        QTest::newRow("nothing to judge") << app << "steps";
        QTest::newRow("Java class") << "producers: [{name: p, client: java, config: {interceptor.classes: X}}]"
                                    << "cannot change";
        QTest::newRow("unknown client") << "producers: [{name: p, client: sarama}]" << "a command as a list";
        QTest::newRow("transaction") << "producers: [{name: p, acks: 1, transaction: 10}]" << "need acks=all";
    }
    void wrongFile() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_HAS(errorOf(parsed(text)), message);
    }

    void formsFileKeepsWhatWasTyped() {
        const QString value = R"({"order": "{id}", "note": "a: b # c"})";
        const auto yaml = trialYaml({"No: 1",
                                     R"(run "my app.jar" {topic:a})",
                                     "X = 1\n\nY=a=b",
                                     "a",
                                     {},
                                     "psql -c \"select 1\"",
                                     true,
                                     value,
                                     7,
                                     true});
        VERIFY_OK(yaml);
        const Workload workload = parseDrill(*yaml, "x").value().workload;
        QCOMPARE(workload.apps[0], (AppSpec{"app", {"run", "my app.jar", "{topic:a}"}, {{"X", "1"}, {"Y", "a=b"}}}));
        const ProducerSpec flow = workload.producers.last();
        QVERIFY(flow.pipeline.value == value && flow.pipeline.sink.last() == "select 1" && flow.rate == 7 &&
                flow.atLeastOnce);
    }

    void commandsToConfirmHideSecretsButNoCode() {
        const auto drill = parsed("apps: [{name: a, command: [sh, -c, \"token=x;./other\\e[2K\", --password, hunter2], "
                                  "env: {API_KEY: k3y, A_KEY: $(evil)}}]\nsteps: [{wait: 1s}]");
        QCOMPARE(programsOf(drill.value().workload).first().second,
                 "API_KEY=******** A_KEY='$(evil)' sh -c 'token=********;./other�[2K' --password ********");
        QVERIFY(programsOf(loadDrill("shop").value().workload).isEmpty());
    }

    void noPassWithoutTraffic() {
        // Its input has stopped taking records, so none is waiting and none is lost.
        QCOMPARE(
            notPassed(
                killedOnTrial().add(20, StepChanged{0, StepState::Done}).silence(20).finish(20, {.stored = 50}).model),
            QStringList{"gaps-closed inconclusive"});
        const RunModel hung =
            ended(killedOnTrial([](ProducerSpec& spec) { spec.kind = "http"; }).add(11, PipelineStuck{}), {});
        QCOMPARE(notPassed(hung), QStringList{"p.stuck fail"});
        VERIFY_HAS(trialTable(hung).rows[0].last().text, "accepts no more requests");
    }

    void outputKeepsNoSecret() {
        QCOMPARE(withoutSecrets("db=postgres://me:pw1@host sasl.password = pw2 \"token\":\"pw3\" pw4", {"pw4"}),
                 "db=postgres://me:********@host sasl.password = ******** \"token\":******** ********");
    }

    void adviceNeverShortensTheDeliveryTimeout() {
        Advice advice{.runs = 1, .gap = 9s, .requestTimeout = 4s, .socketTimeout = 5s, .deliveryTimeout = 25s};
        VERIFY_HAS(advisedSettings(advice).java, "\ndelivery.timeout.ms=120000\nmax.block.ms=60000");
        VERIFY_HAS(advisedSettings(advice).spring, "spring.kafka.producer.properties.enable.idempotence=true");
        VERIFY_HAS(advisedSettings(advice).librdkafka, "message.timeout.ms=300000");
        advice.deliveryTimeout = 150s;
        VERIFY_HAS(advisedSettings(advice).java, "\ndelivery.timeout.ms=150000\nmax.block.ms=150000");
        QVERIFY(!adviceSummary(advice).contains("are enough"));
    }

    void javasSettingsGetTheJavaProbe() {
        const auto probeFor = [](const QString& text) {
            const Profile imported =
                importClientText("bootstrap.servers=b:9092\n" + text, "client.properties").value().profile("prod");
            const Cluster cluster{loadProfile(scratchFile("prod.yaml", profileYaml(imported))).value()};
            return RunLayout::fit(manualDrill(10, "all", 1).workload, healthyRoles(), cluster)
                .value()
                .workload.producers.last();
        };
        QVERIFY(probeFor("delivery.timeout.ms=40000").client == javaClient && probeFor({}).idempotent);
        QVERIFY(probeFor("delivery.timeout.ms=10000").client.isEmpty());
        QVERIFY(probeFor("message.timeout.ms=40000").client.isEmpty() &&
                !probeFor("message.timeout.ms=40000").idempotent);
    }
};

BD_SUITE(PipelineTest);
#include "pipeline_test.moc"
