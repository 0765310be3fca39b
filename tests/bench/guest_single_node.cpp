#include "core/base/text.h"
#include "tests/bench/guest.h"
#include "tests/bench/measures.h"

using namespace bd;
using namespace bd::test;

/// One broker under systemd, Docker and rootless Podman.
class GuestSingleNode : public QObject {
    Q_OBJECT

    const GuestTarget m_overSsh{scratchFile("server.yaml", "{version: 1, bootstrap: [localhost:19092]}")};
    const GuestTarget m_throughEngine{"single"};

    static QString unitState() {
        return asRoot("systemctl cat kafka; systemctl show kafka -p Restart,DropInPaths,ActiveState,NeedDaemonReload; "
                      "ls /run/systemd/system\n"
                      "for pid in $(pgrep java); do cat /proc/$pid/cgroup; done")
            .out;
    }

private slots:
    void initTestCase() {
        VERIFY_EXITS(asRoot("systemctl start ssh"), 0);
        VERIFY_EXITS(importImage("docker", "apache"), 0);
    }
    void cleanup() { asRoot("systemctl stop kafka; docker rm --force single"); }

    void nothingToDiscover() {
        const QStringList discover{PROGRAM_PATH, "discover", "--docker"};
        VERIFY_HAS(execute(discover).err, "docker has no running container");
        VERIFY_EXITS(execute({"docker", "run", "--detach", "--name", "single", "apache", "sleep", "1000"}), 0);
        VERIFY_HAS(execute(discover).err, "Apache Kafka runs in none of the containers");
        VERIFY_HAS(execute(QStringList{"env", "PATH=/none"} + discover).err, "Neither docker nor podman");
        VERIFY_HAS(execute(QStringList{"env", "DOCKER_HOST=unix:///none"} + discover).err, "Start the engine");
        VERIFY_HAS(asRoot("runuser -u nobody -- '" PROGRAM_PATH "' discover --docker").err,
                   "join the group \"docker\"");
    }

    void systemd() {
        VERIFY_EXITS(asRoot("systemctl start kafka"), 0);
        QVERIFY(clusterIsUp(m_overSsh.cluster, 1));
        const QString before = unitState();
        VERIFY_HAS(before, "Restart=always");
        QCOMPARE(before.count("0::/system.slice/kafka.service"), 1);
        const Ran run = m_overSsh.pass({"kill, for: 30s", "kill, restart: supervisor, for: 1m", "delay"});
        QCOMPARE(run["faults"][0]["undo_reason"], "deadline");
        QVERIFY(run["faults"][1]["restart_ms"].toInt() >= 2000); // its RestartSec
        QCOMPARE(unitState(), before);

        const QStringList times = asRoot("journalctl -o short-monotonic UNIT=kafka.service | grep -e 'Main process "
                                         "exited' -e ': Started' | tr -d '[]' | awk '{ print $1 }'")
                                      .out.split('\n');
        const double down = times.value(2).toDouble() - times.value(1).toDouble();
        print(fill("By systemd's journal, the broker was down for %1 s", down));
        QVERIFY(down > 29 && down < 32);

        // logind ends all that the login has left, but for the warden.
        m_overSsh.loseTheConsole("kill", unitState);
    }

    void docker() {
        VERIFY_EXITS(runSingleNode("docker"), 0);
        QVERIFY(clusterIsUp(m_overSsh.cluster, 1));
        VERIFY_EXITS(cli({"discover", "--docker"}), 0);
        const QString before = dockerState();
        QCOMPARE(m_throughEngine.pass({"kill, restart: supervisor, for: 1m"})["faults"][0]["undo_reason"], "restarted");
        QCOMPARE(execute({"docker", "inspect", "--format", "{{.RestartCount}}", "single"}).out, "1\n");
        m_throughEngine.pass(
            {"pause", "block-port", "drop-replies", "reset-connections", "loss", "throttle", "delay", "stop"});
        m_overSsh.pass({"block-port", "container-disconnect", "kill"});
        QCOMPARE(dockerState(), before);
    }

    void rootlessPodman() {
        VERIFY_EXITS(importImage("podman", "apache"), 0);
        VERIFY_EXITS(runSingleNode("podman"), 0);
        QVERIFY(clusterIsUp(m_overSsh.cluster, 1));
        VERIFY_EXITS(cli({"discover", "--podman"}), 0);
        m_throughEngine.pass({"pause", "isolate", "delay", "container-disconnect", "kill"});
        QCOMPARE(execute({"podman", "ps", "--all", "--format", "{{.Names}} {{.Exited}} {{.Networks}}"}).out,
                 "single false single\n");
    }
};

BD_SUITE(GuestSingleNode);
#include "guest_single_node.moc"
