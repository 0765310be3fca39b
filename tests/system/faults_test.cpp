#include "core/base/text.h"
#include "core/net/tcp.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

namespace {

const QString two = "198.18.0.2";
const QString three = "198.18.0.3";
const QString oneOverIpv6 = "2001:db8::1";
const QStringList allowAll{"--allow", "below-min-isr,offline-partitions,quorum-loss"};

bool sshAnswers(const QString& address) {
    return onNode(0, fill("timeout 5 head -c 4 </dev/tcp/%1/2222", address)).out == "SSH-";
}

QString counter(const QString& name) {
    return onNode(0, fill("nstat -asz %1 | awk '/^T/ { print $2 }'", name)).out.trimmed();
}

} // namespace

/// Each fault, seen from outside, on a host that has rules of its own; afterwards the host is as it was.
class FaultsTest : public QObject {
    Q_OBJECT

    /// Holds a fault on broker 1 while `look` runs. Returns the run's results.
    Ran during(const QString& fault, const std::function<void()>& look, const QString& more = {}) {
        BackgroundRun run(drillFile(fill("{target: 'broker:1', fault: %1}, {wait: 10m}", fault), more), allowAll);
        [&] {
            QVERIFY(run.says("is verified"));
            look();
            QVERIFY(sshAnswers(one));
        }();
        const Ran ran = run.interrupt();
        [&] {
            QVERIFY2(ran["faults"][0]["verified"] == true && ran["faults"][0]["recovered_ms"].isDouble(),
                     qUtf8Printable(ran.err));
            QCOMPARE(ran["faults"][0]["undo_reason"], "asked");
            QVERIFY(answers(0, one) && answers(0, oneOverIpv6) && answers(1, two));
        }();
        return ran;
    }

    QString m_before;

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast"}), 0);
        VERIFY_EXITS(onNode(1, "for tool in iptables ip6tables; do $tool -N theirs; $tool -A theirs -p udp -j DROP; "
                               "$tool -A INPUT -j theirs\n"
                               "$tool -A INPUT -p tcp --dport 9092 -j ACCEPT; $tool -A OUTPUT -j ACCEPT; done"),
                     0);
        m_before = hostState(1);
        VERIFY_HAS(m_before, "-A theirs");
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() {
        QCOMPARE(hostState(1), m_before);
        QVERIFY(brokersAreBack());
    }

    void resetConnections() {
        const auto client = connectTcp(*labCluster().sockets, {one, 9092}, Deadline::in(5s));
        VERIFY_OK(client);
        const QString peers = "ss -Htn state established '( sport = :9092 and dst 198.18.0.0/30 )' | awk '{print $4}'";
        const QString peer = onNode(1, peers).out.section('\n', 0, 0);
        during("reset-connections", [&] {
            VERIFY_HAS(errorOf(receiveExactly(client->get(), 1, Deadline::in(5s))), "reset");
            VERIFY_HAS(onNode(1, peers).out, peer);
        });
    }

    void kill() {
        const QString recipe = "p=$(pgrep java); cat /proc/$p/cmdline /proc/$p/limits; sort -z /proc/$p/environ | grep "
                               "-zv PWD=; readlink /proc/$p/cwd /proc/$p/fd/1";
        const QString before = onNode(1, recipe).out;
        VERIFY_HAS(before, "kafka.Kafka");
        during("kill", [] {
            QCOMPARE(onNode(1, "pgrep -c java").out, "0\n");
            QCOMPARE(onNode(1, "stat -c %a /run/brokerdrill/*/ /run/brokerdrill/*/recipe").out, "700\n600\n");
        });
        QCOMPARE(onNode(1, recipe).out, before);
    }

    void stop() {
        const Ran ran = during("stop", [] { QCOMPARE(onNode(1, "pgrep -c java").out, "0\n"); });
        QCOMPARE(ran["elections"][0]["from"], 1);
    }

    void pause() {
        const QString pid = brokerPid(1);
        during("pause", [] { QVERIFY(!answers(0, one) && !answers(2, one)); });
        QCOMPARE(brokerPid(1), pid);
    }

    void isolate() {
        during("isolate", [] {
            QVERIFY(!answers(0, one) && !answers(0, oneOverIpv6) && !answers(2, one));
            QVERIFY(!answers(1, two) && !answers(1, "198.18.0.100", 9093));
        });
    }

    void blockPort() {
        during("block-port", [] { QVERIFY(!answers(0, one) && !answers(1, two) && answers(1, "198.18.0.100", 9093)); });
    }

    void cutClients() {
        const Ran ran = during("cut-clients", [] {
            QVERIFY(!answers(0, one) && !answers(0, oneOverIpv6) && answers(2, one) && answers(1, two));
            QVERIFY(answers(1, one)); // as a controller, it needs to reach itself
        });
        QVERIFY(ran["elections"].toArray().isEmpty());
        QCOMPARE(ran["faults"][0]["observed"]["unreachable"], ran["faults"][0]["predicted"]["unreachable"]);
    }

