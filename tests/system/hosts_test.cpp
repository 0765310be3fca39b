#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "tests/support/rig.h"

#include <csignal>

using namespace bd;
using namespace bd::test;

namespace {

QString held(const QString& fault, int node) {
    return drillFile(fill("{target: 'broker:%2', fault: %1}, {wait: 10m}", fault, node), "allow: [below-min-isr]");
}

QString timed(const QString& fault, int node, const char* length = "1s") {
    return drillFile(fill("{target: 'broker:%2', fault: %1, for: %3}", fault, node, length));
}

/// Puts programs in front of a node's own. Its mounts are private, so the machine sees nothing of it.
Ran overlay(int node, const QString& script) {
    return onNode(node, "mount -t tmpfs tmpfs /usr/local/sbin; cd /usr/local/sbin; " + script);
}

Ran prepareExtraBroker(int node, int id, int port, const QString& advertised) {
    const QString jars = QFileInfo(cli({"lab", "classpath"}).out.section(':', 0, 0)).path();
    return onNode(node, shellLine({testPath("system/scripts/extra_broker.sh"), QString::number(id),
                                   QString::number(port), advertised, jars}));
}

bool listed(int id, bool wanted = true) {
    return eventually([&] {
        const QJsonArray nodes = cli({"roles", "--cluster", "lab", "--json"})["nodes"].toArray();
        const auto up = [&](const QJsonValue& node) {
            return node["id"] == id && node["registered"] == true && node["reachable"] == wanted;
        };
        return wanted ? std::ranges::any_of(nodes, up)
                      : std::ranges::none_of(nodes, [&](const QJsonValue& node) { return node["id"] == id; });
    });
}

/// All that a restart must keep of the broker on that port.
QString identityOfBroker(int node, int port) {
    return onNode(node, fill("cd /proc/%1; grep -E '^(Umask|Uid|Gid|Groups)' status; cat limits cmdline; grep -z "
                             "^ODD environ; readlink cwd fd/1",
                             brokerPid(node, port)))
        .out;
}

const QString oddEnvironment = "env -i PATH=\"$PATH\" \"ODD=it's \\$(a)\nb ü\\\\\"";

} // namespace

