#include "core/analysis/checks.h"
#include "core/analysis/traffic_series.h"
#include "core/report/json_report.h"
#include "core/report/lanes.h"
#include "core/report/situation.h"
#include "core/report/story.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace bd;
using namespace bd::test;

namespace {

const Expectation noLoss{"p", "lost"};
const Expectation shortGap{"p", "write_gap", "<", 5'000'000};

QString verdictOf(const History& history) {
    return verdictCode(overallVerdict(runChecks(history.model)));
}

QString storyOf(const History& history) {
    QString text;
    for (const StoryLine& line : tellStory(history.model))
        text += line.text + '\n';
    return text;
}

/// The leader is killed at 2 s and replaced at 11 s; writes stop from 2 s to 11.5 s.
History failover(const QList<Expectation>& expectations = {}) {
    History history(expectations);
    history.acks(0, 2).fault(2, "kill", 1).roles(11, withoutBroker(healthyRoles(1), 1)).acks(11.5, 20);
    return history;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void electionGapAndWriteGapDiffer() {
        const QJsonObject json = runJson(failover().heal(20, "kill").finish(20).model);
        const QJsonValue election = json["elections"][0];
        QCOMPARE(election["role"], "leader");
        QCOMPARE(election["from"], 1);
        QCOMPARE(election["to"], 2);
        QCOMPARE(election["gap_ms"], 9000);
        QCOMPARE(json["producers"][0]["write_gap_ms"], 9500);
        QCOMPARE(json["verdict"], "pass");
    }

    void lanesLabelBothGaps() {
        const std::vector<Lane> lanes = buildLanes(failover().model, 0, {0});
        QCOMPARE(lanes[1].segments[1].label, "election gap 9 s");
        QCOMPARE(lanes[1].segments[1].span, (Interval{2s, 11s}));
        QCOMPARE(lanes[2].segments[1].label, "write gap 9.5 s");
    }

    void preferredReturnIsNotBlamed() {
        const History history = failover().heal(20, "kill").roles(25, healthyRoles(1));
        const QJsonObject json = runJson(history.model);
        QCOMPARE(json["elections"].toArray().size(), 1);
        QCOMPARE(json["other_moves"][0]["preferred"], true);
        VERIFY_HAS(storyOf(history), "the preferred leader");
    }

    void electionAfterAQuickRestartStillCounts() {
        History history;
        history.fault(2, "kill", 1).stage(3, "kill", FaultStage::Healed).roles(11, withoutBroker(healthyRoles(1), 1));
        QCOMPARE(findElections(history.model).at(0).gap, 9s);
    }

    void electionJustAfterAnApparentRecoveryStillCounts() {
        History history;
        history.fault(2, "isolate", 1).heal(9, "isolate").roles(11, withoutBroker(healthyRoles(1), 1));
        QCOMPARE(findElections(history.model).at(0).gap, 9s);
    }

    void preferredReturnDuringAnotherFaultIsNotBlamed() {
        const History history = failover().heal(20, "kill").fault(30, "block-port", 2).roles(40, healthyRoles(1));
        QCOMPARE(findElections(history.model).at(1).cause, Election::Cause::Preferred);
    }

    void leaderlessMomentIsOneElection() {
        RoleSnapshot leaderless = healthyRoles(1);
        leaderless.topics[0].partitions[0].leader = noNode;
        History history;
        history.fault(2, "kill", 1).roles(10, leaderless).silence(10.5);
        QCOMPARE(findElections(history.model).at(0).to, noNode);
        history.roles(11, withoutBroker(healthyRoles(1), 1));
        QCOMPARE(findElections(history.model).size(), 1);
        QCOMPARE(findElections(history.model).at(0).gap, 9s);
    }

    void gapOfAnElectionInTheDarkIsUnknown() {
        RoleSnapshot dark = healthyRoles(1);
        dark.observed = false;
        History history;
        history.fault(2, "kill", 1).roles(3, dark).roles(30, withoutBroker(healthyRoles(1), 1));
        QVERIFY(!findElections(history.model).at(0).gap);
        QCOMPARE(history.model.unobserved(), (std::vector<Interval>{{3s, 30s}}));

        RoleSnapshot hearsay = healthyRoles(1);
        hearsay.controller = 101;
        hearsay.controllerHeard = false;
        QVERIFY(!findElections(History().fault(2, "isolate", 100).roles(27, hearsay).model).at(0).gap);
    }

    void saysWhenThereWasNoElection() {
        History history;
        history.acks(0, 2).fault(2, "block-port", 1).silence(8);
        VERIFY_HAS(describeSituation(history.model, 8s).text, "There has been no election");
        history.heal(9, "block-port").acks(9, 10);
        VERIFY_HAS(storyOf(history), "There was no election");
        QVERIFY(!storyOf(failover().heal(20, "kill")).contains("no election"));
    }

    void gapThatNeverClosesIsALowerBound() {
        History brief({shortGap});
        brief.acks(0, 2).silence(5).finish(5);
        QCOMPARE(brief.model.widestGap(brief.model.producers[0]), (Gap{0, {2s, 5s}, true}));
        QCOMPARE(verdictOf(brief), "inconclusive");
        QCOMPARE(verdictOf(History({shortGap}).acks(0, 2).silence(9).finish(9)), "fail");
    }

    void verdicts() {
        const auto sound = [] { return History({noLoss}).acks(0, 2); };
        QCOMPARE(verdictOf(sound().finish(2)), "pass");
        QCOMPARE(verdictOf(sound().finish(2, {.lost = 1})), "fail");
        QCOMPARE(verdictOf(failover({shortGap}).heal(20, "kill").finish(20)), "fail");
        QCOMPARE(verdictOf(sound().fault(1, "kill", 1).stage(2, "kill", FaultStage::UndoFailed).finish(2)), "fail");
        QCOMPARE(verdictOf(sound()
                               .fault(1, "kill", 1)
                               .stage(2, "kill", FaultStage::Healed)
                               .stage(2, "kill", FaultStage::NotRecovered)
                               .finish(2)),
                 "fail");
        // Fail outranks inconclusive.
        QCOMPARE(verdictOf(sound().finish(2, {.lost = 1}, Ending::Cancelled)), "fail");
    }

    void missingEvidenceIsNeverAPass() {
        const auto sound = [] { return History({noLoss}).acks(0, 2); };
        QCOMPARE(verdictOf(sound()), "inconclusive");
        QCOMPARE(verdictOf(sound().finish(2, {}, Ending::Cancelled)), "inconclusive");
        QCOMPARE(verdictOf(sound().fault(1, "kill", 1, false).heal(2, "kill").finish(2)), "inconclusive");
        QCOMPARE(verdictOf(sound().fault(1, "kill", 1).finish(2)), "inconclusive");
        QCOMPARE(verdictOf(sound().add(2, Reconciled{}).add(2, RunEnded{})), "inconclusive");
        QCOMPARE(verdictOf(sound().finish(2, {.expired = 3})), "inconclusive");
        QCOMPARE(verdictOf(History({noLoss}).finish(2)), "inconclusive");
        QVERIFY(runJson(sound().model)["producers"][0]["lost"].isNull());
    }

    void frozenConsoleDoesNotBlameTheCluster() {
        QCOMPARE(verdictOf(History({shortGap}).acks(0, 2).add(12, ConsoleStalled{2s}).acks(12, 13).finish(13)),
                 "inconclusive");
    }

    void runCutShortCannotFailWhatItNeverReached() {
        const Expectation someRejected{"p", "rejected", ">", 0};
        QCOMPARE(verdictOf(History({someRejected}).acks(0, 2).finish(2)), "fail");
        QCOMPARE(verdictOf(History({someRejected}).acks(0, 2).finish(2, {}, Ending::Refused)), "inconclusive");
    }

    void histogramsMergeAndKeepTheMaximum() {
        LatencyHistogram fast;
        LatencyHistogram slow;
        for (int i = 0; i < 99; ++i)
            fast.add(3ms);
        slow.add(9'123'456us);
        fast.merge(slow);
        QVERIFY(std::chrono::abs(fast.percentile(0.5) - 3ms) < 30us);
        QVERIFY(fast.percentile(0.99) < 4ms);
        QCOMPARE(fast.max, 9'123'456us);
    }

    void reducingKeepsThePeakAtTheTimeItWasDue() {
        History history;
        history.acks(0.1, 100);
        history.model.apply(summarize(
            SendBatch{0, 100s, 2000, {{.scheduled = 40s, .finished = 100s, .outcome = Outcome::Acknowledged}}}));
        const auto columns = reduceTraffic(history.model.producers[0], {0s, 100s}, 20);
        QVERIFY(columns.size() <= 21);
        const TrafficColumn peak = std::ranges::max(columns, {}, &TrafficColumn::max);
        QCOMPARE(peak.max, 60s);
        QVERIFY(peak.span.from <= 40s && 40s < peak.span.to && peak.median < 6ms);
    }
};

BD_SUITE(AnalysisTest);
#include "analysis_test.moc"
