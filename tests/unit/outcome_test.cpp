#include "core/analysis/advice.h"
#include "core/analysis/expectations.h"
#include "core/analysis/phases.h"
#include "core/analysis/watch_summary.h"
#include "core/drill/drill.h"
#include "core/report/comparison.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

/// Killed at 5 s, fenced at 14 s, a new leader at 15 s, writes again at `resumed`, healed at 20 s.
RunModel crashResumingAt(double resumed) {
    RoleSnapshot leaderless = withoutBroker(healthyRoles(1), 1);
    leaderless.topics[0].partitions[0].leader = noNode;
    History history;
    history.acks(0.1, 5).fault(5, "kill", 1).roles(14, leaderless).roles(15, withoutBroker(healthyRoles(1), 1));
    return history.acks(resumed, 30).heal(20, "kill").finish(30).model;
}

} // namespace

/// Phases, advice, watches and stop rules, on hand-written histories.
class OutcomeTest : public QObject {
    Q_OBJECT

private slots:
    void phasesAndTheOutagesParts() {
        const RunModel run = crashResumingAt(15.5);
        const auto phases = phasesOf(run, 0);
        QCOMPARE(phases.size(), 3);
        QCOMPARE(phases[0].length + phases[1].length + phases[2].length, 30s);
        QVERIFY(qRound(phases[0].perSecond()) == 10 && qRound(phases[1].perSecond()) == 3 &&
                qRound(phases[2].perSecond()) == 10);
        const Outage outage = findOutages(run).at(0);
        QCOMPARE(outage.detection, 9s);
        QCOMPARE(outage.election, 1s);
        QCOMPARE(outage.client, 500ms);
    }

    void adviceRestsOnTheWorstFailoverAndNotOnAFaultsLength() {
        const RunModel quick = crashResumingAt(15.5);
        const RunModel slow = crashResumingAt(17);
        const RunModel grey =
            History().acks(0.1, 5).fault(5, "block-port", 1).heal(60, "block-port").acks(61, 62).finish(62).model;
        const Advice advice = adviseTimeouts({&quick, &slow, &grey});
        QVERIFY(advice.runs == 2 && advice.unbounded == 1);
        QCOMPARE(advice.gap, 12s);
        QCOMPARE(advice.deliveryTimeout, 29s); // 2 × 12 + 5
        QCOMPARE(advice.httpTimeout, 30s);
        QCOMPARE(advice.records, 290);
        QCOMPARE(adviseTimeouts({&grey}).runs, 0);
        QVERIFY(!findOutages(grey).at(0).detection);

        const RunModel middling = crashResumingAt(16);
        const QJsonValue spread = runsJson({&slow, &quick, &middling})["repeats"][1];
        QVERIFY(spread["figure"] == "write_gap_ms" && spread["median"] == 11'000 && spread["worst"] == 12'000);
    }

    void stallThatNeverEndedOrThatAnotherUndoEndedGivesNoAdvice() {
        const RunModel torn = History().acks(0.1, 5).fault(5, "kill", 1).silence(12).model;
        QVERIFY(adviseTimeouts({&torn}).runs == 0 && adviseTimeouts({&torn}).unbounded == 0);
        History history;
        history.fault(1, "stop", 2).acks(0.1, 5).fault(5, "kill", 1).heal(8, "stop");
        history.roles(15, withoutBroker(healthyRoles(1), 1)).acks(15.5, 30).heal(20, "kill").finish(30);
        QCOMPARE(adviseTimeouts({&history.model}).runs, 0);
    }

    void probesOwnLimitsAreNotTheApplicationsFault() {
        History history;
        RunStarted start = history.model.start;
        start.workload.producers[0].kind = "http";
        start.workload.producers[0].request = {.url = "http://h", .topic = "orders"};
        history.add(0, start).acks(0.1, 2);
        history.model.apply(
            summarize(SendBatch{0, 2s, 21, {Send{.outcome = Outcome::Rejected, .error = probeFullError}}}));
        history.finish(2, {.lost = 20});
        QCOMPARE(checkExpectation(history.model, {"p", "rejected"}).verdict, Verdict::Inconclusive);
        VERIFY_HAS(checkExpectation(history.model, {"p", "lost"}).evidence, "No request's id");
        QCOMPARE(overallVerdict(runChecks(history.model)), Verdict::Inconclusive);
    }

