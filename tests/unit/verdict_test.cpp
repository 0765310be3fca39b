#include "core/analysis/expectations.h"
#include "core/analysis/measurement.h"
#include "core/analysis/phases.h"
#include "core/analysis/probe_checks.h"
#include "core/analysis/step_figures.h"
#include "core/drill/drill.h"
#include "core/net/tcp.h"
#include "core/report/exchange_formats.h"
#include "core/report/findings.h"
#include "core/report/json_report.h"
#include "tests/support/history.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

namespace {

/// Something that any sound run meets, and that has nothing to do with loss.
const Expectation unrelated{"p", "rejected"};

/// The verdict, and the ids of the checks that did not pass.
QString judged(const History& history) {
    const QList<Check> checks = runChecks(history.model);
    QStringList words{verdictCode(overallVerdict(checks))};
    for (const Check& check : checks) {
        if (check.verdict != Verdict::Pass)
            words << check.id;
    }
    return words.join(' ');
}

void addConsumer(RunStarted& start) {
    start.workload.consumers << ConsumerSpec{"c", "g"};
}

void addGroupWatch(RunStarted& start) {
    start.workload.watches << WatchSpec{"g", "g"};
}

History& reading(History& history, int from, int to) {
    for (int tenth = 10 * from; tenth <= 10 * to; ++tenth)
        history.model.apply(summarize(ReadBatch{0, tenth * 100ms, {{0, tenth * 100ms}}}));
    return history;
}

} // namespace

