#include "core/analysis/guard.h"
#include "core/analysis/prediction.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

const MinIsr minIsr{{"t", 2}, {"solo", 2}, {offsetsTopic, 2}};

Damage down(int node) {
    return {.node = node, .down = true};
}

RoleSnapshot combinedRoles() {
    RoleSnapshot roles = healthyRoles();
    roles.nodes.removeLast();
    for (NodeRoles& node : roles.nodes)
        node.voter = true;
    roles.controller = 1;
    return roles;
}

} // namespace

namespace {

/// Controllers 100, 101 and 102, which we know only through the brokers.
RoleSnapshot threeControllers() {
    RoleSnapshot roles = healthyRoles();
    roles.nodes.removeLast();
    for (const int id : {100, 101, 102})
        roles.nodes << NodeRoles{.id = id, .voter = true, .inQuorum = true};
    return roles;
}

} // namespace

class ImpactTest : public QObject {
    Q_OBJECT

private slots:
    void oneBrokerMovesItsLeaders() {
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {}, {down(1)}), (Impact{.moves = {{{"t", 0}, 1, 2}}}));
    }

    void activeFaultCountsBeforeTheClusterHasNoticed() {
        const Impact impact = predictImpact(healthyRoles(), minIsr, {down(1)}, {down(2)});
        QCOMPARE(impact.belowMinIsr.size(), 3);
        QCOMPARE(impact.moves, (QList<LeaderMove>{{{"t", 0}, 2, 3}, {{"t", 1}, 2, 3}}));
        QCOMPARE(predictImpact(withoutBroker(healthyRoles(), 1), minIsr, {}, {down(2)}).belowMinIsr.size(), 3);
    }

    void keepingAPartitionOfflineIsHarm() {
        RoleSnapshot roles = healthyRoles();
        roles.topics = {{"t", false, {{0, noNode, 0, {1, 2}, {}}}}};
        roles.nodes[1].registered = false; // it answers, and is about to be unfenced
        const QList<PartitionRef> partition{{"t", 0}};
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(2)}).offline, partition);
        QVERIFY(predictImpact(roles, minIsr, {}, {down(3)}).offline.isEmpty());
        roles.topics[0].partitions[0].eligible = {2};
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(2)}).offline, partition);
        QVERIFY(predictImpact(roles, minIsr, {}, {down(1)}).offline.isEmpty());
    }

    void keepingAPartitionBelowMinIsrIsHarm() {
        RoleSnapshot roles = healthyRoles();
        roles.topics = {{"t", false, {{0, 1, 0, {1, 2, 3}, {1}}}}};
        const QList<PartitionRef> partition{{"t", 0}};
        QVERIFY(predictImpact(roles, minIsr, {}, {down(2)}).belowMinIsr.isEmpty()); // 3 may still catch up
        QCOMPARE(predictImpact(roles, minIsr, {down(3)}, {down(2)}).belowMinIsr, partition);
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(2), down(3)}).belowMinIsr, partition);
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(1), down(2)}), (Impact{.offline = partition}));
    }

    void everyTopicAndGroupCounts() {
        RoleSnapshot roles = healthyRoles();
        roles.topics << TopicRoles{"solo", false, {{0, 3, 0, {3}, {3}}}}
                     << TopicRoles{offsetsTopic, true, {{0, 3, 0, {3, 1, 2}, {1, 2, 3}}}};
        roles.groups << GroupRoles{"g", 3};
        const Impact impact = predictImpact(roles, minIsr, {}, {down(3)});
        QCOMPARE(impact.offline, (QList<PartitionRef>{{"solo", 0}}));
        QCOMPARE(impact.groups, QStringList{"g"});
        // Min ISR is capped at the replica count, so "solo" is not harmed by another's loss.
        const Impact other = predictImpact(roles, minIsr, {}, {down(1)});
        QVERIFY(other.belowMinIsr.isEmpty() && other.offline.isEmpty() && other.groups.isEmpty());
    }

    void quorum() {
        const Impact one = predictImpact(combinedRoles(), minIsr, {}, {down(1)});
        QVERIFY(one.controllerMoves && !one.quorumLost);
        QVERIFY(!predictImpact(combinedRoles(), minIsr, {}, {down(2)}).controllerMoves);
        const Impact two = predictImpact(combinedRoles(), minIsr, {}, {down(2), down(3)});
        QVERIFY(two.quorumLost && two.moves.isEmpty());
        QCOMPARE(two.offline.size(), 2);
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {}, {down(100)}), (Impact{.quorumLost = true}));
    }

    void quorumGoesByWhoFetches() {
        RoleSnapshot roles = threeControllers();
        for (NodeRoles& node : roles.nodes) {
            if (node.voter)
                node.reachable = false; // declared in the profile, and behind a firewall
        }
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(101)}), Impact());
        QVERIFY(predictImpact(roles, minIsr, {down(101)}, {down(102)}).quorumLost);
        QVERIFY(predictImpact(roles, minIsr, {}, {{.node = 101, .cannotReach = {100, 102}}, down(102)}).quorumLost);

        roles = threeControllers();
        roles.nodes[4].inQuorum = false;
        QVERIFY(predictImpact(roles, minIsr, {}, {down(102)}).quorumLost);
        QVERIFY(!predictImpact(roles, minIsr, {}, {down(3)}).quorumLost);
        // The same of a node whose broker still answers.
        roles = combinedRoles();
        roles.nodes[1].inQuorum = false;
        QVERIFY(predictImpact(roles, minIsr, {}, {down(3)}).quorumLost);
        // Only an earlier fault that cuts it from the controller explains its absence, and it may then follow another.
        QVERIFY(predictImpact(roles, minIsr, {}, {down(1)}).quorumLost);
        QVERIFY(predictImpact(roles, minIsr, {{.node = 2, .clientsCut = true}}, {down(1)}).quorumLost);
        QVERIFY(predictImpact(roles, minIsr, {{.node = 1, .clientsCut = true}}, {down(3)}).quorumLost);
        QVERIFY(!predictImpact(roles, minIsr, {{.node = 2, .cannotReach = {1}}}, {down(1)}).quorumLost);
    }

    void quorumThatCannotBeSeenIsNeverHarmless() {
        const QList<Impact::Unknown> quorum{Impact::Unknown::Quorum};
        RoleSnapshot roles = threeControllers();
        for (NodeRoles& node : roles.nodes)
            node.inQuorum.reset(); // Kafka before 3.3
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(101)}).unknowns, quorum);

        roles.controller = noNode;
        for (NodeRoles& node : roles.nodes)
            node.reachable = !node.voter;
        QVERIFY(predictImpact(roles, minIsr, {}, {down(101)}).quorumLost); // it may only be electing
        roles.quorumHidden = true;
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(101)}), (Impact{.unknowns = quorum}));
        QVERIFY(predictImpact(roles, minIsr, {down(101)}, {down(102)}).quorumLost);
    }

    void brokerThatDoesNotAnswerCountsAsDown() {
        RoleSnapshot roles = healthyRoles();
        roles.nodes[2].reachable = false;
        const Impact impact = predictImpact(roles, minIsr, {}, {down(2)});
        QCOMPARE(impact.belowMinIsr.size(), 3);
        QCOMPARE(impact.unknowns, QList{Impact::Unknown::Brokers});
        QVERIFY(predictImpact(roles, minIsr, {{.node = 3, .clientsCut = true}}, {down(2)}).belowMinIsr.isEmpty());

        // Nor does that hide what the fault would do if it is alive after all.
        roles.topics << TopicRoles{"solo", false, {{0, 3, 0, {3, 1}, {1, 3}}}};
        QVERIFY(predictImpact(roles, minIsr, {}, {{.node = 1, .cannotReach = {3}}})
                    .belowMinIsr.contains(PartitionRef{"solo", 0}));
    }

    void withNoControllerALostFollowerStallsWrites() {
        const Impact impact = predictImpact(healthyRoles(1), minIsr, {down(100)}, {down(2)});
        QCOMPARE(impact.stalled, (QList<PartitionRef>{{"t", 0}}));
        const Guard guard = Guard::assess(impact, {}, true, "prod", false);
        QCOMPARE(guard.harms, QStringList{"below-min-isr"});
        QCOMPARE(guard.topicsAtRisk, QStringList{"t"});
        // Also if the follower went first, and has yet to be fenced.
        QCOMPARE(predictImpact(healthyRoles(1), minIsr, {down(2)}, {down(100)}).stalled.size(), 1);
        QCOMPARE(predictImpact(withoutBroker(healthyRoles(1), 2), minIsr, {down(2)}, {down(100)}).stalled.size(), 0);
    }

    void secondFaultMayComeBeforeOrAfterTheClusterReacts() {
        // Once 2 has left the ISR for not fetching from 1, only 3 is left.
        QCOMPARE(
            predictImpact(healthyRoles(1), minIsr, {{.node = 2, .cannotReach = {1}}}, {down(1)}).belowMinIsr.size(), 1);
        // Whichever controller wins, broker 2 may be unable to reach it.
        QCOMPARE(predictImpact(threeControllers(), minIsr, {{.node = 2, .cannotReach = {102}}, down(3)}, {down(100)})
                     .belowMinIsr.size(),
                 3);
    }

    void shortSessionsEndBeforeASilentControllerIsReplaced() {
        QVERIFY(!(BrokerTimeouts{30s, 9s, 2s}.sessionEndsBeforeFailover()) &&
                !BrokerTimeouts().sessionEndsBeforeFailover());
        QVERIFY((BrokerTimeouts{4s, 3s, 2s}.sessionEndsBeforeFailover()));
        const auto offlineBy = [](int node) {
            return predictImpact(threeControllers(), minIsr, {},
                                 {{.node = node, .down = true, .outlastsSessions = true}})
                .offline.size();
        };
        QVERIFY(offlineBy(100) == 3 && offlineBy(101) == 0);
    }

    void slowLeaderMayStayAndLoseItsFollowers() {
        const Impact impact =
            predictImpact(healthyRoles(1), minIsr, {}, {{.node = 1, .down = true, .mayLinger = true}});
        QVERIFY(impact.moves.size() == 1 && impact.belowMinIsr.size() == 1 && impact.unreachable.size() == 1);
    }

    void newReplicaLiftsTheCapOnMinIsr() {
        RoleSnapshot roles = healthyRoles();
        roles.topics << TopicRoles{"solo", false, {{0, 3, 0, {3}, {3}}}};
        const Impact impact = predictReassignment(roles, minIsr, "solo", {{0, {3, 1, 2}}});
        VERIFY_HAS(errorOf(admitReassignment(impact, "solo", {})), "would stop until the new replicas have caught up");
        VERIFY_OK(admitReassignment(impact, "solo", {{"below-min-isr"}}));
        QCOMPARE(predictReassignment(roles, minIsr, "solo", {{0, {1}}}), impact);
        QCOMPARE(predictReassignment(roles, {{"solo", 1}}, "solo", {{0, {3, 1, 2}}}), Impact());
        VERIFY_HAS(reassignmentWarning(predictReassignment(roles, {}, "solo", {{0, {3, 1}}}), "solo"),
                   "could not be read");
    }

    void partialCuts() {
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {}, {{.node = 1, .clientsCut = true}}),
                 (Impact{.unreachable = {{"t", 0}}}));
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {}, {{.node = 1, .cannotReach = {100}}}).moves.size(), 1);
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {}, {{.node = 1, .unreachableFrom = {2, 3, 100}}}),
                 (Impact{.belowMinIsr = {{"t", 0}}}));
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {}, {{.node = 1, .unreachableFrom = {2}}}), Impact());
    }

    void saysWhatItCouldNotKnow() {
        RoleSnapshot roles = healthyRoles();
        roles.nodes.removeLast();
        roles.controller = noNode;
        using enum Impact::Unknown;
        QCOMPARE(predictImpact(roles, {}, {}, {{.node = 1, .down = true, .guessed = true}}).unknowns,
                 (QList{Quorum, MinIsr, Effect}));
        roles = healthyRoles();
        roles.observed = false;
        roles.partial = true;
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(1)}).unknowns, (QList{View, Topics}));
    }

    void whatIsInDoubtIsPlayedBothWays() {
        const QList<PartitionRef> solo{{"solo", 0}};
        RoleSnapshot roles = threeControllers();
        roles.topics << TopicRoles{"solo", false, {{0, 1, 0, {1}, {1}}}};
        // Either standby may win, and broker 1 reaches only one of them.
        QCOMPARE(predictImpact(roles, minIsr, {}, {down(100), {.node = 1, .cannotReach = {102}}}).offline, solo);
        // The earlier fault may have left the node up after all.
        QCOMPARE(predictImpact(roles, minIsr, {{.node = 1, .down = true, .worstCase = true}}, {down(1)}).offline, solo);
        // One of two may have, while the other did its worst.
        const QList<Damage> doubtful{{.node = 1, .down = true, .worstCase = true},
                                     {.node = 2, .down = true, .worstCase = true}};
        QCOMPARE(predictImpact(threeControllers(), minIsr, doubtful, {down(1)}).belowMinIsr.size(), 3);
    }

    void followerThatCannotFetchStallsWritesWithoutAController() {
        const Damage cut{.node = 2, .cannotReach = {1}};
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {}, {cut}).stalled.size(), 0);
        QCOMPARE(predictImpact(healthyRoles(), minIsr, {down(100)}, {cut}).stalled, (QList<PartitionRef>{{"t", 0}}));
    }

    void followerThatZooKeepersControllerCannotTellIsLeftBehind() {
        RoleSnapshot roles = healthyRoles();
        roles.nodes.removeLast();
        roles.zookeeper = true;
        const auto harmsTheLast = [&](int controller, const QList<Damage>& added) {
            roles.controller = controller;
            return predictImpact(roles, minIsr, {{.node = 3, .cannotReach = {2}}}, added)
                .belowMinIsr.contains(PartitionRef{"t", 2});
        };
        QVERIFY(harmsTheLast(3, {down(1)}));
        QVERIFY(!harmsTheLast(2, {down(1)}));
        QVERIFY(!harmsTheLast(3, {{.node = 1, .cannotReach = {3}}})); // the leader shrinks the ISR, in the same epoch
    }

    void observationMatchesPrediction() {
        Impact seen;
        observeImpact(seen, healthyRoles(), withoutBroker(healthyRoles(), 1), minIsr, {1}, true);
        observeImpact(seen, healthyRoles(), healthyRoles(), minIsr, {1}, false);
        QCOMPARE(seen, predictImpact(healthyRoles(), minIsr, {}, {down(1)}));
    }

    void harmMustBeAllowedEverywhere() {
        const Guard guard =
            Guard::assess({.belowMinIsr = {{"own", 0}}, .quorumLost = true}, {"own"}, true, "lab", true);
        VERIFY_HAS(errorOf(guard.admit({{"quorum-loss"}})), "allow: [below-min-isr]");
        VERIFY_OK(guard.admit({{"quorum-loss", "below-min-isr"}}));
        VERIFY_HAS(errorOf(guard.admit({{"below-min-isr"}})), "allow: [quorum-loss]");
        VERIFY_HAS(errorOf(Guard::assess({.offline = {{"own", 0}}}, {"own"}, true, "lab", true).admit({})),
                   "offline-partitions");
    }

    void realClustersAlsoNeedTheirName() {
        const QStringList all = harmNames();
        const auto needsName = [&](const Impact& impact, bool undoneOnHost = true) {
            const Guard guard = Guard::assess(impact, {"own"}, undoneOnHost, "prod", false);
            return !guard.admit({all, "Prod"}) && guard.admit({all, "prod"}) &&
                   Guard::assess(impact, {"own"}, undoneOnHost, "lab", true).admit({all});
        };
        QVERIFY(!needsName({.moves = {{{"orders", 0}, 1, 2}}, .offline = {{"own", 0}}}));
        QVERIFY(needsName({.offline = {{"orders", 0}}}));
        QVERIFY(needsName({.unreachable = {{"orders", 0}}}));
        QVERIFY(needsName({.quorumLost = true}));
        QVERIFY(needsName({.unknowns = {Impact::Unknown::MinIsr}}));
        QVERIFY(needsName({}, false));
        VERIFY_HAS(errorOf(Guard::assess({}, {}, true, "prod", false, true).admit({all})), "recovery drill");
        VERIFY_HAS(errorOf(Guard::assess({.offline = {{"orders", 0}}}, {"own"}, true, "prod", false).admit({all})),
                   "orders");
    }
};

BD_SUITE(ImpactTest);
#include "impact_test.moc"
