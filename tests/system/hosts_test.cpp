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

QString standIn(const char* name) {
    return shellWord(testPath("system/stand-ins/") + name);
}

} // namespace

/// Hosts that are not as tidy as the lab's.
class HostsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() {
        for (const int node : {1, 2, 3})
            onNode(node, "touch /run/extra/disabled || true; umount -l /usr/local/sbin || true; rm -rf /run/systemd\n"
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
        VERIFY_EXITS(onNode(1, "umask 027; setsid -f prlimit --nofile=4321:5432 setpriv --reuid=4242 --regid=4243 "
                               "--groups=7,9 env -i PATH=\"$PATH\" \"ODD=it's \\$(a)\n"
                               "b\" /run/extra/start >/dev/null 2>&1"),
                     0);
        QVERIFY(listed(4));
        const QString first = brokerPid(1);
        const auto identity = [] {
            return onNode(1, fill("cd /proc/%1; grep -E '^(Umask|Uid|Gid|Groups)' status; cat limits cmdline; grep -z "
                                  "^ODD environ; readlink cwd fd/1",
                                  brokerPid(1, 9094)))
                .out;
        };
        const QString before = identity();
        VERIFY_HAS(before, "ODD=it's $(a)\nb");
        const QStringList cluster{"--cluster", labProfile("shared", {{"sudo: false", "sudo: true"}})};

        BackgroundRun isolated(held("isolate", 4), cluster);
        QVERIFY(isolated.says("is verified"));
        QVERIFY(!answers(0, host, 9094) && answers(0, host) && answers(1, "198.18.0.2"));
        QVERIFY(listed(4, false) && listed(1));
        isolated.interrupt();

        VERIFY_EXITS(runDrill(timed("kill", 4), cluster), 0);
        QCOMPARE(identity(), before);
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

    void systemdUnit() {
        VERIFY_EXITS(prepareExtraBroker(2, 5, 9095, "198.18.0.2:9095"), 0);
        VERIFY_EXITS(overlay(2, fill("cp %1 %2 .; mkdir -p /run/systemd/system; rm -f /run/extra/disabled; echo 1 "
                                     ">/run/extra/restart-sec\n"
                                     "./systemctl start -- kafka.service; : >/run/extra/calls",
                                     standIn("systemctl"), standIn("systemd-run"))),
                     0);
        QVERIFY(listed(5));
        const Ran restarted = runDrill(timed("kill", 5, "10m"));
        VERIFY_EXITS(restarted, 3);
        VERIFY_HAS(checkOf(restarted["checks"], "faults-verified"), "did not hold as the drill says");
        QCOMPARE(restarted["faults"][0]["undo_reason"], "ended-early");
        VERIFY_HAS(restarted.err, "has a supervisor");
        VERIFY_HAS(onNode(2, "cat /run/extra/calls").out,
                   "systemd-run --scope --quiet --description=brokerdrill sh /run/brokerdrill/");
        QCOMPARE(onNode(2, "pgrep -c java").out, "2\n");

        VERIFY_EXITS(onNode(2, "echo 600 >/run/extra/restart-sec"), 0);
        const Ran healed = runDrill(timed("kill", 5));
        VERIFY_EXITS(healed, 0);
        QCOMPARE(healed["faults"][0]["undo_reason"], "deadline");
        QCOMPARE(onNode(2, "cat /run/extra/main; pgrep -c java").out, brokerPid(2, 9095) + "\n2\n");
    }

    void containerBehindAPublishedPort() {
        const QString host = "198.18.0.3";
        VERIFY_EXITS(prepareExtraBroker(3, 6, 9092, host + ":19092"), 0);
        VERIFY_EXITS(overlay(3, fill("cp %1 .; ./docker create; ./docker start c0ffee", standIn("docker"))), 0);
        QVERIFY(listed(6));
        const auto state = [] {
            return onNode(
                       3,
                       "cat /run/extra/endpoint; iptables -S; ip netns exec box iptables -S; ip netns pids box | wc -l")
                .out;
        };
        const QString before = state();
        VERIFY_HAS(before, "-P INPUT");
        for (const char* fault : {"block-port", "container-disconnect", "kill"}) {
            BackgroundRun run(held(fault, 6));
            QVERIFY(run.says("is verified"));
            QVERIFY(!answers(0, host, 19092) && answers(0, host));
            QVERIFY(run.interrupt()["faults"][0]["recovered_ms"].isDouble());
            QCOMPARE(state(), before);
        }
        QCOMPARE(onNode(3, "grep -c '^start c0ffee' /run/extra/calls").out, "2\n");
        VERIFY_HAS(runDrill(timed("container-disconnect", 3)).err, "is not in a container");

        // Its network outlives the broker and the warden, and the next warden must find it.
        BackgroundRun run(held("isolate", 6));
        QVERIFY(run.says("is verified"));
        run.signal(SIGKILL);
        VERIFY_EXITS(onNode(3, "kill -9 $(pgrep -f 'warden[.]sh warden') $(ip netns pids box); echo 0 >$(echo "
                               "/run/brokerdrill/*)/lease"),
                     0);
        VERIFY_HAS(state(), "brokerdrill-");
        VERIFY_EXITS(cli({"heal", "--cluster", "lab"}), 0);
        QVERIFY(!state().contains("brokerdrill-"));
    }

    void awsThroughAStandIn() {
        const QString groups = scratchFile("aws/groups", "sg-a sg-b\n");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        QFile::link(testPath("system/stand-ins/aws"), scratchPath("aws/aws"));
        qputenv("PATH", scratchPath("aws").toUtf8() + ':' + path);
        qputenv("AWS_STAND_IN", scratchPath("aws").toUtf8());
        const QStringList cluster{"--cluster", labProfile("aws", {{"id: 1,", "id: 1, instance: i-1,"}})};
        VERIFY_HAS(runDrill(timed("aws-security-group, group: sg-f1", 1), cluster).err, "is not empty");
        const QString barred = scratchFile("aws/barred", "");
        VERIFY_HAS(runDrill(timed("aws-security-group, group: sg-e0", 1), cluster).err, "UnauthorizedOperation");
        QFile::remove(barred);

        // The warden is on this machine, and outlives the console too.
        BackgroundRun run(held("aws-security-group, group: sg-e0", 1), cluster);
        QVERIFY(run.says("is verified") && run.says("already tracking survive") && run.says("refer to sg-a, sg-b"));
        QCOMPARE(*readFile(groups), "sg-e0\n");
        run.signal(SIGKILL);
        QVERIFY(eventually([&] { return readFile(groups) == "sg-a sg-b\n"; }));
        VERIFY_EXITS(cli(QStringList{"heal"} + cluster), 0);

        const Ran experiment = runDrill(timed("aws-fis, template: EXT1", 1, "2s"), cluster);
        VERIFY_EXITS(experiment, 0);
        VERIFY_HAS(experiment.err, "Reboot a broker");
        QCOMPARE(*readFile(scratchPath("aws/experiment")), "stopped\n");
    }
};

BD_SUITE(HostsTest);
#include "hosts_test.moc"