/// Hosts that are not as tidy as the lab's.
class HostsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() {
        for (const int node : {1, 2, 3})
            onNode(node, "[ ! -e /run/busybox ] || /run/busybox/umount -l $(/run/busybox/tac /run/covered); rm -rf "
                         "/run/busybox\n"
                         "umount -l /usr/local/sbin || true; pkill -9 supervisord || true\n"
                         "kill -9 $(ls -l /proc/[0-9]*/cwd | grep /run/extra | cut -d / -f 3)");
        for (const int id : {4, 5, 6, 7})
            QVERIFY(listed(id, false));
        QVERIFY(brokersAreBack());
    }

    void legacyIptablesWithItsLockHeld() {
        VERIFY_EXITS(overlay(1, "for v in iptables ip6tables; do ln -s $(command -v $v-legacy) $v; ln -s $(command -v "
                                "$v-legacy-restore) $v-restore; done"),
                     0);
        const QString before = hostState(1);
        BackgroundRun run(held("isolate", 1));
        QVERIFY(run.says("is verified"));
        VERIFY_HAS(onNode(1, "iptables-legacy -S").out, "brokerdrill-");
        QVERIFY(!answers(0, "198.18.0.1"));
        // Longer than one iptables call waits: neither the check nor the undo may take that for an answer.
        VERIFY_EXITS(onNode(1, "setsid -f flock /run/xtables.lock sleep 9 >/dev/null 2>&1; while flock -n "
                               "/run/xtables.lock true; do :; done; sleep 2.5"),
                     0);
        QCOMPARE(run.interrupt()["faults"][0]["undo_reason"], "asked");
        QCOMPARE(hostState(1), before);
    }

    void undoThatFailsSaysWhyAndIsNotTakenAsDone() {
        const QString before = hostState(1);
        BackgroundRun run(held("isolate", 1));
        QVERIFY(run.says("is verified"));
        // As iptables does with a table that it cannot read, the listing exits with 0 and has no rules.
        VERIFY_EXITS(overlay(1, "echo '#!/bin/sh' >iptables; printf '#!/bin/sh\\necho Permission denied >&2; exit 4' "
                                ">iptables-restore; chmod +x *"),
                     0);
        const Ran ran = run.interrupt();
        VERIFY_EXITS(ran, 1);
        VERIFY_HAS(checkOf(ran["checks"], "faults-healed"),
                   "fail: The undo failed on node 1: Permission denied. The firewall's");
        QVERIFY(!ran.err.contains("can be reached") && !answers(0, "198.18.0.1"));
        QVERIFY(becomesFenced(1));
        VERIFY_EXITS(onNode(1, "umount -l /usr/local/sbin"), 0);
        VERIFY_EXITS(cli({"heal", "--cluster", "lab"}), 0);
        QCOMPARE(hostState(1), before);
    }

    void onlyNft() {
        VERIFY_EXITS(overlay(1, "ln -s /bin/false iptables; ln -s /bin/false ip6tables\n"
                                "nft 'add table inet theirs; add chain inet theirs c { type filter hook input priority "
                                "-100; }; add rule inet theirs c accept'"),
                     0);
        const QString before = hostState(1);
        for (const char* fault : {"isolate", "drop-replies", "loss, percent: 99.9"}) {
            BackgroundRun run(held(fault, 1));
            QVERIFY(run.says("is verified"));
            VERIFY_HAS(onNode(1, "nft list tables").out, "inet brokerdrill_");
            QVERIFY(!answers(0, "198.18.0.1") && !answers(0, "2001:db8::1"));
            run.interrupt();
            QCOMPARE(hostState(1), before);
        }
    }

    void secondBrokerOfAnotherUser() {
        const QString host = "198.18.0.1";
        VERIFY_EXITS(prepareExtraBroker(1, 4, 9094, host + ":9094"), 0);
        VERIFY_EXITS(
            onNode(1,
                   "umask 027; setsid -f prlimit --nofile=4321:5432 setpriv --reuid=4242 --regid=4243 --groups=7,9 " +
                       oddEnvironment + " /run/extra/start >/dev/null 2>&1"),
            0);
        QVERIFY(listed(4));
        const QString first = brokerPid(1);
        const QString before = identityOfBroker(1, 9094);
        VERIFY_HAS(before, "ODD=it's $(a)\nb");
        const QStringList cluster{"--cluster", labProfile("shared", {{"sudo: false", "sudo: true"}})};

        BackgroundRun isolated(held("isolate", 4), cluster);
        QVERIFY(isolated.says("is verified"));
        QVERIFY(!answers(0, host, 9094) && answers(0, host) && answers(1, "198.18.0.2"));
        QVERIFY(listed(4, false) && listed(1));
        isolated.interrupt();

        VERIFY_EXITS(runDrill(timed("kill", 4), cluster), 0);
        QCOMPARE(identityOfBroker(1, 9094), before);
        QCOMPARE(brokerPid(1), first);
    }

    void secondBrokerOfTheSameUserAndAProfilesCommands() {
        VERIFY_EXITS(prepareExtraBroker(1, 7, 9097, "198.18.0.1:9097"), 0);
        VERIFY_EXITS(onNode(1, "setsid -f /run/extra/start >/dev/null 2>&1"), 0);
        QVERIFY(listed(7));
        VERIFY_HAS(runDrill(timed("isolate", 7)).err, "would cut off both");

        const QString commands = "nodes:\n"
                                 "  - {id: 7, stop: \"touch /run/stopped; pkill -n java\", start: \"echo \\\"it's "
                                 "up\\\" >/run/started; exec /run/extra/start\"}";
        VERIFY_EXITS(runDrill(timed("stop", 7), {"--cluster", labProfile("commands", {{"nodes:", commands}})}), 0);
        QCOMPARE(onNode(1, "cat /run/stopped /run/started; pgrep -c java").out, "it's up\n2\n");
    }

    void supervisordIsHeldDownOrTimed() {
        VERIFY_EXITS(prepareExtraBroker(2, 5, 9095, "198.18.0.2:9095"), 0);
        const QString settings = scratchFile(
            "super visor.conf",
            "[supervisord]\nlogfile=/run/supervisord.log\npidfile=/run/supervisord.pid\nchildlogdir=/run\nuser=root\n"
            "[unix_http_server]\nfile=/run/ours.sock\n[supervisorctl]\nserverurl=unix:///run/ours.sock\n"
            "[rpcinterface:supervisor]\nsupervisor.rpcinterface_factory=supervisor.rpcinterface:make_main_"
            "rpcinterface\n"
            "[program:kafka]\ncommand=/run/extra/start\nautorestart=true\n");
        VERIFY_EXITS(onNode(2, shellLine({"supervisord", "-c", settings})), 0);
        QVERIFY(listed(5));
        const auto starts = [] { return onNode(2, "grep -c \"spawned: 'kafka'\" /run/supervisord.log").out.toInt(); };

        const Ran killed = runDrill(timed("kill", 5, "3s"));
        VERIFY_EXITS(killed, 0);
        QCOMPARE(killed["faults"][0]["undo_reason"], "deadline");
        QCOMPARE(starts(), 2);
        VERIFY_HAS(onNode(2, "cat /run/supervisord.log").out, "stopped: kafka (terminated by SIGKILL)");

        const Ran left = runDrill(timed("kill, restart: supervisor", 5, "10m"));
        VERIFY_EXITS(left, 0);
        QVERIFY(left["faults"][0]["restart_ms"].toInt() > 0);
        VERIFY_HAS(checkOf(left["checks"], "supervisor-restarted"), "pass: Node 5: after");

        QCOMPARE(runDrill(timed("stop", 5, "3s"))["faults"][0]["undo_reason"], "deadline");
        QCOMPARE(starts(), 4);
        QCOMPARE(onNode(2, shellLine({"supervisorctl", "-c", settings, "pid", "kafka"}) + "; pgrep -c java").out,
                 brokerPid(2, 9095) + "\n2\n");
    }

    void brokerWithANetworkOfItsOwn() {
        const QString host = "198.18.0.3";
        VERIFY_EXITS(prepareExtraBroker(3, 6, 9092, host + ":19092"), 0);
        VERIFY_EXITS(onNode(3, shellWord(testPath("system/scripts/own_network.sh"))), 0);
        QVERIFY(listed(6));
        const auto state = [] { return onNode(3, "iptables -S; ip netns exec box iptables -S").out; };
        const QString before = state();
        VERIFY_HAS(before, "-P INPUT");
        VERIFY_HAS(runDrill(timed("container-disconnect", 6)).err, "is not in a container");

        // Its network outlives the broker and the warden, and the next warden must find it.
        BackgroundRun run(held("block-port", 6));
        QVERIFY(run.says("is verified"));
        QVERIFY(!answers(0, host, 19092) && answers(0, host));
        run.signal(SIGKILL);
        VERIFY_EXITS(onNode(3, "kill -9 $(pgrep -f 'warden[.]sh warden') $(ip netns pids box); echo 0 >$(echo "
                               "/run/brokerdrill/*)/lease"),
                     0);
        VERIFY_HAS(state(), "brokerdrill-");
        VERIFY_EXITS(cli({"heal", "--cluster", "lab"}), 0);
        QCOMPARE(state(), before);
    }

    void onlyBusyBoxAndIptables() {
        VERIFY_EXITS(prepareExtraBroker(1, 4, 9094, "198.18.0.1:9094"), 0);
        VERIFY_EXITS(
            onNode(
                1,
                "echo 'kafka:*:4242:4243::/:/bin/false' >>/etc/passwd; umask 027; setsid -f prlimit --nofile=4321:5432 "
                "setpriv --reuid=4242 --regid=4243 --init-groups " +
                    oddEnvironment + " /run/extra/start >/dev/null 2>&1"),
            0);
        QVERIFY(listed(4));
        const QString before = identityOfBroker(1, 9094) + hostState(1);
        VERIFY_EXITS(onNode(1, shellWord(testPath("system/scripts/only_busybox.sh"))), 0);
        const QString lacksGnu =
            "'sed --help 2>&1 | grep BusyBox && ! which flock && ! which prlimit && ! which getent'";
        QStringList steps{
            fill("{fault: command, target: 'broker:4', for: 1s, apply: %1, verify: 'true', undo: 'true'}", lacksGnu)};
        for (const char* fault : {"kill", "stop", "pause", "isolate", "block-port", "cut-clients", "drop-replies",
                                  "loss", "cut-peers, from: 'broker:2'"})
            steps << fill("{target: 'broker:4', for: 1s, fault: %1}, {await: recovered}", fault);
        const Ran ran = runDrill(drillFile(steps.join(", "), "allow: [below-min-isr]"));
        VERIFY_EXITS(ran, 0);
        QCOMPARE(checkOf(ran["checks"], "faults-verified"), "pass: 10 of 10.");
        VERIFY_HAS(runDrill(timed("throttle", 4)).err, "needs the program tc");
        VERIFY_EXITS(onNode(1, "umount -l $(tac /run/covered); rm -r /run/busybox"), 0);
        QCOMPARE(identityOfBroker(1, 9094) + hostState(1), before);
    }
};

BD_SUITE(HostsTest);
#include "hosts_test.moc"