    void cutPeersOneWay() {
        during("cut-peers, from: 'broker:2', direction: in",
               [] { QVERIFY(!answers(2, one) && answers(1, two) && answers(3, one) && answers(0, one)); });
        during("cut-peers, from: ['broker:3'], direction: out",
               [] { QVERIFY(!answers(1, three) && answers(3, one) && answers(1, two)); });
    }

    void cutPeersReallyLosesWeakWrites() {
        const Ran ran = during(
            "cut-peers",
            [] {
                QVERIFY(answers(0, one) && !answers(2, one) && !answers(1, two));
                QVERIFY(eventually(
                    [] { return cli({"roles", "--cluster", "lab", "--json"})["partitions"][0]["leader"] == 2; }));
            },
            "producers: [{name: weak, acks: 1}, {name: safe}, {name: blind, acks: 0}]\nexpect: {weak.lost: 0}");
        VERIFY_EXITS(ran, 1);
        QVERIFY(ran["producers"][0]["lost"].toInt() > 0);
        QCOMPARE(ran["producers"][1]["lost"], 0);
        QCOMPARE(ran["producers"][2]["acked"], 0);
        QVERIFY(ran["producers"][2]["missing"].toInt() > 0);
        VERIFY_EXITS(kafkaTool("TopicCommand", {"--delete", "--topic", ran["kept_topics"][0].toString()}), 0);
    }

    void dropRepliesLeavesDuplicates() {
        const QString shortTimeouts = "config: {socket.timeout.ms: 1000, request.timeout.ms: 900}";
        const Ran ran = during(
            "drop-replies",
            [] {
                QVERIFY(!answers(0, one) && !answers(0, one) && answers(2, one));
                VERIFY_EXITS(onNode(0, "timeout 2 bash -c 'exec 3<>/dev/tcp/198.18.0.1/9092'"), 0);
            },
            fill("producers: [{name: plain, idempotent: false, %1}, {name: safe, %1}]", shortTimeouts));
        QVERIFY(ran["producers"][0]["duplicated"].toInt() > 0);
        QCOMPARE(ran["producers"][1]["duplicated"], 0);
    }

    void loss() {
        const int before = counter("TcpRetransSegs").toInt();
        during("loss, percent: 15%", [&] {
            QVERIFY(eventually([&] { return counter("TcpRetransSegs").toInt() > before + 15; }));
            QVERIFY(eventually([] { return answers(0, one); }));
        });
    }

    void throttle() {
        during("throttle, rate: 1kbit", [] {
            QVERIFY(eventually([] { return !answers(0, one); }));
            VERIFY_HAS(onNode(1, "tc class show dev eth0").out, "rate 1Kbit");
        });
    }

    void throttleLeavesAnothersQdiscAlone() {
        VERIFY_EXITS(onNode(1, "tc qdisc add dev eth0 root handle 7: tbf rate 1gbit burst 1mb latency 10ms"), 0);
        const Ran ran = runDrill(drillFile("{fault: throttle, target: 'broker:1'}"));
        VERIFY_EXITS(onNode(1, "tc qdisc del dev eth0 root handle 7:"), 0);
        VERIFY_EXITS(ran, 3);
        VERIFY_HAS(ran.err, "already has a qdisc (tbf 7:)");
    }

    void delayWorksOrSaysWhyNot() {
        const Ran ran = runDrill(drillFile("{fault: delay, latency: 400ms, target: 'broker:1', for: 3s}"), allowAll);
        const bool netem =
            execute({"unshare", "--net", "tc", "qdisc", "add", "dev", "lo", "root", "netem"}).status == 0;
        VERIFY_EXITS(ran, netem ? 0 : 3);
        if (netem)
            QVERIFY(ran["producers"][0]["latency_ms"]["max"].toDouble() >= 400);
        else
            VERIFY_HAS(ran.err, "needs netem");
    }

    void commandKeepsNamesAsText() {
        const QString name = "-it's a \"$(touch /run/broken)\" `touch /run/broken`";
        const QString profile = labProfile("odd", {{"name: lab", "name: |\n  " + name}});
        const QString drill =
            drillFile("{fault: command, target: 'broker:1', apply: \"echo '$(x) \\\"y\\\"' >'/run/-a b'\", verify: "
                      "\"test -e '/run/-a b'\", undo: \"rm '/run/-a b'\"}, {wait: 10m}");
        BackgroundRun run(drill, {"--cluster", profile});
        QVERIFY(run.says("is verified"));
        QCOMPARE(onNode(1, "cat '/run/-a b'").out, "$(x) \"y\"\n");
        QCOMPARE(onNode(1, ". /run/brokerdrill/*/facts; printf %s \"$cluster\"").out, name);
        QCOMPARE(run.interrupt()["cluster"], name);
        VERIFY_EXITS(onNode(1, "test ! -e /run/broken && test ! -e '/run/-a b'"), 0);
    }

