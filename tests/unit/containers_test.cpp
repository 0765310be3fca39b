#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/profile_file.h"
#include "core/config/profile_writer.h"
#include "core/faults/fault_kind.h"
#include "core/hosts/container_discovery.h"
#include "core/report/readable_commands.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

/// A node with the listeners of Apache Kafka's own Compose example.
KafkaContainer composeNode(int id, const QString& project = "shop") {
    const int port = id * 10000 + 19092;
    KafkaContainer node{
        {.name = fill("%1-kafka-%2", project, id), .project = project, .published = {{9092, port}}}, id, "same"};
    node.facts.listeners = {9092, 9093, 19092};
    node.facts.settings = {
        {"listeners", "PLAINTEXT://:19092,CONTROLLER://:9093,HOST://:9092"},
        {"advertised.listeners", fill("PLAINTEXT://kafka-%1:19092, HOST://localhost:%2", id, port)},
        {"listener.security.protocol.map", "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,HOST:PLAINTEXT"},
        {"inter.broker.listener.name", "PLAINTEXT"},
        {"controller.listener.names", "CONTROLLER"}};
    return node;
}

FaultContext contextInContainer() {
    RoleSnapshot roles = healthyRoles();
    roles.nodes[0].address = {"localhost", 29092};
    FaultContext context{
        .id = "f", .node = roles.nodes[0], .roles = roles, .peers = {2, 3}, .host = composeNode(1).facts};
    context.host.onConsole = context.host.throughEngine = context.host.ownNetwork = true;
    context.host.container = {"docker", "kafka-1", false, 4711, "1ma9e"};
    context.host.nodeAddresses = {{1, {"172.18.0.2"}}, {2, {"172.18.0.3"}}, {3, {"172.18.0.4"}}};
    context.ask = [](const QStringList&) { return "usable iptables\n"; };
    return context;
}

QString previewOf(const QString& kind, const FaultContext& context) {
    const auto recipe = findFaultKind(kind)->plan(context);
    return recipe ? readableCommands(recipe->prepare + recipe->apply + recipe->wholeUndo()).join('\n')
                  : QString(recipe.error().text());
}

} // namespace

/// Finding Kafka in containers, and planning faults there. "./dev hosts" carries them out.
class ContainersTest : public QObject {
    Q_OBJECT

private slots:
    void enginesDescriptionsAreRead() {
        for (const QString engine : {"docker", "podman"}) {
            const QList<ContainerInfo> found =
                parseContainers(readFile(testPath("samples/" + engine + "-inspect.json")).value());
            QCOMPARE(found.size(), 1);
            const ContainerInfo& container = found.first();
            QVERIFY(container.name == "single" && container.status == "running" && container.mainPid > 1 &&
                    container.ownNetwork());
            QVERIFY(container.published.contains(19092, 19092) && container.addresses.size() == 1 &&
                    container.image.size() == 12);
        }
    }

    void copiesOfAComposeFileAreTwoClusters() {
        const auto clusters = clustersOf("docker", {composeNode(2), composeNode(1, "lab"), composeNode(1)});
        QCOMPARE(clusters.size(), 2);
        QCOMPARE(clusters[0].name, "lab-docker");
        QCOMPARE(clusters[1].profile->brokers(), QStringList({"localhost:29092", "localhost:39092"}));
        QCOMPARE(clusters[1].profile->node(2).container, "shop-kafka-2");
        QVERIFY(clusters[1].profile->node(2).controller.isEmpty());
    }

    void onlyAListenerThatClientsCanFollowIsTaken() {
        KafkaContainer node = composeNode(1);
        node.container.published = {{9092, 9092}, {9093, 9193}};
        VERIFY_HAS(errorOf(clustersOf("docker", {node})[0].profile), "advertises only kafka-1:19092, localhost:29092");
        node.container.published.insert(19092, 19092);
        node.facts.settings["listener.security.protocol.map"].replace("PLAINTEXT:PLAINTEXT", "PLAINTEXT:SASL_SSL");
        const DiscoveredCluster cluster = clustersOf("docker", {node})[0];
        QCOMPARE(cluster.profile->brokers(), QStringList{"kafka-1:19092"});
        QCOMPARE(cluster.profile->node(1).controller.text(), "localhost:9193");
        VERIFY_HAS(cluster.notes.join(' '), "SASL_SSL");
    }

