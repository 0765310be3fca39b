#include "core/analysis/checks.h"
#include "core/analysis/elections.h"
#include "core/analysis/phases.h"
#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/run/run_layout.h"
#include "core/run/runner.h"
#include "tests/support/fake_clock.h"
#include "tests/support/fake_cluster.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

namespace {

/// A whole run on a fake clock, with fake hosts and a fake cluster. Only its file is real.
class FakeRun {
public:
    ~FakeRun() {
        if (runner) {
            runner->abort();
            ends();
        }
    }

    void start(const Drill& drill, RunOptions options) {
        options.path = path;
        const Cluster lab{{.name = "fake", .lab = true, .defaults = {.access = "fake"}}};
        const auto makeProbe = [this](const QString&, const ProbeContext& context) {
            return cluster->makeProducer(context);
        };
        runner.emplace(
            RunAdapters{lab, clock, hosts.shells, cluster, cluster, makeProbe}, drill, options,
            RunListener{
                .event = [this](const Event& event) { m_mailbox.post([this, event] { model.apply(event); }); },
                .traffic =
                    [this](const TrafficSummary& batch) { m_mailbox.post([this, batch] { model.apply(batch); }); },
                .proposed = [this](const Proposal& made) { m_mailbox.post([this, made] { proposal = made; }); },
                .problem = [this](const Error& error) { m_mailbox.post([this, error] { problems += error.text(); }); },
                .finished = [this](const Result<>& result) { m_mailbox.post([this, result] { outcome = result; }); }});
    }

    void start(const QString& steps, const QString& more = {}, const RunOptions& options = {.assumeYes = true}) {
        start(loadDrill(drillFile(steps, more)).value(), options);
    }

    bool until(const std::function<bool()>& condition) {
        for (const Instant limit = clock.now() + 20min; !condition() && clock.now() < limit;)
            m_mailbox.serve(limit);
        return condition();
    }

    bool ends() {
        return until([this] { return outcome.has_value(); });
    }
    bool proposes() {
        return until([this] { return proposal.has_value(); });
    }
    bool faultHolds() {
        return until([this] { return !model.faults.empty() && model.faults.back().verified; });
    }
    bool reaches(int step, StepState state) {
        return until([&] { return !model.steps.empty() && model.steps[step].state == state; });
    }

    /// Waits for the end, and gives it with the verdict: "completed, pass".
    QString result() {
        if (!ends() || !model.end)
            return "no end";
        return QStringList{"completed", "cancelled", "refused", "failed", "stopped"}[int(model.end->ending)] + ", " +
               verdictCode(overallVerdict(runChecks(model)));
    }

    /// No fault is in effect, or noted on a host, and the topic is gone.
    bool leftNothing() { return hosts.notes() == 0 && cluster->roles().topics.isEmpty(); }

    FakeClock clock;
    FakeHosts hosts{clock};
    std::shared_ptr<FakeCluster> cluster = std::make_shared<FakeCluster>(clock, hosts);
    QString path = scratchPath(randomId() + ".drill");
    RunModel model;
    std::optional<Proposal> proposal;
    QString problems;
    std::optional<Result<>> outcome;

private:
    Mailbox m_mailbox{clock};

public:
    std::optional<Runner> runner;
};

const QString killLeader = "{fault: kill, target: 'leader:0', for: 5s}";
const QString killForLong = "{fault: kill, target: 'leader:0', for: 10m}";

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void drillCompletes() {
        FakeRun run;
        run.start(killLeader + ", {await: recovered}, {elect: preferred}, {read: all, name: log}",
                  "expect: {log.absent: 0}");
        QCOMPARE(run.result(), "completed, pass");
        const FaultRecord& fault = run.model.faults.at(0);
        QCOMPARE(fault.reason, UndoReason::Deadline);
        QCOMPARE(*fault.undoing - *fault.applied, 5s);
        QCOMPARE(findElections(run.model).at(0).to, 2);
        QVERIFY(run.model.steps[3].found->figures["found"] >= 50);
        QVERIFY(run.leftNothing());
        QVERIFY(*loadRun(run.path) == run.model);
    }

    void lossFailsAndKeepsTheTopic() {
        FakeRun run;
        run.cluster->failoverLosesRecords = true;
        run.start(killLeader);
        QCOMPARE(run.result(), "completed, fail");
        QCOMPARE(run.model.ledger->producers[0].lost, 1);
        QCOMPARE(run.model.keptTopics, QStringList{run.cluster->roles().topics.at(0).name});
    }