    void groupStandsStillAndCatchesUp() {
        History history;
        RunStarted start = history.model.start;
        start.workload.watches << WatchSpec{"g", "g"};
        const auto look = [&](double second, qint64 position, qint64 lag) {
            history.add(second, WatchSeen{0, true, "Stable", 2, position, lag});
        };
        history.add(0, start);
        look(0, 10, 0); // nothing to read is no standstill
        look(30, 20, 4);
        history.fault(31, "kill", 1);
        look(32, 30, 50);
        history.add(35, WatchSeen{});
        history.silence(39);
        QCOMPARE(crossing(history.model, {"g", "idle", ">", Duration(6s).count()}), Duration(7s).count());
        look(40, 30, 300);
        history.heal(41, "kill");
        look(44, 200, 200);
        QVERIFY(!summarizeWatch(history.model, 0).caughtUp);
        look(47, 450, 3);
        const WatchSummary summary = summarizeWatch(history.finish(48).model, 0);
        QCOMPARE(summary.idle, 12s);
        QCOMPARE(summary.catchUp, 6s);
        QCOMPARE(summary.unanswered, 5s);
        QCOMPARE(checkExpectation(history.model, {"g", "lag", "<", 100}).verdict, Verdict::Fail);
        // It had committed nothing while it gave no answer, so its lag was highest at the first answer after that.
        QCOMPARE(checkExpectation(history.model, {"g", "lag", "<", 301}).verdict, Verdict::Pass);
    }

    void groupThatCommitsAllThereWasHasCaughtUp() {
        History history;
        RunStarted start = history.model.start;
        start.workload.watches << WatchSpec{"g", "g"};
        history.add(0, start).add(0, WatchSeen{0, true, "Stable", 1, 10, 0}).fault(1, "kill", 1).heal(5, "kill");
        history.add(2, WatchSeen{0, true, "Stable", 1, 10, 40}).add(6, WatchSeen{0, true, "Stable", 1, 45, 15});
        QVERIFY(!summarizeWatch(history.model, 0).caughtUp);
        history.add(7, WatchSeen{0, true, "Stable", 1, 64, 6});
        QCOMPARE(summarizeWatch(history.model, 0).catchUp, 2s);
        QVERIFY(summarizeWatch(history.model, 0).caughtUp);
    }

    void errorRateCrossesItsLimit() {
        const auto drill =
            parseDrill("version: 1\nproducers: [{name: p}]\nsteps: [{wait: 1s}]\nstop: {p.error_rate: '> 20 %'}", "d");
        VERIFY_OK(drill);
        History history;
        history.acks(0.1, 20);
        const auto fail = [&](int count) {
            history.model.apply(summarize(SendBatch{
                0, 20s, 300, std::vector(count, Send{.outcome = Outcome::Rejected, .error = "NOT_ENOUGH_REPLICAS"})}));
            return crossing(history.model, drill->workload.stopRules.first());
        };
        QCOMPARE(fail(10), std::nullopt); // beside 50 acknowledgements in those five seconds
        QCOMPARE(fail(40), 50);
    }

    void mistakesAreNamed() {
        const auto errorIn = [](const QByteArray& lines) {
            return QString(errorOf(parseDrill("version: 1\nsteps: [{wait: 1s}]\n" + lines, "d")));
        };
        QCOMPARE(errorIn("requests: {name: r, url: 'http://h/{id}'}"), "");
        VERIFY_HAS(errorIn("requests: {name: r, url: 'h:8080/x'}"), "not an HTTP address");
        VERIFY_HAS(errorIn("watch: {group: g, topic: t}"), "either");
        VERIFY_HAS(errorIn("watch: {group: g}\nstop: {g.lag: 100}"), "Write the limit with >");
        VERIFY_HAS(errorIn("watch: {group: g}\nstop: {probe.lost: '> 0'}"), "not known while the run goes on");
        VERIFY_HAS(errorIn("watch: {group: g}\nstop: {probe.error_rate: '> 0.2'}"), "whole percentage");
    }
};

BD_SUITE(OutcomeTest);
#include "outcome_test.moc"
