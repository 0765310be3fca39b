#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"
#include "core/run/fault_batch.h"
#include "tests/support/manual_run.h"

#include <future>

using namespace bd;
using namespace bd::test;

namespace {

QString faultOn(int node, const QString& fault, const char* length = "10m") {
    return drillFile(fill("{fault: %1, target: 'broker:%2', for: %3}", fault, node, length));
}

/// Keeps the console, and nobody else, from a port while it lives.
auto barConsole(const QList<int>& nodes, int port) {
    const auto change = [=](const char* verb) {
        for (const int node : nodes)
            VERIFY_EXITS(
                onNode(node, fill("iptables %1 INPUT -s 198.18.0.254 -p tcp --dport %2 -j REJECT", verb, port)), 0);
    };
    change("-A");
    return qScopeGuard([=] { change("-D"); });
}

} // namespace

/// The guard among other consoles, dead voters and nodes that it cannot reach, on a dynamic quorum of three.
class GuardTest : public QObject {
    Q_OBJECT

    QString m_before;

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--controllers", "3", "--quorum", "dynamic"}), 0);
        m_before = hostState(2) + hostState(3);
        const Cluster lab = labCluster();
        VERIFY_OK(Admin(lab, Observer(lab, {}).awaitView().value()).createTopic("orders", {{1, 2, 3}}, {}));
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() {
        QCOMPARE(hostState(2) + hostState(3), m_before);
        QVERIFY(brokersAreBack());
    }

    void anotherConsolesFaultCountsBeforeTheClusterHasNoticed() {
        // The broker still answers its clients, and stays in the ISR for a whole session.
        ManualRun second(labCluster(), manualDrill(20, "all", 1));
        BackgroundRun first(faultOn(2, "cut-peers"));
        QVERIFY(first.says("is verified"));
        const QString reason = "below-min-isr. Another run has the fault \"cut-peers\" on node 2.";
        const Proposal proposal = second.propose({"isolate", {{Target::Kind::Broker, 3}}}).value();
        second.runner.decide(proposal.id, std::nullopt);
        VERIFY_HAS(errorOf(proposal.guard.admit({})), reason);
        const Ran dry = runDrill(faultOn(3, "isolate", "1s"), {"--dry-run"});
        VERIFY_EXITS(dry, 3);
        VERIFY_HAS(dry["faults"][0]["refused"].toString(), reason);
    }

    void anotherConsolesReservationHidesNoHarm() {
        // Its operator may yet cancel.
        ManualRun other(labCluster(), manualDrill(20, "all", 1));
        const Proposal open = other.propose({"kill", {{Target::Kind::Broker, 2}}}).value();
        const Ran dry = runDrill(drillFile("{fault: kill, target: 'broker:2'}", "topic: {partitions: 3, replicas: 1}"),
                                 {"--dry-run"});
        other.runner.decide(open.id, std::nullopt);
        QVERIFY(other.finish());
        VERIFY_HAS(dry["faults"][0]["refused"].toString(), "offline-partitions. Another run is about to inject");
    }

    void ofTwoAtTheSameInstantOneAtMostGetsThrough() {
        ManualRun one(labCluster(), manualDrill(20, "all", 1));
        ManualRun other(labCluster(), manualDrill(20, "all", 1));
        const FaultRequest two{"isolate", {{Target::Kind::Broker, 2}}};
        const FaultRequest three{"isolate", {{Target::Kind::Broker, 3}}};
        for (int round = 0; round < 10; ++round) {
            auto first = std::async(std::launch::async, [&] { return one.propose(two); });
            const auto second = other.propose(three);
            const Proposal earlier = first.get().value();
            QVERIFY(!earlier.guard.admit({}) || !second.value().guard.admit({}));
            one.runner.decide(earlier.id, std::nullopt);
            other.runner.decide(second->id, std::nullopt);
            QVERIFY(eventually([&] { return hostState(2) + hostState(3) == m_before; }));
        }
        // Alone, it is harmless; but only for as long as it was predicted for.
        const auto brief = one.inject({"block-port", {{Target::Kind::Broker, 1}}, 2s});
        VERIFY_OK(brief);
        QVERIFY(brief->plan.allowed.isEmpty());
        one.runner.extend(brief->plan.id, 30s);
        QVERIFY(one.until([&] { return one.problem.has_value(); }));
        VERIFY_HAS(one.problem->cause, "was not extended");
        QVERIFY(one.finish() && other.finish());
    }