    void discoveringAgainKeepsWhatTheUserAdded() {
        const QString typed = "version: 1 # mine\nbootstrap: [old:1]\naccess: docker\nprobe_topic: probes\nnodes: "
                              "[{id: 1, zone: a, container: old}]\n";
        const QString path = scratchFile("shop.yaml", typed.toUtf8());
        const Profile found = clustersOf("docker", {composeNode(1)})[0].profile.value();
        VERIFY_OK(saveDiscovered(found, path));
        const Profile saved = loadProfile(path).value();
        QVERIFY(saved.probeTopic == "probes" && saved.node(1).zone == "a" && saved.node(1).container == "shop-kafka-1");
        QCOMPARE(readFile(path + '~').value(), typed);
        VERIFY_HAS(errorOf(saveDiscovered(found, scratchFile("real.yaml", "{version: 1, bootstrap: [a:1]}"))),
                   "already exists");
    }

    void profileSaysWhatBelongsToWhichAccess() {
        const auto problem = [](const QString& more) {
            return errorOf(
                loadProfile(scratchFile("p.yaml", fill("{version: 1, bootstrap: [a:1], %1}", more).toUtf8())));
        };
        QCOMPARE(problem("access: local, sudo: true"), "");
        VERIFY_HAS(problem("sudo: true"), "access: local");
        VERIFY_HAS(problem("nodes: [{id: 1, container: a}]"), "access: docker");
        VERIFY_HAS(problem("access: dokcer, nodes: [{id: 1, container: a}]"), R"(Did you mean "docker"?)");
        VERIFY_HAS(problem("access: docker, start: x"), "by its engine");
        VERIFY_HAS(problem("access: docker, nodes: [{id: 1, container: '--privileged'}]"),
                   "not the name of a container");
    }

    void containerIsEndedOnlyIfItWouldComeBack() {
        FaultContext context = contextInContainer();
        QCOMPARE(previewOf("kill", context),
                 "docker kill --signal KILL kafka-1\n# Wait until the container has exited.\ndocker start kafka-1");
        context.host.obstacles = {"wrapped"};
        VERIFY_HAS(previewOf("kill", context), "docker kill");
        VERIFY_HAS(previewOf("stop", context), "A shell stands between");
        context.host.obstacles = {"outlived"};
        VERIFY_HAS(previewOf("kill", context), "not its container's main process");
        context.host.container->removedOnExit = true;
        VERIFY_HAS(previewOf("kill", context), "without --rm");
        VERIFY_HAS(previewOf("pause", context), "docker unpause kafka-1");
    }

    void firewallGoesThroughAHelperOrNamesTheRight() {
        FaultContext context = contextInContainer();
        const QString preview = previewOf("cut-clients", context);
        QVERIFY(preview.startsWith("docker run --detach --name brokerdrill-f") &&
                preview.endsWith("docker rm --force --volumes brokerdrill-f"));
        // Behind a rootless engine, clients come from the container's own address.
        QVERIFY(preview.indexOf("--dport 9092 -j DROP") < preview.indexOf("-s 172.18.0.2 -j RETURN"));
        QVERIFY(preview.indexOf("--dport 19092 -j DROP") > preview.indexOf("-s 172.18.0.4 -j RETURN"));
        context.ask = [](const QStringList&) { return unavailable("Authorization denied by plugin."); };
        VERIFY_HAS(previewOf("isolate", context), "--cap-add NET_ADMIN");
        context.host.ownNetwork = false;
        VERIFY_HAS(previewOf("isolate", context), "shares its network");
    }
};

BD_SUITE(ContainersTest);
#include "containers_test.moc"
