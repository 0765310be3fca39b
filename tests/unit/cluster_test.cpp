#include "core/analysis/expectations.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"
#include "core/drill/drill_writer.h"
#include "core/drill/watch_list.h"
#include "core/report/cluster_json.h"
#include "core/report/comparison.h"
#include "core/report/findings.h"
#include "core/report/harm_advice.h"
#include "core/report/harm_words.h"
#include "core/report/situation.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

/// A run on a cluster with the user's own topics and the group "billing", whose coordinator is broker 2.
class GameDay : public History {
public:
    explicit GameDay(const QList<Expectation>& expectations = {}) : History(expectations) {
        with([](RunStarted& start) { start.workload.watches = {{"billing", "billing"}}; });
        m_all = healthyRoles(1);
        m_all.topics << TopicRoles{"audit-log", false, {{0, 2, 0, {2}, {2}}}}
                     << TopicRoles{"payments", false, {{0, 1, 0, {1, 2, 3}, {1, 2, 3}}}}
                     << TopicRoles{"orders", false, {{0, 2, 0, {2, 3, 1}, {1, 2, 3}}}}
                     << TopicRoles{"emails", false, {{0, 1, 0, {1, 3}, {1, 3}}}}
                     << TopicRoles{offsetsTopic, true, {{0, 2, 0, {2, 3, 1}, {1, 2, 3}}}};
        m_all.groups = {{"billing", 2}};
        see(0);
    }

    GameDay& inject(double second, const QString& kind, const Damage& damage, const Impact& predicted = {}) {
        add(second, FaultPlanned{.id = kind,
                                 .batch = kind,
                                 .kind = kind,
                                 .target = fill("broker:%1", damage.node),
                                 .node = damage.node,
                                 .host = "host",
                                 .predicted = predicted,
                                 .damage = damage,
                                 .immediate = kind != "kill"});
        stage(second, kind, FaultStage::Applied).stage(second + 0.2, kind, FaultStage::Verified);
        return *this;
    }

    GameDay& answers(double second, int broker, bool does) {
        m_all.nodes[broker - 1].reachable = does;
        return see(second);
    }

    GameDay& fence(double second, int broker) {
        m_all.nodes[broker - 1].registered = false;
        for (TopicRoles& topic : m_all.topics) {
            PartitionRoles& partition = topic.partitions[0];
            if (partition.isr.size() > 1)
                partition.isr.removeAll(broker);
            if (partition.leader == broker)
                partition.leader = partition.isr.contains(broker) ? noNode : partition.isr.first();
        }
        return see(second);
    }

    GameDay& rejoin(double second, int broker, bool answering = true) {
        m_all.nodes[broker - 1].reachable = answering;
        m_all.nodes[broker - 1].registered = true;
        for (TopicRoles& topic : m_all.topics) {
            PartitionRoles& partition = topic.partitions[0];
            if (!partition.replicas.contains(broker))
                continue;
            if (!partition.isr.contains(broker))
                partition.isr.append(broker);
            std::ranges::sort(partition.isr);
            partition.leader = partition.leader == noNode ? broker : partition.leader;
        }
        return see(second);
    }

    /// Killed at 10 s, fenced at 19 s, restarted at 40 s and back at 43 s.
    GameDay& killBrokerTwo(const Impact& predicted = {.belowMinIsr = {{"payments", 0}},
                                                      .offline = {{"audit-log", 0}}}) {
        inject(10, "kill", {.node = 2, .down = true}, predicted).answers(10, 2, false).fence(19, 2);
        add(40, FaultChanged{"kill", FaultStage::Undoing, UndoReason::Asked});
        rejoin(43, 2).stage(43, "kill", FaultStage::Healed).stage(43, "kill", FaultStage::Recovered);
        acks(0.1, 10).acks(19.5, 50);
        return *this;
    }

    GameDay& loseSight(double second) {
        RoleSnapshot dark = model.roles();
        dark.observed = false;
        for (NodeRoles& node : dark.nodes)
            node.reachable = false;
        roles(second, dark);
        return *this;
    }

    GameDay& look(double second, qint64 position, qint64 lag, const QString& membership = "same") {
        add(second, WatchSeen{0, true, "Stable", 1, position, lag, false, membership});
        return *this;
    }

private:
    GameDay& see(double second) {
        RoleSnapshot own = m_all;
        own.topics.resize(1);
        own.groups[0].coordinator = m_all.topics.last().partitions[0].leader;
        roles(second, own);
        if (const auto news = model.cluster.newsIn(
                m_all, {{"t", 2}, {"audit-log", 2}, {"payments", 3}, {"orders", 2}, {"emails", 1}, {offsetsTopic, 2}},
                500ms))
            add(second, *news);
        return *this;
    }