    void commandThatFailsIsUndone() {
        const Ran ran = runDrill(drillFile("{fault: command, target: 'broker:1', apply: 'touch /run/half; echo no room "
                                           ">&2; false', undo: 'rm /run/half'}"));
        VERIFY_EXITS(ran, 3);
        VERIFY_HAS(ran.err, "failed on node 1: no room");
        VERIFY_EXITS(onNode(1, "test ! -e /run/half"), 0);
    }

    void externalNeedsNoSshAndCannotPass() {
        BackgroundRun run(drillFile("{fault: external, what: pull the cable, target: 'leader:0'}, {wait: 10m}"),
                          {"--cluster", labProfile("no-ssh", {{"port: 2222", "port: 1"}})});
        QVERIFY(run.says("Fault: Break broker"));
        VERIFY_EXITS(onNode(1, "ip link set eth0 down"), 0);
        const bool elected = run.says("is the new leader");
        VERIFY_EXITS(onNode(1, "ip link set eth0 up; ip address add 2001:db8::1/64 dev eth0 nodad"), 0);
        QVERIFY(elected);
        const Ran ran = run.interrupt();
        QCOMPARE(ran["faults"][0]["verified"], false);
        QVERIFY(ran["elections"][0]["gap_ms"].isDouble());
        QCOMPARE(ran["verdict"], "inconclusive");
    }

    void zoneHitsAllItsNodesTogether() {
        const QString drill = drillFile("{fault: isolate, target: 'zone:a'}, {wait: 10m}");
        VERIFY_HAS(runDrill(drill).err, "quorum-loss");
        BackgroundRun run(drill, allowAll);
        QVERIFY(run.says("Broker 1 is verified") && run.says("Controller 100 is verified"));
        QVERIFY(!answers(2, one) && !answers(2, "198.18.0.100", 9093) && answers(2, three));
        const Ran ran = run.interrupt();
        QCOMPARE(ran["faults"][0]["observed"]["quorum_lost"], true);
        QVERIFY(ran["faults"][0]["recovered_ms"].isDouble() && ran["faults"][1]["recovered_ms"].isDouble());
    }

    void dryRunChangesNothing() {
        const QString pid = brokerPid(1);
        const QString drill =
            drillFile("{fault: kill, target: 'leader:0'}, {fault: isolate, target: 'leader:0'}, {heal: all}");
        const Ran ran = runDrill(drill, {"--dry-run"});
        VERIFY_EXITS(ran, 3);
        QVERIFY(ran["faults"][0]["nodes"][0]["commands"].toArray().contains("kill -9 " + pid));
        QCOMPARE(ran["faults"][1]["nodes"][0]["node"], 2);
        VERIFY_HAS(ran["faults"][1]["refused"].toString(), "below-min-isr");
        const Ran text = cli({"run", drill, "--cluster", "lab", "--dry-run", "--allow", "below-min-isr"});
        VERIFY_EXITS(text, 0);
        VERIFY_HAS(text.out, "'-D INPUT -j brokerdrill-");
        // It matches the targets of "heal" as a run does.
        const QString healed = drillFile(
            "{fault: kill, target: 'leader:0'}, {heal: ['leader:0', controller]}, {fault: kill, target: 'broker:3'}");
        VERIFY_EXITS(runDrill(healed, {"--dry-run"}), 0);
        QCOMPARE(brokerPid(1), pid);
        QCOMPARE(cli({"roles", "--cluster", "lab", "--json"})["partitions"], QJsonArray());
    }

    void outsideTheLabOthersTopicsNeedTheClustersName() {
        VERIFY_EXITS(kafkaTool("TopicCommand", {"--create", "--topic", "orders", "--replica-assignment", "1"}), 0);
        const QStringList run{"lab",       "exec",
                              "--",        PROGRAM_PATH,
                              "run",       drillFile("{fault: pause, target: 'broker:1', for: 1s}"),
                              "--yes",     "--json",
                              "--cluster", labProfile("prod", {{"name: lab\nnetwork: lab", "name: prod"}}),
                              "--allow",   "offline-partitions"};
        const Ran refusal = cli(run);
        VERIFY_EXITS(refusal, 3);
        VERIFY_HAS(refusal.err, "Topics at risk: orders.");
        QVERIFY(refusal["faults"].toArray().isEmpty());
        VERIFY_EXITS(cli(run + QStringList{"--confirm", "staging"}), 3);
        const Ran confirmed = cli(run + QStringList{"--confirm", "prod"});
        VERIFY_EXITS(confirmed, 0);
        QCOMPARE(confirmed["faults"][0]["confirmed"], "prod");
    }
};

BD_SUITE(FaultsTest);
#include "faults_test.moc"
