#include "core/model/repair_plan.h"
#include "core/report/finding_text.h"
#include "core/report/readiness_report.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

Survey soundCluster() {
    Survey survey{.roles = healthyRoles(12)};
    survey.roles.nodes << NodeRoles{.id = 101, .zone = "b", .voter = true, .reachable = true}
                       << NodeRoles{.id = 102, .zone = "c", .voter = true, .reachable = true};
    survey.topicSettings["t"] = {{"min.insync.replicas", "2"}, {"unclean.leader.election.enable", "false"}};
    survey.brokerSettings = {{"offsets.topic.replication.factor", "3"},
                             {"transaction.state.log.replication.factor", "3"}};
    return survey;
}

void addTopic(Survey& survey, const QString& name, const QList<int>& replicas) {
    survey.roles.topics << TopicRoles{name, name.startsWith("__"), {{0, replicas.first(), 0, replicas, replicas}}};
    survey.topicSettings[name]["min.insync.replicas"] = "2";
}

QString idsAfter(const std::function<void(Survey&)>& change) {
    Survey survey = soundCluster();
    change(survey);
    QStringList ids;
    for (const Finding& finding : assessReadiness(survey))
        ids << (findingText(finding).evidence.isEmpty() || findingText(finding).remedy.isEmpty() ? "incomplete"
                                                                                                 : finding.id);
    return ids.join(' ');
}

} // namespace

class ReadinessTest : public QObject {
    Q_OBJECT

private slots:
    void eachWeakPointGivesItsFindingAndNoOther() {
        QCOMPARE(idsAfter([](Survey&) {}), "");
        QCOMPARE(idsAfter([](Survey& s) { addTopic(s, "__transaction_state", {1}); }), "transaction-log-replication");
        QCOMPARE(idsAfter([](Survey& s) { addTopic(s, "__share_group_state", {1}); }), "share-state-replication");
        QCOMPARE(idsAfter([](Survey& s) { addTopic(s, "__of_a_later_kafka", {1}); }), "single-replica");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes[2].reachable = false; }), "broker-unreachable");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes[4].inQuorum = false; }), "voter-down");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes[3].reachable = false; }), "controller-unreachable");
        QCOMPARE(idsAfter([](Survey& s) { addTopic(s, "lone", {2}); }), "single-replica");
        QCOMPARE(idsAfter([](Survey& s) { addTopic(s, "pair", {1, 2}); }), "min-isr-equals-replicas");
        QCOMPARE(idsAfter([](Survey& s) { s.topicSettings["t"]["min.insync.replicas"] = "1"; }), "min-isr-one");
        QCOMPARE(idsAfter([](Survey& s) { s.topicSettings["t"]["unclean.leader.election.enable"] = "true"; }),
                 "unclean-election");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.topics[0].partitions[0].isr = {1, 2}; }), "under-replicated");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.topics[0].partitions[0].leader = noNode; }), "offline-partitions");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes[1].zone = s.roles.nodes[2].zone = "a"; }),
                 "replicas-in-one-zone");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes[1].zone.clear(); }), "zones-unknown");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes[4].zone.clear(); }), "zones-unknown");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes[4].zone = "a"; }), "quorum-in-one-zone");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes.resize(4); }), "quorum-of-one");
        QCOMPARE(idsAfter([](Survey& s) { s.roles.nodes << NodeRoles{.id = 103, .zone = "d", .voter = true}; }),
                 "quorum-even");
        QCOMPARE(idsAfter([](Survey& s) { s.moving << PartitionRef{"t", 3}; }), "reassignment-under-way");
        QCOMPARE(idsAfter([](Survey& s) {
                     for (const int partition : {1, 2, 4})
                         s.roles.topics[0].partitions[partition].leader = 1;
                 }),
                 "leader-skew");
    }

    void offsetsTopicIsJudgedAsItIs() {
        const auto with = [](const QString& setting, const QList<int>& replicas) {
            return idsAfter([&](Survey& s) {
                s.brokerSettings["offsets.topic.replication.factor"] = setting;
                if (!replicas.isEmpty())
                    addTopic(s, offsetsTopic, replicas);
            });
        };
        QCOMPARE(with("1", {}), "offsets-replication");
        QCOMPARE(with("3", {1}), "offsets-replication");
        QCOMPARE(with("1", {1, 2, 3}), "");
    }

    void whatIfNamesWhatStops() {
        Survey survey = soundCluster();
        addTopic(survey, offsetsTopic, {2});
        survey.roles.groups << GroupRoles{"billing", 2};
        survey.roles.nodes[4].zone = "a";
        QMap<QString, QString> stops;
        for (const QList<Cell>& row : whatIfTable(survey.roles, whatIf(survey)).rows)
            stops[row.first().text] = row.last().text;
        QCOMPARE(stops.size(), 9);
        QCOMPARE(stops["Broker 1"], "Nothing");
        QCOMPARE(stops["Broker 2"], "Reads and writes on partition 0 of __consumer_offsets. The group billing.");
        VERIFY_HAS(stops["Zone a (1, 100, 101)"], "the quorum is lost");
        survey.roles.nodes[4].zone.clear();
        QCOMPARE(whatIfTable(survey.roles, whatIf(survey)).rows.last().last().text, "Nothing that could be seen");
    }

    void repairKeepsLeadersAndSpreadsOverZones() {
        Survey survey = soundCluster();
        survey.roles.nodes << NodeRoles{
            .id = 4, .zone = "a", .broker = true, .registered = true}; // empty, but beside 1
        addTopic(survey, "lone", {1});
        const auto plan = RepairPlan::make(survey.roles, "lone", 3);
        QCOMPARE(plan->replicas[0], (QList{1, 2, 3}));
        QVERIFY(!plan->fulfilled(survey.roles));
        QVERIFY(RepairPlan::make(survey.roles, "t", 3)->replicas.isEmpty());
        VERIFY_HAS(errorOf(RepairPlan::make(survey.roles, "lone", 5)), "4 are up");
    }
};

BD_SUITE(ReadinessTest);
#include "readiness_test.moc"
