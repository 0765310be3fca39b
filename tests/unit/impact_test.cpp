#include "core/cluster/guard.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

const MinIsr floors{{"t", 2}, {"solo", 2}, {offsetsTopic, 2}};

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

class ImpactTest : public QObject {
    Q_OBJECT

private slots:
    void oneBrokerMovesItsLeaders() {
        QCOMPARE(predictImpact(healthyRoles(), floors, {}, {down(1)}), (Impact{.moves = {{{"t", 0}, 1, 2}}}));
    }

    void activeFaultCountsBeforeTheClusterHasNoticed() {
        const Impact impact = predictImpact(healthyRoles(), floors, {down(1)}, {down(2)});
        QCOMPARE(impact.belowMinIsr.size(), 3);
        QCOMPARE(impact.moves, (QList<LeaderMove>{{{"t", 0}, 2, 3}, {{"t", 1}, 2, 3}}));
        QCOMPARE(predictImpact(withoutBroker(healthyRoles(), 1), floors, {}, {down(2)}).belowMinIsr.size(), 3);
    }

    void everyTopicAndGroupCounts() {
        RoleSnapshot roles = healthyRoles();
        roles.topics << TopicRoles{"solo", false, {{0, 3, 0, {3}, {3}}}}
                     << TopicRoles{offsetsTopic, true, {{0, 3, 0, {3, 1, 2}, {1, 2, 3}}}};
        roles.groups << GroupRoles{"g", 3};
        const Impact impact = predictImpact(roles, floors, {}, {down(3)});
        QCOMPARE(impact.offline, (QList<PartitionRef>{{"solo", 0}}));
        QCOMPARE(impact.groups, QStringList{"g"});
        // Min ISR is capped at the replica count, so "solo" is not harmed by another's loss.
        const Impact other = predictImpact(roles, floors, {}, {down(1)});
        QVERIFY(other.belowMinIsr.isEmpty() && other.offline.isEmpty() && other.groups.isEmpty());
    }

    void quorum() {
        const Impact one = predictImpact(combinedRoles(), floors, {}, {down(1)});
        QVERIFY(one.controllerMoves && !one.quorumLost);
        QVERIFY(!predictImpact(combinedRoles(), floors, {}, {down(2)}).controllerMoves);
        const Impact two = predictImpact(combinedRoles(), floors, {}, {down(2), down(3)});
        QVERIFY(two.quorumLost && two.moves.isEmpty());
        QCOMPARE(two.offline.size(), 2);
        QCOMPARE(predictImpact(healthyRoles(), floors, {}, {down(100)}), (Impact{.quorumLost = true}));
    }

    void partialCuts() {
        QCOMPARE(predictImpact(healthyRoles(), floors, {}, {{.node = 1, .clientsCut = true}}),
                 (Impact{.unreachable = {{"t", 0}}}));
        QCOMPARE(predictImpact(healthyRoles(), floors, {}, {{.node = 1, .cannotReach = {100}}}).moves.size(), 1);
        QCOMPARE(predictImpact(healthyRoles(), floors, {}, {{.node = 1, .unreachableFrom = {2, 3, 100}}}),
                 (Impact{.belowMinIsr = {{"t", 0}}}));
        QCOMPARE(predictImpact(healthyRoles(), floors, {}, {{.node = 1, .unreachableFrom = {2}}}), Impact());
    }

    void saysWhatItCouldNotKnow() {
        RoleSnapshot roles = healthyRoles();
        roles.nodes.removeLast();
        roles.controller = noNode;
        using enum Impact::Unknown;
        QCOMPARE(predictImpact(roles, {}, {}, {{.node = 1, .down = true, .guessed = true}}).unknowns,
                 (QList{Quorum, MinIsr, Effect}));
    }

    void observationMatchesPrediction() {
        Impact seen;
        observeImpact(seen, healthyRoles(), withoutBroker(healthyRoles(), 1), floors, {1}, true);
        observeImpact(seen, healthyRoles(), healthyRoles(), floors, {1}, false);
        QCOMPARE(seen, predictImpact(healthyRoles(), floors, {}, {down(1)}));
    }

    void harmMustBeAllowedEverywhere() {
        const Guard guard =
            Guard::assess({.belowMinIsr = {{"own", 0}}, .quorumLost = true}, {"own"}, true, "lab", true);
        VERIFY_HAS(errorOf(guard.admit({{"quorum-loss"}})), "allow: [below-min-isr]");
        VERIFY_OK(guard.admit({{"quorum-loss", "below-min-isr"}}));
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
        VERIFY_HAS(errorOf(Guard::assess({.offline = {{"orders", 0}}}, {"own"}, true, "prod", false).admit({all})),
                   "orders");
    }
};

BD_SUITE(ImpactTest);
#include "impact_test.moc"