    RoleSnapshot m_all;
};

QJsonValue entryOf(const RunModel& run, const QString& list, const QString& name) {
    for (const QJsonValue each : clusterJson(run)[list].toArray()) {
        if (each["name"] == name)
            return each;
    }
    return {};
}

} // namespace

/// The user's own topics and groups in a run.
class ClusterTest : public QObject {
    Q_OBJECT

private slots:
    void outageCountsFromTheFaultAndNotFromTheFencing() {
        const RunModel run = GameDay().killBrokerTwo().finish(50).model;
        const QJsonValue audit = entryOf(run, "topics", "audit-log");
        QCOMPARE(audit["offline_ms"], 33'000);
        QCOMPARE(audit["below_min_isr_ms"], 0); // min ISR is capped at its one replica
        QCOMPARE(audit["undetected_ms"], 9000);
        QCOMPARE(entryOf(run, "topics", "payments")["below_min_isr_ms"], 33'000);
        QCOMPARE(entryOf(run, "topics", "orders")["outage_ms"], 9000);
        QCOMPARE(entryOf(run, "topics", "orders")["offline_ms"], 0);
        QVERIFY(entryOf(run, "topics", "emails").isNull());
        QCOMPARE(entryOf(run, "groups", "billing")["no_coordinator_ms"], 9000);
        QCOMPARE(clusterJson(run)["displaced_leaders"], 2);
    }

    void restartedBrokerCountsOnceItIsInSyncThoughItIsSlowToAnswerUs() {
        GameDay day;
        day.inject(10, "kill", {.node = 2, .down = true})
            .answers(10, 2, false)
            .fence(19, 2)
            .rejoin(30, 2, false)
            .answers(32, 2, true);
        QCOMPARE(entryOf(day.model, "topics", "payments")["outage_ms"], 20'000);
        QCOMPARE(entryOf(day.model, "topics", "audit-log")["offline_ms"], 22'000);
    }

    void whatAFaultDoesToFollowersDependsOnItsKind() {
        const auto outages = [](const Damage& damage) {
            GameDay day;
            day.inject(10, "cut", damage).heal(15, "cut");
            return std::pair(entryOf(day.model, "topics", "orders")["outage_ms"].toInt(),
                             entryOf(day.model, "topics", "payments")["outage_ms"].toInt());
        };
        QCOMPARE(outages({.node = 2, .down = true}), std::pair(5000, 5000));
        QCOMPARE(outages({.node = 2, .clientsCut = true}), std::pair(5000, 0));
        QCOMPARE(outages({.node = 2, .cannotReach = {1}}), std::pair(0, 5000));
    }

    void silenceThatNoFaultExplainsIsNotCalledOffline() {
        const RunModel run = GameDay().answers(5, 2, false).answers(8, 2, true).model;
        QCOMPARE(entryOf(run, "topics", "audit-log")["outage_ms"], 3000);
        QCOMPARE(entryOf(run, "topics", "audit-log")["offline_ms"], 0);
        QVERIFY(entryOf(run, "topics", "payments").isNull());
    }

    void consoleThatIsCutOffBlamesNoTopicAndSaysSo() {
        GameDay day;
        day.inject(2, "loss", {.node = 100, .down = true}).heal(3, "loss");
        const RunModel run = day.loseSight(5).answers(65, 1, true).finish(70).model;
        QVERIFY(findHarm(run).empty());
        VERIFY_HAS(noCostTexts(run).join(' '),
                   "was seen to have an outage. For 60 s the cluster could not be observed.");
    }

    void shortPauseIsAStallAndNoFailover() {
        const RunModel run =
            GameDay().inject(10, "pause", {.node = 2, .down = true}).heal(13, "pause").finish(20).model;
        QVERIFY(entryOf(run, "topics", "audit-log")["outage_ms"] == 3000 &&
                entryOf(run, "topics", "audit-log")["offline_ms"] == 0);
        QCOMPARE(worstCostsTable(run).rows.first()[2].text, "stalled until the fault was undone");
        QVERIFY(harmBesideVerdict(run).isEmpty() && adviceOnHarm(run).isEmpty());
    }

    void longerFailoverDoesNotHideAShortOutage() {
        GameDay day;
        day.inject(10, "kill", {.node = 2, .down = true}).answers(10, 2, false).fence(19, 2);
        day.inject(25, "pause", {.node = 3, .down = true}).fence(27, 3).heal(30, "pause");
        VERIFY_HAS(harmBesideVerdict(day.rejoin(30, 3).finish(31).model), "orders was below min ISR for 5 s");
    }

    void predictionCountsOnlyForItsOwnFault() {
        GameDay day;
        day.inject(2, "cut", {.node = 2, .clientsCut = true}, {.unreachable = {{"orders", 0}}}).heal(5, "cut");
        const RunModel run = day.killBrokerTwo().finish(50).model;
        QCOMPARE(entryOf(run, "topics", "orders")["predicted"], "nothing");
        VERIFY_HAS(harmBesideVerdict(run), "orders took no writes for 3 s");
    }

    void whatWasWrongBeforeDoesNotHideWhatAFaultAdds() {
        GameDay day;
        day.fence(0, 3).inject(10, "kill", {.node = 1, .down = true}).answers(10, 1, false).fence(19, 1);
        day.inject(20, "stop", {.node = 2, .down = true}).fence(22, 2).finish(30);
        const QJsonValue outages = entryOf(day.model, "topics", "payments")["outages"];
        QVERIFY(outages[0]["before_the_run"] == true && outages[1]["from_ms"] == 20'000 &&
                outages[1]["cause"] == "offline");
        VERIFY_HAS(harmBesideVerdict(day.model), "orders took no writes for ≥ 20 s"); // below min ISR, and then offline
    }

    void tornRunLeavesItsLeadersInDoubt() {
        const DisplacedLeaders found =
            findDisplacedLeaders(GameDay().inject(10, "kill", {.node = 2, .down = true}).model);
        QVERIFY(found.partitions.isEmpty() && found.inDoubt.contains(PartitionRef{"orders", 0}));
    }

    void headlineIsAboutTheClusterOrNamesItsTopic() {
        const RunModel run = GameDay().killBrokerTwo().finish(50).model;
        VERIFY_HAS(describeSituation(run, 5s).text, "Every partition of every topic");
        QCOMPARE(describeSituation(run, 30s).text,
                 "Offline: audit-log. Below min ISR, and taking no writes with acks=all: payments.");
        QCOMPARE(describeSituation(GameDay().fence(5, 2).rejoin(6, 2).fence(7, 3).model.clusterAt(5s), {}, "emails",
                                   nullptr, 0s)
                     .text,
                 "Across the cluster, 4 of 6 partitions have a replica out of sync.");
    }

    void passDoesNotStandWithoutItsHarm() {
        const RunModel run = GameDay().killBrokerTwo().finish(50).model;
        QCOMPARE(harmBesideVerdict(run), "Harm that was predicted, and that the drill allowed: audit-log was offline "
                                         "for 33 s; payments was below min ISR for 33 s.");
        VERIFY_HAS(harmBesideVerdict(GameDay().killBrokerTwo({}).finish(50).model),
                   "Harm that was not predicted: audit-log");
        QCOMPARE(harmBesideVerdict(GameDay().finish(50).model), "");
        QCOMPARE(reportFigures(run).first().subject, "audit-log");
        QCOMPARE(worstCostsTable(run).rows.first().last().text, "offline");
    }

    void outageThatWasThereBeforeIsNotTheDrills() {
        GameDay day;
        day.fence(0, 2).finish(20);
        QCOMPARE(entryOf(day.model, "topics", "audit-log")["outage_open"], true);
        QVERIFY(harmBesideVerdict(day.model).isEmpty() && !worstOutageFigure(day.model));
    }

    void adviceNamesItsTopics() {
        const RunModel run = GameDay().killBrokerTwo().finish(50).model;
        const QStringList changes = whatToChange({&run});
        VERIFY_HAS(changes[0], "audit-log: raise the replication factor from 1 to 3");
        VERIFY_HAS(changes[1], "payments: use 3 replicas with min.insync.replicas=2");
        VERIFY_HAS(changes[1], "No client timeout would have helped");
        VERIFY_HAS(changes[2], "That covers the stalls of orders. It does not cover audit-log and payments.");
    }

    void largeClusterSaysHowCoarseItsRecordIs() {
        GameDay day;
        QCOMPARE(blindSpots(day.model).size(), 1);
        VERIFY_HAS(blindSpots(day.add(1, ClusterSeen{.interval = 7s, .partial = true}).model).join(' '),
                   "read every 7 s: an outage may be off by that much. ACLs may hide");
    }

    void watchedGroupsCoordinatorIsAmongTheElections() {
        const std::vector<Election> elections = findElections(GameDay().killBrokerTwo().finish(50).model);
        QCOMPARE(elections.size(), 1);
        QVERIFY(elections[0].role.group == "billing" && elections[0].gap == 9s);
    }

    void boundsDecideWhereTheyCan_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("comparison");
        QTest::addColumn<qint64>("limit");
        QTest::addColumn<QString>("verdict");
        // The lag was between 40 and 100, and the group stood still for between 1 s and 10 s.
        QTest::newRow("lag below") << "lag" << "<" << 101LL << "pass";
        QTest::newRow("lag in doubt") << "lag" << "<" << 100LL << "inconclusive";
        QTest::newRow("lag equal") << "lag" << "=" << 70LL << "inconclusive";
        QTest::newRow("lag above") << "lag" << "<" << 40LL << "fail";
        QTest::newRow("lag not reached") << "lag" << ">" << 100LL << "fail";
        QTest::newRow("idle below") << "idle" << "<" << 10'500'000LL << "pass";
        QTest::newRow("idle in doubt") << "idle" << "<" << 5'000'000LL << "inconclusive";
        QTest::newRow("idle not reached") << "idle" << ">" << 11'000'000LL << "fail";
        QTest::newRow("members") << "members" << "=" << 1LL << "pass";
    }
    void boundsDecideWhereTheyCan() {
        QFETCH(const QString, field);
        QFETCH(const QString, comparison);
        QFETCH(const qint64, limit);
        GameDay day;
        day.look(8, 990, 5).look(9, 1000, 5).add(10, WatchSeen{0});
        day.look(19, 1060, 40).look(20, 1110, 0).finish(21);
        QTEST(verdictCode(checkExpectation(day.model, {"billing", field, comparison, limit}).verdict), "verdict");
    }

    void noBoundsForAGroupThatNeverAnswersAgainOrHasOtherMembers() {
        GameDay gone;
        gone.look(8, 990, 5).look(9, 1000, 5).add(10, WatchSeen{0}).finish(21);
        for (const QString field : {"lag", "idle"})
            QVERIFY(measure(gone.model, "billing", field).isLowerBound() &&
                    !measure(gone.model, "billing", field).upperBound());
        GameDay rejoined;
        rejoined.look(9, 1000, 5).add(10, WatchSeen{0});
        QVERIFY(!measure(rejoined.look(19, 1060, 40, "other").finish(21).model, "billing", "members").known());
    }

    void misspeltGroupIsNoTarget() {
        const RoleSnapshot roles = GameDay().model.clusterAt(0s);
        QCOMPARE(resolveTargets({*Target::parse("coordinator:billing")}, roles, {}).value(), QList{2});
        VERIFY_HAS(errorOf(resolveTargets({*Target::parse("coordinator:biling")}, roles, {})),
                   "Did you mean \"billing\"?");
    }

    void savedDrillKeepsRolesAndWatchesAndNoNotes() {
        GameDay day;
        day.add(5, Noted{"Ann is late"});
        day.killBrokerTwo().inject(45, "pause", {.node = 100, .down = true}).heal(48, "pause").finish(50);
        day.model.faults[0].plan.allowed = {"offline-partitions"};
        const QByteArray yaml = drillFromRun(day.model, "Mine");
        const Drill drill = parseDrill(yaml, "mine").value();
        QVERIFY(!yaml.contains("Ann"));
        QCOMPARE(drill.script.steps[1].values,
                 (Settings{{"fault", "kill"}, {"target", "coordinator:billing"}, {"for", "30s"}}));
        QCOMPARE(drill.script.steps[4].values["target"], "controller");
        QCOMPARE(drill.allow, QStringList{"offline-partitions"});
        QCOMPARE(drill.workload.watches, day.model.start.workload.watches);
    }

    void pickedWatchesGetNamesOfTheirOwn() {
        const Drill drill = watching(manualDrill(1, "all", 1), {{"reader", true, 5s, 10}, {"a.b", false, 0s, 10}});
        QCOMPARE(drill.workload.watches, (QList<WatchSpec>{{"reader-group", "reader"}, {"a-b", {}, "a.b"}}));
        QCOMPARE(drill.workload.stopRules,
                 (QList<Expectation>{{"reader-group", "idle", ">", 5'000'000}, {"reader-group", "lag", ">", 10}}));
    }

    void comparisonCoversTopicsAndSaysWhereTheFaultsFell() {
        const RunModel a = GameDay().look(1, 5, 7).killBrokerTwo().finish(50).model;
        const RunModel b =
            GameDay().look(1, 5, 9).inject(10, "pause", {.node = 3, .down = true}).heal(12, "pause").finish(50).model;
        QStringList rows;
        for (const QList<Cell>& row : comparedTopicsAndGroups(a, b).rows)
            rows << fill("%1, %2: %3, %4", row[0].text, row[1].text, row[2].text, row[3].text);
        for (const QString row : {"audit-log, longest outage: 33 s, none", "payments, longest outage: 33 s, 2 s",
                                  "group billing, largest lag: 7, 9"})
            VERIFY_HAS(rows.join('\n'), row);
        VERIFY_HAS(differingNodesText(a, b), "broker 2 in A, and broker 3 in B");
        QCOMPARE(differingNodesText(a, a), "");
    }
};

BD_SUITE(ClusterTest);
#include "cluster_test.moc"
