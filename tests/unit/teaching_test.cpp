#include "core/analysis/expectations.h"
#include "core/analysis/log_strips.h"
#include "core/analysis/measurement.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/drill.h"
#include "core/drill/recordings.h"
#include "core/report/lesson.h"
#include "tests/support/history.h"
#include "tests/support/window_rig.h"
#include "ui/charts/log_strips_view.h"
#include "ui/lesson/presenter_view.h"
#include "ui/rolemap/flow_view.h"

#include <QDir>
#include <QLabel>
#include <QSlider>

#include <future>

using namespace bd;
using namespace bd::test;

namespace {

/// A leader is killed at 2 s and replaced at 5 s; the step "after" watches from 6 s to 8 s.
History namedFailover(const QList<Expectation>& expectations, std::optional<Event::Body> also = {}) {
    History history(expectations);
    RunStarted start = history.model.start;
    start.script = {
        .question = "?",
        .options = {"A.", "B."},
        .answer = 1,
        .steps = {{"fault", {{"fault", "kill"}, {"target", "leader:0"}}, "crash"}, {"wait", {{"wait", "2s"}}, "after"}},
        .explanation = {"It took {crash.election_gap}, {p.lost} lost."}};
    history.add(0, start).acks(0.1, 2).add(2, StepChanged{0, StepState::Running});
    history.add(2, FaultPlanned{.id = "f", .batch = "f", .kind = "kill", .node = 1, .name = "crash"});
    history.stage(2, "f", FaultStage::Applied)
        .stage(2, "f", FaultStage::Verified)
        .add(2, StepChanged{0, StepState::Done});
    history.roles(5, withoutBroker(healthyRoles(1), 1)).acks(5.5, 10);
    history.add(6, StepChanged{1, StepState::Running}).add(8, StepChanged{1, StepState::Done});
    if (also)
        history.add(8, *also);
    return history.heal(9, "f").finish(10);
}

Verdict verdictOn(const Expectation& expectation, const std::optional<Event::Body>& also = {}) {
    return checkExpectation(namedFailover({expectation}, also).model, expectation).verdict;
}

} // namespace

class TeachingTest : public QObject, WindowRig {
    Q_OBJECT

private slots:
    void cleanup() { closeWindow(); }

    void everyBuiltInDrillIsALesson() {
        QCOMPARE(builtInDrills().size(), QDir(":/drills").entryList({"*.yaml"}).size());
        for (const QString& name : builtInDrills()) {
            const auto drill = loadDrill(name);
            VERIFY_OK(drill);
            // A trial has its table in place of a question and an explanation.
            QVERIFY2(drill->length > 0s &&
                         (drill->trial || (drill->script.answer >= 0 && !drill->script.explanation.isEmpty())),
                     qUtf8Printable(name));
            // Each must fail, or be left open, on a run in which nothing happened.
            History idle(drill->workload.expectations);
            RunStarted start = idle.model.start;
            start.script = drill->script;
            QVERIFY2(overallVerdict(runChecks(idle.add(0, start).acks(0.1, 2).finish(2).model)) != Verdict::Pass,
                     qUtf8Printable(name));
        }
    }

    void stepsHaveFiguresThatCanFail() {
        const RunModel run = namedFailover({}).model;
        const QMap<QString, qint64> figures{{"crash.elections", 1},
                                            {"crash.election_gap", 3'000'000},
                                            {"crash.write_stall", 3'500'000},
                                            {"crash.controller_elections", 0},
                                            {"crash.isr", 2},
                                            {"after.write_stall", 0},
                                            {"after.acked", 19},
                                            {"after.leader_rank", 2},
                                            {"after.brokers", 2},
                                            {"after.offline", 0}};
        for (const auto& [name, value] : figures.asKeyValueRange()) {
            Expectation expectation{name.section('.', 0, 0), name.section('.', 1), "=", value};
            QCOMPARE(measure(run, expectation.probe, expectation.field).value(), value);
            QCOMPARE(verdictOn(expectation), Verdict::Pass);
            ++expectation.value;
            QCOMPARE(verdictOn(expectation), Verdict::Fail);
        }
        QCOMPARE(verdictOn({"crash", "write_stall", ">", 0, "crash.election_gap"}), Verdict::Pass);
        QCOMPARE(verdictOn({"crash", "write_stall", "<", 0, "crash.election_gap"}), Verdict::Fail);
        QCOMPARE(verdictOn({"after", "lag", ">", 0}), Verdict::Inconclusive);
    }

    void operatorsDeparturesAreNeitherPassNorFail() {
        for (const Event::Body& departure :
             {Event::Body(Intervened{}), Event::Body(StepChanged{0, StepState::Shortened}),
              Event::Body(StepChanged{1, StepState::Skipped})}) {
            QCOMPARE(verdictOn({"crash", "elections", "=", 0}, departure), Verdict::Inconclusive);
            QCOMPARE(overallVerdict(runChecks(namedFailover({}, departure).model)), Verdict::Inconclusive);
        }
    }