    void harmIsRefusedUnlessAllowed() {
        const QString steps = "{fault: stop, target: 'follower:0'}, {fault: stop, target: 'follower:0'}, {wait: 3s}";
        FakeRun refused;
        refused.start(steps);
        QCOMPARE(refused.result(), "refused, inconclusive");
        VERIFY_HAS(errorOf(*refused.outcome), "allow: [below-min-isr]");
        QCOMPARE(refused.model.faults.size(), 1);
        QVERIFY(refused.leftNothing());

        FakeRun allowed;
        allowed.start(steps, "allow: [below-min-isr]");
        QCOMPARE(allowed.result(), "completed, pass");
        QCOMPARE(allowed.model.faults.at(1).observed->belowMinIsr.size(), 1);
    }

    void faultThatIsNotConfirmedIsNotInjected() {
        FakeRun run;
        run.start(killLeader, {}, {});
        QVERIFY(run.proposes());
        run.runner->decide(run.proposal->id, std::nullopt);
        QCOMPARE(run.result(), "refused, inconclusive");
        QVERIFY(run.model.faults.empty() && run.leftNothing());
    }

    void setUpThatFailsLeavesNoFile_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("message");
        QTest::newRow("target") << "{fault: kill, target: 'broker:9'}" << "" << "no node 9";
        QTest::newRow("replicas") << "{wait: 1s}" << "topic: {replicas: 5}" << "needs 5 brokers";
        QTest::newRow("login") << killLeader << "" << "No route to host";
    }

    void setUpThatFailsLeavesNoFile() {
        QFETCH(const QString, steps);
        QFETCH(const QString, more);
        QFETCH(const QString, message);
        FakeRun run;
        run.hosts.set({.unreachable = true});
        run.start(steps, more);
        QVERIFY(run.ends());
        VERIFY_HAS(errorOf(*run.outcome), message);
        QVERIFY(run.leftNothing() && !QFile::exists(run.path));
    }

    void noFaultComesBeforeTheProbesWork() {
        FakeRun run;
        run.cluster->takesNoWrites = true;
        run.start(killLeader);
        QCOMPARE(run.result(), "failed, inconclusive");
        VERIFY_HAS(errorOf(*run.outcome), "p had no write acknowledged on partition 0");
        QVERIFY(run.model.faults.empty());
    }

    void cancelHealsAndReconciles() {
        FakeRun run;
        run.start(killForLong);
        QVERIFY(run.faultHolds());
        run.runner->cancel();
        QCOMPARE(run.result(), "cancelled, inconclusive");
        QCOMPARE(run.model.faults[0].reason, UndoReason::Asked);
        QVERIFY(run.model.faults[0].recovered && run.model.ledger->complete && run.leftNothing());
    }

    void abortStillTellsTheHost() {
        FakeRun run;
        run.start(killForLong);
        QVERIFY(run.faultHolds());
        run.runner->abort();
        QCOMPARE(run.result(), "cancelled, inconclusive");
        QCOMPARE(run.model.faults[0].reason, UndoReason::Asked);
        QVERIFY(!run.model.ledger->complete && !run.hosts.brokenSince(1));
    }

    void stopRuleHealsAndSkipsTheRest() {
        FakeRun run;
        run.start(killForLong + ", {fault: kill, target: 'broker:2'}", "stop: {p.write_gap: '> 1s'}");
        QCOMPARE(run.result(), "stopped, fail");
        VERIFY_HAS(run.model.end->detail, "A stop rule fired for p: longest write gap reached 1.");
        QCOMPARE(run.model.faults.size(), 1);
        QCOMPARE(run.model.faults[0].reason, UndoReason::Asked);
        QVERIFY(findOutages(run.model).at(0).untilHealed && run.leftNothing());
    }

    void faultThatFailsEndsTheRun() {
        FakeRun run;
        run.hosts.set({.applyFails = true});
        run.start(killLeader + ", " + killLeader);
        QCOMPARE(run.result(), "failed, inconclusive");
        VERIFY_HAS(run.model.end->detail, "failed on node 1: Operation not permitted");
        QVERIFY(run.model.faults.size() == 1 && run.leftNothing());
    }

    void failedUndoFailsTheRun() {
        FakeRun run;
        run.hosts.set({.undoFails = true});
        run.start(killLeader);
        QCOMPARE(run.result(), "failed, fail");
        VERIFY_HAS(errorOf(*run.outcome), "The undo failed on node 1");
        QVERIFY(!run.model.faults[0].healed && !run.model.faults[0].plan.undoByHand.isEmpty());
    }

    void frozenWindowLosesTheLease() {
        FakeRun run;
        run.start(killForLong, {}, {.assumeYes = true, .needsHeartbeats = true});
        QCOMPARE(run.result(), "completed, inconclusive");
        const FaultRecord& fault = run.model.faults.at(0);
        QCOMPARE(fault.reason, UndoReason::Lease);
        QVERIFY(*fault.undoing - *fault.applied <= 13s);
    }

    void hostOutOfReachIsLeftToItsLease() {
        FakeRun run;
        run.start(killLeader);
        QVERIFY(run.faultHolds());
        run.hosts.set({.unreachable = true});
        QCOMPARE(run.result(), "failed, inconclusive");
        VERIFY_HAS(errorOf(*run.outcome), "could not be read back");
        QVERIFY(!run.model.faults[0].healed && !run.hosts.brokenSince(1));
    }

    void brokerThatStaysDownFailsTheRun() {
        FakeRun run;
        run.cluster->brokersStayDown = true;
        run.start(killLeader + ", {await: recovered, within: 3s}");
        QCOMPARE(run.result(), "failed, fail");
        VERIFY_HAS(errorOf(*run.outcome), "did not recover within 3 s. Waiting for node 1 to answer.");
    }

    void awaitThatTimesOutEndsTheRun() {
        FakeRun run;
        run.start("{fault: kill, target: 'leader:0'}, {await: failover, within: 1s}");
        QCOMPARE(run.result(), "failed, inconclusive");
        QCOMPARE(run.model.end->detail, "Step 2 timed out after 1 s.");
        QVERIFY(run.leftNothing());
    }

    void guidedFaultHoldsUntilNextAndNeverLess_data() {
        QTest::addColumn<int>("nextAfter");
        QTest::addColumn<int>("held");
        QTest::newRow("late") << 20 << 20;
        QTest::newRow("early") << 1 << 5;
    }

    void guidedFaultHoldsUntilNextAndNeverLess() {
        QFETCH(const int, nextAfter);
        QFETCH(const int, held);
        FakeRun run;
        run.start(killLeader, {}, {.assumeYes = true, .guided = true});
        QVERIFY(run.reaches(0, StepState::Waiting));
        run.runner->next();
        QVERIFY(run.reaches(0, StepState::Holding));
        run.clock.pass(1s * nextAfter);
        run.runner->next();
        QCOMPARE(run.result(), "completed, pass");
        QCOMPARE(qRound(toSeconds(*run.model.faults[0].undoing - *run.model.faults[0].applied)), held);
    }

    void skippedFaultIsHealedAndTheRunCannotPass() {
        FakeRun run;
        run.start(killForLong + ", {wait: 30s}");
        QVERIFY(run.faultHolds());
        run.runner->skip();
        QCOMPARE(run.result(), "completed, inconclusive");
        QVERIFY(run.model.steps[0].state == StepState::Skipped &&
                run.model.faults[0].recovered.value() < run.model.steps[1].ended);
    }

    void manualRunFinishesByHealing() {
        FakeRun run;
        Drill drill = manualDrill(10, "all", 1);
        drill.workload.consumers.clear();
        run.start(drill, {});
        QVERIFY(run.until([&model = run.model] { return model.now > 1s; }));
        run.runner->propose({"pause", {{Target::Kind::Leader}}});
        QVERIFY(run.proposes());
        run.runner->decide(run.proposal->id, Consent());
        QVERIFY(run.faultHolds());
        run.runner->finish();
        QCOMPARE(run.result(), "completed, pass");
        QVERIFY(run.problems.isEmpty() && run.leftNothing());
    }

    void unknownTimeoutsMakeASilentControllersPredictionIncomplete() {
        const auto doubted = [](const QString& kind, bool timeoutsKnown) {
            FakeRun run;
            run.cluster->knowsTimeouts = timeoutsKnown;
            run.start(fill("{fault: %1, target: controller}", kind), "allow: [quorum-loss]", {});
            return run.proposes() && run.proposal->impact.unknowns.contains(Impact::Unknown::Timeouts);
        };
        QVERIFY(doubted("pause", false));
        QVERIFY(!doubted("pause", true) && !doubted("kill", false));
    }
};

BD_SUITE(RunnerTest);
#include "runner_test.moc"
