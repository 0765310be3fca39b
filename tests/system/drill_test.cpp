#include "core/analysis/run_model.h"
#include "core/base/files.h"
#include "core/report/situation.h"
#include "core/report/story.h"
#include "core/run/runner.h"
#include "tests/support/rig.h"
#include "tests/support/ssh_shells.h"

#include <future>

using namespace bd;
using namespace bd::test;

/// Whole drills, with Kafka's default timeouts.
class DrillTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void killLeader() {
        const QString path = scratchPath("kill.drill");
        const QString pid = brokerPid(1);
        const Ran run = runDrill("kill-leader", {"--out", path});
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["verdict"], "pass");
        const QJsonValue fault = run["faults"][0];
        QCOMPARE(fault["node"], 1);
        QCOMPARE(fault["verified"], true);
        QVERIFY(fault["commands"].toArray().contains("kill -9 " + pid));
        QVERIFY(!brokerPid(1).isEmpty() && brokerPid(1) != pid);
        QCOMPARE(run["elections"][0]["from"], 1);
        QCOMPARE(run["elections"][0]["to"], 2);
        QVERIFY(run["elections"][0]["gap_ms"].toInt() > 5000); // a session must run out
        QVERIFY(run["producers"][0]["write_gap_ms"].toInt() > 5000);
        QVERIFY(run["consumers"][0]["read_gap_ms"].toInt() > 5000);
        QCOMPARE(fault["observed"]["leader_moves"].toArray().size(),
                 fault["predicted"]["leader_moves"].toArray().size());

        QCOMPARE(cli({"report", path, "--json"}).out, run.out);
        VERIFY_EXITS(cli({"report", path, "--out", scratchPath("kill.pdf")}), 0);
        VERIFY_HAS(pdfText(scratchPath("kill.pdf")), "Kill broker 1 leader of partition 0 1 2");
        const Ran after = cli({"roles", "--cluster", "lab", "--json"});
        QVERIFY(after["partitions"].toArray().isEmpty());
        QVERIFY(after["groups"].toArray().isEmpty());
        VERIFY_HAS(QString::fromUtf8(*readFile(stateDirectory() + "/brokerdrill.log")), "firing kill on 1");
    }

    void isolateShowsAnElectionAndLiveEqualsRebuilt() {
        ScriptedPrompter prompter;
        SshShells shells(prompter);
        const QString path = scratchPath("isolate.drill");
        RunModel live;
        std::promise<Result<>> ended;
        {
            const Runner runner(
                liveAdapters(labCluster(), shells),
                *loadDrill(drillFile("{fault: isolate, target: 'leader:0', for: 14s}", "consumers: [{name: c}]")),
                {.path = path, .assumeYes = true},
                {.event = [&](const Event& event) { live.apply(event); },
                 .traffic = [&](const TrafficSummary& summary) { live.apply(summary); },
                 .logEnds = [&](const LogEnds& ends) { live.apply(ends); },
                 .finished = [&](const Result<>& outcome) { ended.set_value(outcome); }});
            VERIFY_OK(ended.get_future().get());
        }
        QVERIFY(live == *loadRun(path));
        const auto elections = findElections(live);
        const auto leader = std::ranges::find(elections, Role{Role::Kind::Leader, 0}, &Election::role);
        QVERIFY(leader != elections.end() && leader->from == 1 && leader->to == 2 && leader->gap > 5s);
        QCOMPARE(live.ledger->producers[0].lost, 0);
        QVERIFY(live.producers[0].done > 400);
    }

    void blockPortStallsWritesUnderAHealthyIsr() {
        const QString path = scratchPath("block.drill");
        const Ran run =
            runDrill(drillFile("{fault: block-port, target: 'leader:0', for: 12s}", "expect: {p.write_gap: '< 5s'}"),
                     {"--out", path});
        VERIFY_EXITS(run, 1);
        QCOMPARE(run["verdict"], "fail");
        QVERIFY(run["producers"][0]["write_gap_ms"].toInt() > 11'000);
        QVERIFY(run["elections"].toArray().isEmpty());
        VERIFY_HAS(run.err, "There was no election");
        VERIFY_HAS(cli({"report", path}).out, "There was no election");
        const RunModel model = *loadRun(path);
        QVERIFY(!model.history.empty());
        for (const auto& [at, roles] : model.history)
            QCOMPARE(roles.partition(model.topic(), 0)->isr, (QList{1, 2, 3}));
        const Duration late = *model.faults[0].undoing - 1s;
        VERIFY_HAS(describeSituation(model, late).text, "although its ISR looks whole");
    }

    void followerThatHoldsUpTheLogLosesNothing() {
        // It stays in the ISR, and after healing its fetch is still in TCP's back-off when the run ends.
        const Ran run = runDrill(drillFile("{fault: cut-peers, from: 'broker:1', target: 'follower:0', for: 7s}",
                                           "producers: [{name: p, acks: 1}]\nexpect: {p.lost: 0}"));
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["producers"][0]["stored"], run["producers"][0]["acked"]);
    }

    void belowMinIsrWritesAreRefused() {
        const QString steps = "{wait: 1s}, {fault: stop, target: 'follower:0'}, {fault: stop, target: 'follower:0'}, "
                              "{wait: 8s}, {heal: all}, {await: recovered}";
        const QString rest =
            "producers: [{name: p, idempotent: false, rate: 50, config: {retries: 0, request.timeout.ms: 2000}}]\n"
            "expect: {p.lost: 0, p.rejected: '> 0'}\n";

        const Ran run = runDrill(drillFile(steps, rest + "allow: [below-min-isr]"));
        VERIFY_EXITS(run, 0);
        QVERIFY(run["producers"][0]["errors"]["NOT_ENOUGH_REPLICAS"].toInt() > 0);
        QCOMPARE(run["faults"][1]["node"], 3);
        QVERIFY(!run["faults"][1]["observed"]["below_min_isr"].toArray().isEmpty());
        // Recovery is awaited on every topic, not on the drill's alone.
        const QJsonArray offsets =
            cli({"roles", "--cluster", "lab", "--json", "--topic", offsetsTopic})["partitions"].toArray();
        QCOMPARE(offsets.size(), 50);
        for (const QJsonValue partition : offsets)
            QCOMPARE(partition["isr"], (QJsonArray{1, 2, 3}));
    }

    void refusalsSayWhichAndWhy() {
        const QString kill = drillFile("{fault: kill, target: 'broker:1'}");
        const QString pid = brokerPid(1);
        const auto refusal = [&](const QString& before, const QString& after, const char* part) {
            const Ran run = runDrill(kill, {"--cluster", labProfile("wrong", {{before, after}})});
            VERIFY_EXITS(run, 3);
            VERIFY_HAS(run.err, part);
        };
        refusal("user: drill", "user: stranger", "SSH login stranger@198.18.0.1:2222 was refused");
        refusal("port: 2222", "port: 2223", "Cannot reach drill@198.18.0.1:2223 over SSH: Connection refused");
        refusal("known_hosts: known_hosts", "known_hosts: /dev/null", "is not known (ssh-ed25519 SHA256:");
        refusal("{host: 198.18.0.1}", "{host: 198.18.0.2}", "which has only node 2");
        VERIFY_HAS(cli({"run", kill, "--cluster", "lab"}).err, "--yes");
        VERIFY_EXITS(runDrill(drillFile("{fault: kill, target: 'broker:9'}")), 2);

        QCOMPARE(brokerPid(1), pid);
    }
};

BD_SUITE(DrillTest);
#include "drill_test.moc"
