#include "core/analysis/reconnection.h"
#include "core/analysis/recovery.h"
#include "core/analysis/view_merger.h"
#include "core/kafka/wire/requests.h"
#include "core/kafka/wire/wire_format.h"
#include "core/model/target.h"
#include "core/run/heal_targets.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

const Instant noon(12h);

LastReply<BrokerView> saying(const RoleSnapshot& roles, Instant asked = noon) {
    BrokerView view{.clusterId = "c", .namedController = 2, .topics = {{"t", roles.topics[0]}}};
    for (const NodeRoles& node : roles.nodes) {
        if (node.registered)
            view.brokers[node.id] = {node.address, node.zone};
    }
    return {view, asked, true};
}

NodeReplies allSaying(const RoleSnapshot& roles, Instant asked = noon) {
    return {.brokers = {{1, saying(roles, asked)}, {2, saying(roles, asked)}, {3, saying(roles, asked)}}};
}

QList<int> resolved(const QStringList& texts, const RoleSnapshot& roles, const QList<int>& underFault = {}) {
    QList<Target> targets;
    for (const QString& text : texts)
        targets << *Target::parse(text);
    return resolveTargets(targets, roles, {"t", "g", {{"billing", "g"}}, underFault}).value_or(QList<int>());
}

} // namespace

class RolesTest : public QObject {
    Q_OBJECT

private slots:
    void highestEpochWins() {
        ViewMerger merger({}, 300ms);
        NodeReplies replies = allSaying(healthyRoles());
        QCOMPARE(merger.merge(replies, {}).partition("t", 0)->leader, 1);
        replies.brokers[3] = saying(withoutBroker(healthyRoles(), 1));
        const RoleSnapshot merged = merger.merge(replies, {});
        QCOMPARE(merged.partition("t", 0)->leader, 2);
        QVERIFY(!merged.node(1)->registered && merged.node(1)->reachable == true);
    }

    void tieGoesToABrokerThatIsStillListed() {
        // Losing a follower raises no epoch, and the one that was cut off is the source so far.
        ViewMerger merger({}, 300ms);
        RoleSnapshot before = healthyRoles(1);
        before.topics[0].partitions[0].leader = 2;
        merger.merge(allSaying(before), {});
        QCOMPARE(merger.source(), 1);
        NodeReplies replies = allSaying(withoutBroker(before, 1));
        replies.brokers[1] = saying(before);
        QCOMPARE(merger.merge(replies, {}).partition("t", 0)->isr, (QList{2, 3}));
    }

    void equalViewsNeverFlap() {
        ViewMerger merger({}, 300ms);
        NodeReplies replies = allSaying(healthyRoles());
        merger.merge(replies, {});
        replies.brokers[2].view->topics["t"].partitions[0].isr = {1, 2};
        replies.brokers[2].asked += 90ms;
        QCOMPARE(merger.merge(replies, {}).partition("t", 0)->isr, (QList{1, 2, 3}));
        // A source that has gone silent is left before its request has even timed out.
        replies.brokers[2].asked += 400ms;
        QCOMPARE(merger.merge(replies, {}).partition("t", 0)->isr, (QList{1, 2}));
    }

    void staleBrokerCannotTurnTheViewBack() {
        ViewMerger merger({}, 300ms);
        NodeReplies replies = allSaying(withoutBroker(healthyRoles(), 1));
        replies.brokers[1] = saying(healthyRoles());
        merger.merge(replies, {});
        replies.brokers[2].answering = replies.brokers[3].answering = false;
        const RoleSnapshot merged = merger.merge(replies, {});
        QCOMPARE(merged.partition("t", 0)->leader, 2);
        QVERIFY(!merged.observed);
    }

    void controllerComesFromTheQuorumOnly() {
        ViewMerger merger({}, 300ms);
        NodeReplies replies = allSaying(healthyRoles());
        QCOMPARE(merger.merge(replies, {}).controller, noNode);
        replies.controllers[100] = {QuorumView{.leader = 100, .epoch = 4, .voters = {100, 101}}, noon, true};
        replies.forwarders[1] = replies.controllers[100];
        QCOMPARE(merger.merge(replies, {}).controller, 100);
        replies.controllers[100].answering = false;
        QCOMPARE(merger.merge(replies, {}).controller, noNode);
        replies.controllers[101] = {QuorumView{.leader = 101, .epoch = 5, .voters = {100, 101}}, noon, true};
        replies.controllers[100].answering = true; // deposed, and does not know yet
        QCOMPARE(merger.merge(replies, {}).controller, 101);
    }