    void explanationAndAnswerFollowTheRun() {
        const RunModel asExpected = namedFailover({{"crash", "elections", "=", 1}}).model;
        QCOMPARE(explainRun(asExpected), QStringList{"It took 3 s, 0 lost."});
        QCOMPARE(judgePrediction(asExpected, 1).outcome.text, "Your prediction was right.");
        QCOMPARE(judgePrediction(asExpected, 0).options[0].marks, QList{Cell("Your prediction", Tone::Info)});
        QCOMPARE(judgePrediction(asExpected, 0).options[1].marks, QList{Cell("The answer", Tone::Good)});
        const RunModel otherwise = namedFailover({{"crash", "elections", "=", 0}}).model;
        VERIFY_HAS(explainRun(otherwise).value(0), "did not go as the drill expects");
        VERIFY_HAS(judgePrediction(otherwise, 1).outcome.text, "contradicts the expected answer");
    }

    void pluralsHoldOnEveryThread() {
        const auto untranslated = [] {
            int count = 0;
            for (int i = 0; i < 20'000; ++i)
                count += Text::tr("%n replica(s)", nullptr, 2) == "2 replicas" ? 0 : 1;
            return count;
        };
        auto other = std::async(std::launch::async, untranslated);
        QCOMPARE(untranslated() + other.get(), 0);
    }

    void stripsShowLagAndTruncation() {
        History history;
        const auto tell = [&](Duration at, int node, qint64 end, qint64 watermark = -1) {
            history.model.apply(LogEnds{node, at, true, {{0, end, watermark >= 0, watermark}}});
        };
        tell(1s, 1, 150, 100);
        tell(1s, 2, 100);
        history.roles(2, withoutBroker(healthyRoles(1), 1));
        tell(2s, 2, 104, 104);
        tell(3s, 1, 170, 100);
        tell(4s, 2, 300, 300);
        tell(4s, 1, 300); // cut back, and caught up, between two looks
        history.model.apply(LogEnds{1, 5s});
        QCOMPARE(logsAt(history.model, 0, 1s).strips[1].behind, 50);
        QCOMPARE(logsAt(history.model, 0, 3s).watermark, 104);
        QVERIFY(logsAt(history.model, 0, 3s).strips[0].leads);
        QCOMPARE(logsAt(history.model, 0, 3s).strips[0].doomed->count(), 66);
        QVERIFY(cutsUpTo(history.model, 0, 3s).empty() && !logsAt(history.model, 0, 4s).strips[0].doomed);
        QCOMPARE(cutsUpTo(history.model, 0, 4s).at(0).count(), 66);
        QVERIFY(!cutsUpTo(history.model, 0, 4s).at(0).committed);
        QVERIFY(!logsAt(history.model, 0, 5s).strips[0].answering && !logsAt(history.model, 0, 5s).strips[2].end);
    }

    void mistakesInLessonsAreNamed_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("message");
        QTest::newRow("victim") << QByteArray("steps: [{heal: 'victim:x'}]") << "no earlier fault is named";
        QTest::newRow("name") << QByteArray("steps: [{wait: 1s, name: p}]") << "cannot be a name";
        QTest::newRow("figure") << QByteArray("steps: [{wait: 1s, name: w}]\nexplain: 'x {w.elections}'")
                                << "is not a field";
        QTest::newRow("units") << QByteArray("steps: [{wait: 1s}]\nexpect: {p.lost: '< p.write_gap'}")
                               << "not something to expect";
        QTest::newRow("answer") << QByteArray("steps: [{wait: 1s}]\npredict: {question: q, options: [a, b], answer: 3}")
                                << "from 1 to 2";
        QTest::newRow("needs") << QByteArray("steps: [{wait: 1s}]\nneeds: combind") << "Did you mean \"combined\"";
    }

    void mistakesInLessonsAreNamed() {
        QFETCH(QByteArray, lines);
        QFETCH(QString, message);
        VERIFY_HAS(errorOf(parseDrill("version: 1\nproducers: [{name: p}]\n" + lines, "d")), message);
    }

    void recordedLessonPlaysWithNoCluster() {
        QVERIFY(recordedDrills().size() >= 3);
        for (const QString& name : recordedDrills())
            QCOMPARE(overallVerdict(runChecks(*loadRun(*recordingOf(name)))), Verdict::Pass);
        openWindow();
        QVERIFY(click("recording-acks-compared") && reads("guideText", "Who loses records?") &&
                !shown<QLabel>("verdict"));
        const FaultRecord& fault = console->run()->faults.front();
        shown<QSlider>("playhead")->setValue(int(toMillis(*fault.undoing - 1s)));
        QVERIFY(card(1).underFault && reads("situation", "missing on the new leader"));
        VERIFY_HAS(shown<FlowView>()->accessibleDescription(), "broker 1: Old leader, thinks it leads");
        QVERIFY(click("rolesTab0") && reads("situation", "still believes that it leads"));
        VERIFY_HAS(shown<LogStripsView>()->accessibleDescription(), "broker 1: Old leader, thinks it leads");
        console->replay([](Playback& playback) {
            playback.seek(0s);
            playback.setSpeed(50);
        });
        QVERIFY(!card(1).underFault);

        QVERIFY(click("present"));
        auto* presenter = shown<PresenterView>();
        int clicks = 0;
        for (; presenter->slide().moment.guidance.moment != Guidance::Moment::Over && clicks < 20; ++clicks) {
            QTest::keyClick(presenter, Qt::Key_PageDown);
            QVERIFY(eventually([&] { return !console->playback().playing(); }));
        }
        QCOMPARE(clicks, 4); // to the question, the fault, the healing and the result
        QTest::keyClick(presenter, Qt::Key_PageUp);
        QCOMPARE(presenter->slide().moment.guidance.text, "Reconnect broker 1.");
    }
};

BD_SUITE(TeachingTest);
#include "teaching_test.moc"
