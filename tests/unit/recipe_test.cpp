#include "core/analysis/prediction.h"
#include "core/faults/fault_kind.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

/// Broker 1 on a plain host, where the console knows nothing of the controllers.
FaultContext contextOfBroker(const Settings& settings = {}) {
    RoleSnapshot roles = healthyRoles();
    roles.nodes.removeLast();
    FaultContext context{.id = "f", .node = roles.nodes[0], .roles = roles, .peers = {2, 3}, .timeouts = {30s}};
    context.host = {.listeners = {9092}, .settings = settings, .firewalls = {"iptables"}};
    return context;
}

Impact impactOf(const QString& kind, const FaultContext& context) {
    Damage damage = findFaultKind(kind)->damage(context);
    damage.node = context.node.id;
    return predictImpact(context.roles, {{"t", 2}}, {}, {damage});
}

} // namespace

/// What faults plan to do, and to cost, on hosts that are described by hand.
class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void isolateCutsADynamicQuorumToo() {
        const FaultContext context = contextOfBroker({{"controller.quorum.bootstrap.servers", "c1:19093, c2:29093"}});
        const QString rules = findFaultKind("isolate")->plan(context)->apply.join('\n');
        VERIFY_HAS(rules, "--dport 19093 -j DROP");
        VERIFY_HAS(rules, "--dport 29093 -j DROP");
    }

    void firewallChangesInOneTransaction() {
        const Recipe recipe = findFaultKind("isolate")->plan(contextOfBroker()).value();
        QVERIFY(recipe.prepare.isEmpty() && recipe.apply.size() == 1 && recipe.undo.size() == 1);
        for (const QString& command : recipe.apply + recipe.undo)
            QCOMPARE(command.count("| iptables-restore -w 5 --noflush"), 1);
    }

    void leaderThatCannotBeFetchedFromLosesItsFollowers() {
        for (const QString kind : {"block-port", "loss", "throttle", "delay"}) {
            FaultContext context = contextOfBroker();
            for (const Duration hold : {Duration(), Duration(15s)}) {
                context.hold = hold;
                QCOMPARE(impactOf(kind, context).belowMinIsr, (QList<PartitionRef>{{"t", 0}}));
            }
            // Too short for that, so long as it is not extended.
            context.hold = 12s;
            QVERIFY(impactOf(kind, context).belowMinIsr.isEmpty());
            QCOMPARE(findFaultKind(kind)->damage(context).longestHold, 14s);
            context.timeouts = {};
            QCOMPARE(impactOf(kind, context).belowMinIsr.size(), 1);
        }
    }

    void onOneMachineClientsAreToldByTheirPortOrNotAtAll() {
        FaultContext context = contextOfBroker();
        context.host.onConsole = true;
        for (const char* kind : {"cut-clients", "drop-replies", "reset-connections"})
            VERIFY_HAS(errorOf(findFaultKind(kind)->plan(context)), "cannot be told from its peers");
        VERIFY_HAS(errorOf(findFaultKind("throttle")->plan(context)), "loopback");
        context.host.settings = {{"listeners", "OUT://:9092,IN://:9094"}, {"inter.broker.listener.name", "IN"}};
        context.host.listeners << 9094;
        const QString rules = findFaultKind("cut-clients")->plan(context)->apply.join('\n');
        QVERIFY(rules.contains("--dport 9092 -j DROP") && !rules.contains("9094") && !rules.contains("RETURN"));
    }

    void unitIsHeldDownUnlessItIsToRestartTheBroker() {
        FaultContext context = contextOfBroker();
        context.host.unit = "kafka.service";
        context.host.unitRestarts = true;
        const Recipe held = findFaultKind("kill")->plan(context).value();
        const QString file = "/run/systemd/system/kafka.service.d/zz-brokerdrill-f.conf";
        VERIFY_HAS(held.prepare.join('\n'), file);
        QCOMPARE(held.undo.first(), "rm -f " + file);
        context.host.obstacles << "reload";
        VERIFY_HAS(errorOf(findFaultKind("kill")->plan(context)), "daemon-reload");
        context.options["restart"] = "supervisor";
        const Recipe left = findFaultKind("kill")->plan(context).value();
        QVERIFY(left.endsWithRestart && !left.prepare.join('\n').contains(file));
    }

    void blockingAListenerForClientsAloneSparesTheIsr() {
        FaultContext context =
            contextOfBroker({{"listeners", "OUT://:9092,IN://:9094"}, {"inter.broker.listener.name", "IN"}});
        context.host.listeners << 9094;
        const Impact impact = impactOf("block-port", context);
        QVERIFY(impact.belowMinIsr.isEmpty() && impact.unreachable.size() == 1);
    }
};

BD_SUITE(RecipeTest);
#include "recipe_test.moc"