    void deadVoterIsToldByItsLastFetch() {
        WireWriter reply(true);
        reply.number<qint16>(0).count(1).string("__cluster_metadata").count(1).number(0).number<qint16>(0);
        reply.number(100).number(4).number<qint64>(9).count(4);
        for (const auto& [voter, fetched] : {std::pair(100, 50'000), {101, 49'500}, {102, 41'000}, {103, -1}})
            reply.number(voter).number<qint64>(9).number<qint64>(fetched).number<qint64>(fetched).endStructure();
        reply.count(0).endStructure().endStructure().endStructure();
        NodeReplies replies = allSaying(healthyRoles());
        replies.forwarders[1] = {parseDescribeQuorum(reply.bytes(), 1).value(), noon, true};

        ViewMerger merger({}, 300ms);
        const RoleSnapshot roles = merger.merge(replies, {});
        QVERIFY(roles.node(100)->inQuorum == true && roles.node(101)->inQuorum == true);
        QVERIFY(roles.node(102)->inQuorum == false && roles.node(103)->inQuorum == false);
        QVERIFY(assessRecovery(101, roles, replies, noon - 1s, {}).complete());
        QVERIFY(!assessRecovery(102, roles, replies, noon - 1s, {}).complete());
        replies.forwarders[1].answering = false;
        QVERIFY(!merger.merge(replies, {}).node(101)->inQuorum);
    }

    void healMeansFirstTheFaultsAimedWithTheSameWords() {
        const QList<HealableFault> faults{{"a", 1, "leader:0", "crash"}, {"b", 3, "broker:3"}};
        const auto healed = [&](const QStringList& texts) {
            QList<Target> targets;
            for (const QString& text : texts)
                targets << *Target::parse(text);
            return faultsToHeal(targets, faults, withoutBroker(healthyRoles(), 1), {"t"}).value().join(' ');
        };
        QCOMPARE(healed({}), "a b");
        QCOMPARE(healed({"leader:0"}), "a");
        QCOMPARE(healed({"broker:3", "leader:0"}), "a b");
        QCOMPARE(healed({"victim:crash", "leader:2"}), "a b");
        QCOMPARE(healed({"broker:2"}), "");
    }

    void coordinatorFollowsJavasHash() {
        QCOMPARE(offsetsPartition("hello", 50), 99162322 % 50);
        QCOMPARE(offsetsPartition("polygenelubricants", 50), 0);       // hashes to the lowest int
        QCOMPARE(offsetsPartition("Hello World", 50), 862545276 % 50); // hashes to -862545276
        QCOMPARE(offsetsPartition("😀", 50), (0xd83d * 31 + 0xde00) % 50);
    }

    void targets() {
        RoleSnapshot roles = healthyRoles();
        roles.groups << GroupRoles{"g", 3};
        QCOMPARE(resolved({"leader:1"}, roles), QList{2});
        QCOMPARE(resolved({"leader:t/2", "controller", "broker:3"}, roles), (QList{3, 100}));
        QCOMPARE(resolved({"follower:0"}, roles), QList{2});
        QCOMPARE(resolved({"follower:0"}, roles, {2}), QList{3});
        QCOMPARE(resolved({"follower:0", "follower:0"}, roles), (QList{2, 3}));
        QCOMPARE(resolved({"coordinator", "coordinator:billing"}, roles), QList{3});
        QCOMPARE(resolved({"zone:a"}, roles), (QList{1, 100}));
        for (const char* nobody : {"broker:9", "zone:x", "leader:7", "leader:other/0", "coordinator:other"})
            QVERIFY2(resolved({nobody}, roles).isEmpty(), nobody);
        for (const char* wrong : {"leader", "broker:one", "controller:1", "zone:", "leader:-1", ""})
            QVERIFY2(!Target::parse(wrong), wrong);
    }

    void wholeIsrIsNoRecoveryWhileFollowersMayStillReconnect() {
        const Damage cut{.node = 1, .unreachableFrom = {2, 3}};
        const auto healedAt = [](double second) {
            return History().acks(0, 1).fault(1, "f", 1).silence(second).heal(second, "f");
        };
        const auto waits = [](const History& history, const Damage& damage) {
            return mayStillReconnect(history.model, history.model.faults.front(), damage, {30s});
        };
        QVERIFY(waits(healedAt(26).silence(50), cut));
        QVERIFY(!waits(healedAt(26).acks(30, 31), cut));
        QVERIFY(!waits(healedAt(26).silence(53), cut));
        QVERIFY(!waits(healedAt(12).silence(13), cut));
        QVERIFY(!waits(healedAt(26).silence(27), {.node = 1, .down = true}));
    }

    void deadProcessesEntryIsNoRecovery() {
        const RoleSnapshot before = healthyRoles();
        NodeReplies lingering = allSaying(before, noon + 1s);
        lingering.brokers[1] = {saying(before).view, noon - 5s, false};
        QVERIFY(!assessRecovery(1, before, lingering, noon, {}).complete());

        NodeReplies deluded = allSaying(withoutBroker(before, 1), noon + 1s);
        deluded.brokers[1] = saying(before, noon + 1s);
        QVERIFY(!assessRecovery(1, before, deluded, noon, {}).complete());

        RoleSnapshot catchingUp = before;
        catchingUp.topics[0].partitions[1].isr = {2, 3};
        QCOMPARE(assessRecovery(1, before, allSaying(catchingUp, noon + 1s), noon, {}).inSync, 2);
        QVERIFY(!assessRecovery(1, before, allSaying(before, noon - 1s), noon, {}).complete());
        QVERIFY(assessRecovery(1, before, allSaying(before, noon + 1s), noon, {}).complete());
    }

    void repliesAreNotTrusted() {
        WireWriter reply;
        reply.number(0).count(1).number(1).string("k1").number(9092).string("a").string("c").number(1);
        reply.count(1)
            .number<qint16>(0)
            .string("t")
            .number<qint8>(0)
            .count(1)
            .number<qint16>(0)
            .number(0)
            .number(1)
            .number(7);
        reply.count(1).number(1).count(1).number(1).count(0);
        QCOMPARE(parseMetadata(reply.bytes())->topics["t"].partitions[0].epoch, 7);
        for (qsizetype size = 0; size < reply.bytes().size(); ++size)
            QVERIFY(!parseMetadata(reply.bytes().first(size)));
        QVERIFY(!parseMetadata(WireWriter().number(0).count(2'000'000'000).bytes()));
        QVERIFY(!parseDescribeQuorum(QByteArray(64, char(0xff)), 2));
        QVERIFY(metadataRequest({"t"}).body.endsWith('\0')); // no auto-creation
    }
};

BD_SUITE(RolesTest);
#include "roles_test.moc"