    void hostThatCannotBeAskedMakesThePredictionIncomplete() {
        QCOMPARE(runDrill(faultOn(2, "kill"), {"--dry-run"})["faults"][0]["predicted"]["complete"], true);
        const auto barred = barConsole({3}, 2222);
        const QJsonValue fault = runDrill(faultOn(2, "kill"), {"--dry-run"})["faults"][0];
        QCOMPARE(fault["predicted"]["complete"], false);
        QVERIFY(fault["warnings"].toArray().contains("The host of node 3 could not be asked."));
    }

    void brokerThatDoesNotAnswerIsDownAndNoTarget() {
        const auto barred = barConsole({3}, 9092);
        const Ran check = cli({"check", "--cluster", "lab"});
        VERIFY_EXITS(check, 1);
        VERIFY_HAS(check.out, "Broker 3 advertises 198.18.0.3:9092");
        const auto refusal = [](int node) {
            const QString drill = drillFile(fill("{fault: kill, target: 'broker:%1'}", node), "topic: {replicas: 2}");
            return runDrill(drill, {"--dry-run"})["faults"][0]["refused"].toString();
        };
        VERIFY_HAS(refusal(3), "does not answer at 198.18.0.3:9092");
        VERIFY_HAS(refusal(2), "Broker 3 does not answer");
    }

    void votersThatTheConsoleCannotReach() {
        const int active = cli({"roles", "--cluster", "lab", "--json"})["controller"].toInt();
        QList<int> standbys{100, 101, 102};
        QVERIFY(standbys.removeOne(active));
        const auto barred = barConsole({100, 101, 102}, 9093);
        // As the lab's profile declares them, and as an imported one knows them: only through the brokers.
        const QStringList profiles{"lab", labProfile("imported", {{", controller: \"", "} #"}})};
        const QString both = drillFile(
            fill("{fault: kill, target: 'broker:%1'}, {fault: kill, target: 'broker:%2'}", standbys[0], standbys[1]));
        for (const QString& profile : profiles) {
            const QJsonValue faults = runDrill(both, {"--dry-run", "--cluster", profile})["faults"];
            QVERIFY(faults[0]["refused"].isNull());
            VERIFY_HAS(faults[1]["refused"].toString(), "quorum-loss");
        }

        // It dies by another hand, so no host has a record of it.
        VERIFY_EXITS(onNode(standbys[0], "pkill -STOP java"), 0);
        const auto revive = qScopeGuard([&] { onNode(standbys[0], "pkill -CONT java"); });
        for (const QString& profile : profiles) {
            QVERIFY(eventually([&] {
                return cli({"check", "--cluster", profile})
                    .out.contains(fill("Not fetching from the active controller: %1.", standbys[0]));
            }));
            const Ran second = runDrill(faultOn(standbys[1], "kill", "1s"), {"--cluster", profile});
            VERIFY_EXITS(second, 3);
            VERIFY_HAS(second.err, fill("quorum-loss. Voter %1 is missing", standbys[0]));
        }
    }

    void isolateCutsTheControllersThatOnlyTheBrokerKnowsOf() {
        // With no profile's or quorum's word on the controllers, the broker's settings alone name their port.
        ScriptedPrompter prompter;
        SshShells shells(prompter);
        const Cluster lab = labCluster();
        RoleSnapshot roles = Observer(lab, {}).awaitView().value();
        roles.nodes.removeIf([](const NodeRoles& node) { return !node.broker; });
        const auto facts = inspectHost(*shells.shell(lab.profile.node(2).ssh, lab.sockets), 2, roles, lab.profile, {});
        VERIFY_OK(facts);
        const auto recipe =
            findFaultKind("isolate")->plan({.id = "f", .node = *roles.node(2), .roles = roles, .host = *facts});
        VERIFY_HAS(recipe->apply.join('\n'), "--dport 9093 -j DROP");

        BackgroundRun run(faultOn(2, "isolate"));
        QVERIFY(run.says("is verified"));
        QVERIFY(!answers(2, "198.18.0.100", 9093) && answers(3, "198.18.0.100", 9093));
    }
};

BD_SUITE(GuardTest);
#include "guard_test.moc"
