#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/drill.h"
#include "core/drill/needs.h"
#include "core/drill/recordings.h"
#include "core/report/comparison.h"
#include "core/report/harm_words.h"
#include "core/report/lanes.h"
#include "core/report/moment.h"
#include "tests/support/history.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QTimer>

using namespace bd;
using namespace bd::test;

/// A lesson's picture and its largest line, on the recordings of real runs and on runs written by hand.
class SceneTest : public QObject, WindowRig {
    Q_OBJECT
    using Flow = Scene::Flow;

    int m_paints = 0;

    bool eventFilter(QObject*, QEvent* event) override {
        m_paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    static RunModel recorded(const QString& name) { return loadRun(recordingOf(name).value()).value(); }

    static QList<Flow::State> states(const Scene& scene, Flow::Kind kind) {
        QList<Flow::State> found;
        for (const Flow& flow : scene.flows) {
            if (flow.kind == kind)
                found << flow.state;
        }
        return found;
    }

private slots:
    void cleanup() { closeWindow(); }

    void eachStepOfTheTourPointsAtSomethingElse() {
        const RunModel run = recorded("replication-tour");
        QSet<QStringList> seen;
        for (size_t i = 0; i < 8; ++i)
            seen << momentAt(run, *run.steps[i].ended - 1us).scene.lit;
        QVERIFY(seen.size() == 8 && !seen.contains(QStringList()));
        const Scene scene = momentAt(run, *run.steps[5].began).scene;
        QCOMPARE(std::ranges::count(scene.flows, Flow::State::Moving, &Flow::state), 2 + 4 + 2 + 3);
        VERIFY_HAS(describeScene(scene), "commits to broker");
        QVERIFY(scene.logs[0].watermark && !scene.logs[0].offsets.isEmpty() &&
                scene.logs[0].scale.startsWith("one cell is"));
    }

    void aFaultBreaksOnlyWhatItCuts() {
        using enum Flow::State;
        const RunModel grey = recorded("grey-failure");
        const Scene cutFromClients = sceneAt(grey, *grey.faults[0].undoing - 1s, -1);
        QCOMPARE(states(cutFromClients, Flow::Kind::Write), QList{Broken});
        QCOMPARE(states(cutFromClients, Flow::Kind::Copy), (QList{Still, Still}));
        QCOMPARE(states(cutFromClients, Flow::Kind::Heartbeat), (QList{Moving, Moving, Moving}));

        const RunModel split = recorded("acks-compared");
        const Scene cutFromPeers = sceneAt(split, *split.faults[0].applied + 3s, -1);
        QCOMPARE(states(cutFromPeers, Flow::Kind::Write), QList{Moving});
        QCOMPARE(states(cutFromPeers, Flow::Kind::Copy), (QList{Broken, Broken}));
        QCOMPARE(states(cutFromPeers, Flow::Kind::Heartbeat), (QList{Broken, Moving, Moving}));
    }

    void uncleanElectionIsToldFromDangerToLoss() {
        const RunModel run = recorded("unclean-election");
        const qint64 lost = run.ledger->producers[0].lost;
        QStringList told;
        for (Duration at{}; at < run.now; at += 500ms) {
            const auto alarm = lossAlarmAt(run, 0, at);
            if (const QString kind = alarm ? alarm->headline.section(' ', 0, 5) : "–";
                told.isEmpty() || told.last() != kind)
                told << kind;
            if (alarm && alarm->tone == Tone::Bad) // it says "or more"
                QVERIFY(alarm->number.toInt() <= lost && alarm->number.toInt() > lost - 20);
        }
        told.removeAll("–");
        QCOMPARE(told, (QStringList{"or so acknowledged records have only", "or more records on broker 1",
                                    "or more records are destroyed: broker", "or so acknowledged records have only"}));
        QCOMPARE(lossOfProducer(run, 0, 0, *run.faults[2].applied).text, "");
        QCOMPARE(lossOfProducer(run, 0, 0, *run.faults[2].recovered + 1s).text, fill("%1 lost", lost));
        QCOMPARE(momentAt(run, *run.faults[2].applied + 2500ms).headline.text,
                 "Every broker is down: nothing can be written or read.");
        VERIFY_HAS(describeScene(sceneAt(run, *run.faults.back().undoing - 1s, -1)),
                   fill("broker %1: Replica, eligible leader", run.faults.back().plan.node));

        VERIFY_HAS(harmBesideVerdict(run), fill("%1 acknowledged records lost, as predicted.", lost));
        QCOMPARE(expectationsTable(run).rows.last().last(), Cell(fill("%1 lost, as predicted", lost), Tone::Warning));
    }

    void noAlarmWhereNothingIsLost() {
        for (const char* name : {"kill-leader", "below-the-floor", "grey-failure", "replication-tour"}) {
            const RunModel run = recorded(name);
            for (Duration at{}; at <= run.now + 500ms; at += 500ms) {
                const auto alarm = momentAt(run, std::min(at, run.now)).alarm;
                QVERIFY2(!alarm, qUtf8Printable(fill("%1 at %2: %3 %4", name, formatClock(at, 1),
                                                     alarm.value_or(LossAlarm()).number,
                                                     alarm.value_or(LossAlarm()).headline)));
            }
        }
        const RunModel unforeseen = History({{"p", "lost"}}).acks(0.1, 2).finish(2, {.lost = 3}).model;
        QCOMPARE(lossAtEnd(unforeseen)->headline, "acknowledged records lost");
        QCOMPARE(predictedLossText(unforeseen), "");
    }

    void lanesDoNotTellTheFuture() {
        const RunModel run = recorded("kill-leader");
        const Duration at = *run.faults[0].applied + 2s;
        const std::vector<Lane> lanes = chiefLanes(buildLanes(run, 0, {0}), at, 4);
        QCOMPARE(lanes.size(), 4);
        const Lane& leader = *std::ranges::find(lanes, "P0 leader", &Lane::name);
        QCOMPARE(leader.segments.back().label, "election gap 2 s");
    }

    void needsAskForTheReleaseAndItsFeatures() {
        RoleSnapshot roles = healthyRoles();
        roles.kafka = "3.8";
        VERIFY_OK(checkNeeds({"kafka-3.7", "separate-quorum"}, roles, {}));
        VERIFY_HAS(errorOf(checkNeeds({"kafka-4.0"}, roles, {})), "Kafka 4.0 or newer");
        VERIFY_HAS(errorOf(checkNeeds({"eligible-leaders"}, roles, {})), "--kafka 4.4.0");
        VERIFY_HAS(errorOf(checkNeeds({"controller-on-broker"}, roles, {})), "or ZooKeeper");
        VERIFY_OK(
            checkNeeds({"kafka-4.1", "eligible-leaders", "consumer-protocol"}, recorded("kill-leader").roles(), {}));
        const LabSpec zookeeper{.topology = "zookeeper", .kafka = "3.9.2"};
        QVERIFY(labFor({"separate-quorum"}, zookeeper) == zookeeper &&
                labFor({"eligible-leaders"}, zookeeper) == LabSpec());
    }

    void repeatsGoByContent() {
        const auto run = [](const QString& title, const QString& wait) {
            return History({}, title)
                .with([&](RunStarted& start) { start.script.steps = {{"wait", {{"wait", wait}}}}; })
                .acks(0.1, 2)
                .finish(2)
                .model;
        };
        const RunModel first = run("A", "1s");
        const RunModel renamed = run("B", "1s");
        const RunModel namesake = run("A", "2s");
        QCOMPARE(QJsonValue(runsJson({&first, &renamed, &namesake}))["repeats"][0]["runs"], 2);
        QCOMPARE(runsJson({&first, &namesake})["repeats"].toArray(), QJsonArray());
    }

    void drillsListsTheUsersOwn() {
        const QString path = scratchFile("XDG_CONFIG_HOME/brokerdrill/drills/mine.yaml",
                                         "version: 1\nproducers: [{name: p}]\nsteps: [{wait: 1s, show: [ISR, logs]}]");
        scratchFile("XDG_CONFIG_HOME/brokerdrill/drills/slip.yaml",
                    "version: 1\nproducers: [{name: p}]\nsteps: [{wait: 1s, show: leader}]");
        const Ran listed = cli({"drills", "--json"});
        QCOMPARE(listed["drills"].toArray().last()["path"], path);
        VERIFY_HAS(listed.err, R"(Did you mean "leaders"?)");
        QCOMPARE(loadDrill("mine")->script.steps[0].values["show"], "isr, logs");
    }

    void aStillWindowPaintsNothing() {
        openWindow();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()) && click("recording-acks-compared"));
        qApp->installEventFilter(this);
        const auto restore = qScopeGuard([this] { qApp->removeEventFilter(this); });
        // Over ten of the console's own ticks.
        const auto paints = [&] {
            int ticks = 0;
            const QObject counter;
            connect(console->findChild<QTimer*>(), &QTimer::timeout, &counter, [&] { ++ticks; });
            m_paints = 0;
            return eventually([&] { return ticks >= 10; }) ? m_paints : -1;
        };
        for (const bool presenting : {false, true}) {
            QVERIFY(!presenting || click("present"));
            console->replay([](Playback& playback) { playback.play(); });
            QVERIFY(paints() > 0);
            console->replay([](Playback& playback) { playback.seek(5s); });
            QVERIFY(eventually([&] { return paints() == 0; }, 20s));
        }
    }
};

BD_SUITE(SceneTest);
#include "scene_test.moc"