/// Each way in which a run could pass without having shown anything, or fail without cause.
class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void eachCheckStandsInTheWayOfAPass() {
        const auto sound = [] { return History({unrelated}).acks(0, 4); };
        const auto underFault = [&] { return sound().fault(1, "kill", 1); };
        QCOMPARE(judged(underFault().heal(2, "kill").finish(4)), "pass");
        QCOMPARE(judged(History().acks(0, 4).finish(4, {}, Ending::Failed)), "inconclusive p.lost completed");
        QCOMPARE(judged(History().acks(0, 4).fault(1, "kill", 1, false).heal(2, "kill").finish(4)),
                 "inconclusive p.lost faults-verified");
        QCOMPARE(judged(underFault().finish(4)), "inconclusive faults-healed recovered");
        QCOMPARE(judged(underFault().stage(2, "kill", FaultStage::UndoFailed).finish(4)),
                 "fail faults-healed recovered");
        QCOMPARE(judged(underFault().heal(2, "kill").stage(3, "kill", FaultStage::NotRecovered).finish(4)),
                 "fail recovered");
        QCOMPARE(judged(sound().add(4, Reconciled{}).add(4, RunEnded{})), "inconclusive p.lost log-read");
        QCOMPARE(judged(History().acks(0, 4).add(3, Intervened{}).finish(4)), "inconclusive p.lost steps-followed");
        QCOMPARE(judged(sound().add(3, ConsoleStalled{1s}).finish(4)), "inconclusive console-ran");
        QCOMPARE(judged(sound().add(3, ProbeFellBehind{0, 1s}).finish(4)), "inconclusive probe-kept-up");
        QCOMPARE(judged(sound().add(3, StopRuleFired{}).finish(4)), "fail stop-rules");
        History unanswered = sound();
        unanswered.model.apply(summarize(SendBatch{0, 4s, 50}));
        QCOMPARE(judged(unanswered.finish(4)), "inconclusive sends-accounted");
    }

    void onlyACompletedRunOnAnIntactFilePasses() {
        const auto sound = [] { return History().acks(0, 4); };
        for (const Ending ending : {Ending::Cancelled, Ending::Refused, Ending::Failed, Ending::Stopped})
            QCOMPARE(judged(sound().finish(4, {}, ending)), "inconclusive p.lost completed");
        QCOMPARE(judged(sound().add(4, Reconciled{.complete = true, .producers = {{}}})),
                 "inconclusive p.lost completed");
        History damaged = sound().finish(4);
        damaged.model.damage << "event 3";
        QCOMPARE(judged(damaged), "inconclusive file-intact p.lost");
    }

    void nothingIsShownByWhatDidNotHappen() {
        const auto verdictOf = [](const History& history, const Expectation& expectation) {
            return checkExpectation(history.model, expectation).verdict;
        };
        QCOMPARE(verdictOf(History().silence(4).finish(4), {"p", "lost"}), Verdict::Inconclusive);
        // Both figures could have grown, had the run gone on.
        const Expectation ahead{.probe = "p", .field = "acked", .comparison = ">", .other = "p.rejected"};
        QCOMPARE(verdictOf(History().acks(0, 4).finish(4), ahead), Verdict::Pass);
        QCOMPARE(verdictOf(History().acks(0, 4).finish(4, {}, Ending::Cancelled), ahead), Verdict::Inconclusive);

        History unsent = History().acks(0, 4).finish(4);
        unsent.model.producers[0].errors[probeFullError] = 3;
        QCOMPARE(judged(unsent), "inconclusive probe-kept-up");
    }

    void businessStateThatNobodyReadIsNoPass() {
        const auto after = [](const QString& kind) {
            History history;
            history.with([&](RunStarted& start) { start.script.steps << StepText{.kind = kind}; }).acks(0, 4);
            return history.add(1, StepChanged{0, StepState::Running}).add(2, StepChanged{0, StepState::Done});
        };
        QCOMPARE(judged(after("reconcile").finish(4)), "inconclusive step-1");
        QCOMPARE(judged(after("send").add(2, Observed{.step = 0}).finish(4)), "inconclusive business-state");
    }

    void lossIsJudgedWhateverTheDrillExpects() {
        const auto losing = [](const QList<Expectation>& expectations,
                               const std::function<void(ProducerSpec&)>& change) {
            History history(expectations);
            return history.with([&](RunStarted& start) { change(start.workload.producers[0]); })
                .acks(0, 2)
                .finish(2, {.stored = 18, .lost = 3});
        };
        const auto asIs = [](ProducerSpec&) {};
        QCOMPARE(judged(losing({unrelated}, asIs)), "fail p.lost");
        QCOMPARE(judged(losing({unrelated}, [](ProducerSpec& p) { p.asApplication = true; })), "fail p.lost");
        QCOMPARE(judged(losing({unrelated},
                               [](ProducerSpec& p) {
                                   p.kind = "http";
                                   p.request = {.url = "http://h", .topic = "t"};
                               })),
                 "fail p.lost");
        QCOMPARE(judged(losing({unrelated}, [](ProducerSpec& p) { p.acks = "1"; })), "pass");
        const History foreseen = losing({{"p", "lost", ">", 0}}, asIs);
        QCOMPARE(judged(foreseen), "pass");

        QVERIFY(topicsAreEvidence(losing({unrelated}, asIs).model));
        QVERIFY(topicsAreEvidence(History().acks(0, 2).add(2, Reconciled{}).model));
        QVERIFY(!topicsAreEvidence(foreseen.model) && !topicsAreEvidence(History().acks(0, 2).finish(2).model));
    }

    void faultMustHoldAsTheDrillSays() {
        using enum UndoReason;
        const auto ended = [](const QString& kind, UndoReason reason) {
            return judged(History().acks(0, 3).fault(1, kind, 1).heal(2, kind, reason).finish(3));
        };
        for (const QString kind : {"kill", "stop", "isolate", "aws-fis"}) {
            for (const UndoReason reason : {Asked, Deadline})
                QCOMPARE(ended(kind, reason), "pass");
            for (const UndoReason reason : {Outside, EndedEarly, Lease, Failure, None})
                QCOMPARE(ended(kind, reason), "inconclusive p.lost faults-verified");
        }
    }

    void supervisorMustRestartTheBrokerThatIsLeftToIt() {
        const auto ended = [](UndoReason reason) {
            History history = History().acks(0, 3).fault(1, "kill", 1).heal(2, "kill", reason).finish(3);
            history.model.faults[0].plan.options["restart"] = "supervisor";
            return judged(history);
        };
        QCOMPARE(ended(UndoReason::Restarted), "pass");
        QCOMPARE(ended(UndoReason::Deadline), "fail supervisor-restarted");
        QCOMPARE(ended(UndoReason::Asked), "inconclusive supervisor-restarted");
    }

    void probeThatNeverWorkedIsNoPass() {
        History twoPartitions({unrelated});
        twoPartitions.with([](RunStarted& start) { start.workload.topic.partitions = 2; }).acks(0, 9).finish(9);
        QCOMPARE(judged(twoPartitions), "inconclusive baseline gaps-closed");
        VERIFY_HAS(baselineProblem(twoPartitions.model, 9s), "p had no write acknowledged on partition 1");

        History deaf({unrelated});
        QCOMPARE(judged(deaf.with(addConsumer).acks(0, 9).finish(9)), "inconclusive baseline gaps-closed");
        History meant({{"c", "read"}});
        QCOMPARE(judged(meant.with(addConsumer).acks(0, 9).finish(9)), "pass");

        // It worked only once the fault was in place.
        History late({unrelated});
        reading(late.with(addConsumer).acks(0, 9).fault(1, "kill", 1).heal(3, "kill"), 2, 9);
        QCOMPARE(judged(late.finish(9)), "inconclusive baseline");
    }

    void gapThatIsStillOpenIsNoPassUnlessExpected() {
        const auto stalled = [](const Expectation& expectation) {
            return judged(History({expectation}).acks(0, 2).silence(9).finish(9));
        };
        QCOMPARE(stalled(unrelated), "inconclusive gaps-closed");
        QCOMPARE(stalled({"p", "write_gap", ">", 5'000'000}), "inconclusive gaps-closed");
        const QByteArray text = "version: 1\nproducers: [{name: p}]\nsteps: [{wait: 1s}]\nexpect:\n  p.write_gap_open:";
        VERIFY_HAS(errorOf(parseDrill(text, "d")), "needs a value");
        const auto drill = parseDrill(text + " true", "d");
        VERIFY_OK(drill);
        const Expectation staysOpen = drill->workload.expectations.first();
        QCOMPARE(stalled(staysOpen), "pass");
        QCOMPARE(judged(History({staysOpen}).acks(0, 9).finish(9)), "fail p.write_gap_open");
        History stuck({unrelated});
        reading(stuck.with(addConsumer).acks(0, 9), 0, 2);
        QCOMPARE(judged(stuck.finish(9)), "inconclusive gaps-closed");

        History behind({unrelated});
        behind.with(addGroupWatch).acks(0, 9).add(0, WatchSeen{0, true, "Stable", 1, 10, 0}).fault(1, "kill", 1);
        behind.add(2, WatchSeen{0, true, "Stable", 1, 10, 500}).heal(3, "kill");
        QCOMPARE(judged(behind.finish(9)), "inconclusive gaps-closed");
    }

    void groupThatDiedWithNothingToReadHasNotCaughtUp() {
        const auto look = [](qint64 position, qint64 lag) { return WatchSeen{0, true, "Stable", 1, position, lag}; };
        const auto healed = [&](const Expectation& expectation = unrelated) {
            History history({expectation});
            history.with(addGroupWatch).acks(0, 30).add(0, look(10, 0));
            return history.fault(1, "kill", 1).heal(3, "kill");
        };
        QCOMPARE(judged(healed().finish(30)), "pass");
        QCOMPARE(judged(healed().add(28, look(10, 90)).finish(30)), "inconclusive gaps-closed");
        QCOMPARE(judged(healed({"g", "caught_up"}).add(28, look(10, 90)).finish(30)), "pass");
        QCOMPARE(judged(healed().add(4, WatchSeen{}).finish(30)), "inconclusive gaps-closed");
        // After one more commit: a pause between two, or the end of it.
        QCOMPARE(judged(healed().add(26, look(50, 9)).finish(30)), "pass");
        QCOMPARE(judged(healed().add(6, look(50, 9)).finish(30)), "inconclusive gaps-closed");

        History unseenBefore({unrelated});
        unseenBefore.with(addGroupWatch).acks(0, 9).fault(1, "kill", 1).heal(3, "kill").add(4, look(10, 0));
        QCOMPARE(judged(unseenBefore.finish(9)), "inconclusive gaps-closed");
    }

    void membersMayHaveLeftWhileTheGroupGaveNoAnswer() {
        const auto fewest = [](double answersAgain, int members) {
            History history;
            history.with(addGroupWatch).add(0, WatchSeen{0, true, "Stable", 2}).add(1, WatchSeen{});
            return measure(history.add(answersAgain, WatchSeen{0, true, "Stable", members}).model, "g", "members")
                .value();
        };
        QCOMPARE(fewest(2, 2), 2);
        QCOMPARE(fewest(60, 2), std::nullopt);
        QCOMPARE(fewest(60, 0), 0);
    }

    void baselineEndsBeforeWhatTheFaultCaught() {
        History history;
        history.acks(0.1, 4.6).fault(5, "kill", 1);
        history.model.apply(summarize(SendBatch{0, 8200ms, 47, {{46, 0, 4700ms, 8200ms, Outcome::Acknowledged}}}));
        const auto phases = phasesOf(history.acks(8.3, 9).heal(9, "kill").finish(9).model, 0);
        QCOMPARE(phases[0].latency.max, 5ms);
        QCOMPARE(phases[1].latency.max, 3500ms);
    }

    void everyReaderGetsTheSameFigure() {
        History frozen({{"p", "write_gap", "<", 5'000'000}});
        const RunModel run = frozen.acks(0, 2).add(12, ConsoleStalled{2s}).acks(12, 13).finish(13).model;
        QCOMPARE(runChecks(run).first().observed, "not measured");
        const QJsonValue json = runJson(run);
        QVERIFY(json["producers"][0]["write_gap_ms"].isNull() && json["headline"]["write_gap_ms"].isNull());
        QCOMPARE(json["producers"][0]["inexact"]["write_gap_ms"]["is"], "unknown");
        VERIFY_HAS(csvReport({&run}), "\"p\",\"write_gap_ms\",\r\n");
        QCOMPARE(headlineFigures(run)[1].value, "?");
        QCOMPARE(gapsTable(run).rows[0][1].text, "not measured");
        QVERIFY(!whatItCost(run).first().text.contains("stood still"));

        const RunModel expired = History().acks(0, 2).finish(2, {.lost = 2, .expired = 3}).model;
        QCOMPARE(runJson(expired)["producers"][0]["inexact"]["lost"]["is"], "at-least");
        QCOMPARE(headlineFigures(expired)[3].value, "≥ 2");
    }

    void briefStallOfTheConsoleLeavesStopRulesOn() {
        const Expectation rule{"p", "write_gap", ">", 10'000'000};
        History history;
        history.acks(0, 2).add(4.6, ConsoleStalled{3s});
        QCOMPARE(crossing(history.silence(12).model, rule), std::nullopt);
        QVERIFY(crossing(history.silence(15).model, rule));
        QCOMPARE(crossing(History().acks(0, 2).add(30, ConsoleStalled{2s}).silence(30).model, rule), std::nullopt);
    }

    void missingStepFigureIsNotZero() {
        const auto figure = [](const QString& kind, const std::optional<Observed>& found, const QString& field) {
            History history;
            history.with([&](RunStarted& start) { start.script.steps << StepText{kind, {}, "s"}; }).acks(0, 4);
            history.add(1, StepChanged{0, StepState::Running}).add(3, StepChanged{0, StepState::Done});
            return measure((found ? history.add(3, *found) : history).model, "s", field).value();
        };
        const Observed refusal{.figures = {{"refused", 1}}};
        QCOMPARE(figure("execute", refusal, "skips"), std::nullopt);
        QCOMPARE(figure("execute", Observed{.figures = {{"moved", 1}}}, "refused"), 0);
        QCOMPARE(figure("rebuild", Observed{.figures = {{"read", 9}}}, "cleaned"), std::nullopt);
        QCOMPARE(figure("reconcile", Observed{.figures = {{"events", 9}}}, "lost"), 0);
        QCOMPARE(figure("send", std::nullopt, "rejected"), std::nullopt);
        QCOMPARE(figure("wait", std::nullopt, "read"), std::nullopt); // the run has no consumer
        QCOMPARE(figure("wait", std::nullopt, "rejected"), 0);
    }

    void groupWhoseTopicIsOutIsIdle() {
        const Expectation lively{"g", "idle", "<", 5'000'000};
        History history;
        history.with(addGroupWatch).acks(0, 40).add(0, WatchSeen{0, true, "Stable", 1, 10, 0});
        QCOMPARE(checkExpectation(History(history).finish(40).model, lively).verdict, Verdict::Inconclusive);
        history.add(1, WatchSeen{0, true, "Stable", 1, 20, 0}).add(2, WatchSeen{0, true, "Stable", 1, 20, 0, true});
        QVERIFY(crossing(history.model, {"g", "idle", ">", 5'000'000}));
        history.add(32, WatchSeen{0, true, "Stable", 1, 20, 0}).finish(40);
        QCOMPARE(checkExpectation(history.model, lively).verdict, Verdict::Fail);
        QCOMPARE(measure(history.model, "g", "idle").value(), 30'000'000);
    }

    void whatCannotBeReadIsNotLostAndNoPass() {
        const auto evidenceOn = [](History history, const LedgerCounts& counts) {
            return checkOf(runJson(history.acks(0, 2).finish(2, counts).model)["checks"], "p.lost");
        };
        const auto hidden = [&](ReadObstacle obstacle) {
            return evidenceOn(History(), {.unreadable = 7, .obstacle = obstacle});
        };
        VERIFY_HAS(hidden(ReadObstacle::OpenTransaction),
                   "inconclusive: Measured at least 0. 7 records lie behind a transaction");
        VERIFY_HAS(hidden(ReadObstacle::Compaction), "the topic is compacted");
        VERIFY_HAS(
            evidenceOn(History().add(1, TopicChanged{{{"cleanup.policy", "compact"}}}), {.lost = 7, .missing = 7}),
            "inconclusive: 7 records were not found, but the topic is compacted");
        History read;
        read.with([](RunStarted& start) { start.script.steps = {{.kind = "read", .name = "log"}}; })
            .add(1, StepChanged{0, StepState::Running})
            .add(2, Observed{.figures = {{"absent", 0}, {"unreadable", 7}}})
            .add(2, StepChanged{0, StepState::Done});
        const Figure absent = measure(read.model, "log", "absent");
        QVERIFY(absent.isLowerBound());
        VERIFY_HAS(absent.reason(), "high watermark");
    }
};

BD_SUITE(VerdictTest);
#include "verdict_test.moc"
