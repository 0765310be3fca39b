#include "core/faults/packet_filter.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

FaultContext plainHost() {
    const RoleSnapshot roles = healthyRoles();
    return {.id = "f",
            .node = roles.nodes[0],
            .roles = roles,
            .peers = {2, 3},
            .host = {.host = "k1",
                     .uid = 1000,
                     .cgroup = "/kafka",
                     .listeners = {9092},
                     .firewalls = {"iptables"},
                     .addresses = {{"k1", "10.0.0.1"}, {"k2", "10.0.0.2"}, {"k3", "fd00::3"}}}};
}

/// The rules that cut the node's own port and its connections to `farPort`, with any warnings; or the refusal.
QString rulesFor(const FaultContext& context, int farPort = 9093) {
    PacketFilter filter(context);
    filter.dropIncoming({9092});
    const auto recipe = filter.dropOutgoing({farPort}).and_then([&] { return filter.recipe(); });
    return recipe ? (recipe->apply + recipe->warnings).join('\n') : QString(errorOf(recipe));
}

} // namespace

class PacketFilterTest : public QObject {
    Q_OBJECT

private slots:
    void undoRemovesJustWhatWasAdded() {
        const FaultContext context = plainHost();
        PacketFilter filter(context);
        filter.drop(PacketFilter::In, PacketFilter::Destination, {9092});
        const Recipe recipe = filter.recipe().value();
        const auto lines = [](const QStringList& commands) {
            return commands.join('\n').split('\'').filter(QRegularExpression("^-[A-Z] "));
        };
        QCOMPARE(lines(recipe.apply),
                 (QStringList{"-N brokerdrill-f-in", "-A brokerdrill-f-in -p tcp --dport 9092 -j DROP",
                              "-I INPUT 1 -j brokerdrill-f-in"}));
        QCOMPARE(lines(recipe.undo),
                 (QStringList{"-D INPUT -j brokerdrill-f-in", "-F brokerdrill-f-in", "-X brokerdrill-f-in"}));
        QCOMPARE(recipe.verify, QStringList{"rules_intact brokerdrill-f 2 iptables"});
        QCOMPARE(recipe.restored, QStringList{"rules_gone brokerdrill-f iptables"});
    }

    void firewallMustCoverEveryAddressFamily() {
        FaultContext context = plainHost();
        context.host.ipv6 = true;
        VERIFY_HAS(rulesFor(context), "Neither iptables (with ip6tables) nor nft");
        context.host.firewalls << "nft";
        VERIFY_HAS(rulesFor(context), "add rule inet brokerdrill_f input_rules tcp dport 9092 drop");
        context.host.firewalls << "ip6tables";
        QVERIFY(rulesFor(context).contains("| iptables-restore") && rulesFor(context).contains("| ip6tables-restore"));
    }

    void ourOwnLoginIsSpared() {
        FaultContext context = plainHost();
        context.accessPort = 2222;
        QVERIFY(!rulesFor(context).contains("2222"));
        const QString rules = rulesFor(context, 40'000);
        QVERIFY(rules.contains("--sport 2222 -j RETURN"));
        QVERIFY(rules.indexOf("--dport 2222 -j RETURN") < rules.indexOf("--sport 40000 -j DROP"));
        context.accessPort = 0;
        QVERIFY(!rulesFor(context, 40'000).contains("RETURN"));
    }

    void neighboursAreSparedOrTheFaultIsRefused() {
        const auto beside = [](const HostFacts::Neighbour& neighbour) {
            FaultContext context = plainHost();
            context.host.neighbours = {neighbour};
            return rulesFor(context);
        };
        VERIFY_HAS(beside({true, 2000, "/kafka"}), "! --uid-owner 1000 -j RETURN");
        VERIFY_HAS(beside({true, 1000, "/other"}), "-m cgroup ! --path /kafka -j RETURN");
        VERIFY_HAS(beside({true, 1000, "/kafka"}), "would cut off both");
        VERIFY_HAS(beside({false, 1000, "/kafka"}), "will be hit too");
        FaultContext shared = plainHost();
        shared.host.neighbourListeners = {9092};
        VERIFY_HAS(rulesFor(shared), "listens on port 9092 too");
    }

    void containerGetsItsRulesInItsOwnNetwork() {
        FaultContext context = plainHost();
        context.host.ownNetwork = true;
        VERIFY_HAS(rulesFor(context), "| in_broker_network iptables-restore");
        context.host.missing = {"nsenter"};
        VERIFY_HAS(rulesFor(context), "needs the program nsenter");
    }

    void peersAreSparedEachInItsOwnFamily() {
        FaultContext context = plainHost();
        context.host.ipv6 = true;
        context.host.firewalls << "ip6tables";
        PacketFilter filter(context);
        VERIFY_OK(filter.dropClients(true));
        filter.setShare(0.2);
        filter.setMessagesOnly();
        const QStringList apply = filter.recipe().value().apply;
        QVERIFY(apply[0].contains("-s 10.0.0.2 -j RETURN") && !apply[0].contains("fd00"));
        QVERIFY(apply[1].contains("-s fd00::3 -j RETURN") && !apply[1].contains("10.0.0"));
        VERIFY_HAS(apply[0], "--tcp-flags PSH PSH -m statistic --mode random --probability 0.2 -j DROP");
        context.host.addresses.clear();
        VERIFY_HAS(errorOf(PacketFilter(context).dropClients(true)), "peers cannot be told from clients");
    }
};

BD_SUITE(PacketFilterTest);
#include "packet_filter_test.moc"
