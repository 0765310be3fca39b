#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab_socket.h"
#include "tests/support/rig.h"

#include <QTemporaryDir>

#include <csignal>

using namespace bd;
using namespace bd::test;

namespace {

/// The processes, as this machine numbers them, that stem from the lab's first.
QStringList labProcesses() {
    QStringList pids = labProcess() ? QStringList{QString::number(*labProcess())} : QStringList();
    for (qsizetype i = 0; i < pids.size(); ++i)
        pids += execute({"pgrep", "-P", pids[i]}).out.split('\n', Qt::SkipEmptyParts);
    return pids;
}

bool allGone(const QStringList& pids) {
    return std::ranges::none_of(
        pids, [](const QString& pid) { return !readFile("/proc/" + pid + "/cmdline").value_or("").isEmpty(); });
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void halfStartedLabIsClearedAndDownLeavesNothing() {
        QProcess first;
        first.start(PROGRAM_PATH, {"lab", "up"});
        QVERIFY(eventually([] { return labProcesses().size() > 10; }));
        first.kill();
        first.waitForFinished();
        const QStringList abandoned = labProcesses();
        QCOMPARE(cli({"lab", "status", "--json"})["running"], false);

        const Ran up = labUp({"--fast", "--set", "num.partitions=7"});
        VERIFY_EXITS(up, 0);
        VERIFY_HAS(up.err, "4 of 4 nodes");
        QVERIFY(allGone(abandoned));
        const Ran status = cli({"lab", "status", "--json"});
        QCOMPARE(status["bootstrap"][2], "198.18.0.3:9092");
        QCOMPARE(status["nodes"][3]["id"], 100);
        VERIFY_EXITS(labUp({"--fast", "--set", "num.partitions=7"}), 0);
        VERIFY_EXITS(labUp({}), 3);

        QCOMPARE(onNode(2, "hostname; exit 7").status, 7);
        QCOMPARE(onNode(2, "hostname; pgrep -c java; ip route | grep -c default || true").out, "node2\n1\n0\n");
        VERIFY_EXITS(onNode(9, "true"), 2);
        VERIFY_EXITS(kafkaTool("TopicCommand", {"--create", "--topic", "mine"}), 0);
        QVERIFY(eventually(
            [] { return cli({"roles", "--cluster", "lab", "--json"})["partitions"].toArray().size() == 7; }));

        VERIFY_EXITS(cli({"lab", "reset"}), 0);
        QCOMPARE(cli({"lab", "status", "--json"})["fast"], true);
        QCOMPARE(cli({"roles", "--cluster", "lab", "--json"})["partitions"].toArray().size(), 0);

        const QStringList running = labProcesses();
        QVERIFY(running.size() >= 12);
        VERIFY_EXITS(cli({"lab", "down"}), 0);
        QVERIFY(allGone(running));
        QVERIFY(!QFileInfo::exists(labDirectory()));
        QVERIFY(!labSockets()->open(2));
    }

    void wrongSettingIsExplainedAndCrashedLabIsCleared() {
        const Ran up = labUp({"--set", "num.io.threads=many"});
        VERIFY_EXITS(up, 3);
        VERIFY_HAS(up.err, "num.io.threads");
        QVERIFY(!labProcess());

        VERIFY_EXITS(labUp({"--topology", "combined"}), 0);
        kill(*labProcess(), SIGKILL);
        QVERIFY(eventually([] { return cli({"lab", "status", "--json"})["running"] == false; }));
        VERIFY_EXITS(labUp({"--controllers", "3"}), 0);
        QCOMPARE(cli({"roles", "--cluster", "lab", "--json"})["quorum"]["voters"], (QJsonArray{100, 101, 102}));
    }

    void worksForAnOrdinaryUser() {
        const QTemporaryDir home("/tmp/ordinary user-XXXXXX");
        const QString script = "trap '\"$0\" lab down >&2' EXIT; \"$0\" lab up --fast >&2\n"
                               "\"$0\" lab exec --node 1 -- sh -c 'id -u; iptables -S' >&2\n"
                               "echo 'version: 1\n"
                               "producers: [{name: p}]\n"
                               "steps: [{fault: isolate, target: \"broker:1\", for: 1s}, {await: recovered}, {fault: "
                               "kill, target: \"broker:2\", for: 1s}]' >\"$HOME/drill.yaml\"\n"
                               "\"$0\" run \"$HOME/drill.yaml\" --cluster lab --yes --json";
        const Ran ran = execute({"unshare", "--mount", testPath("system/scripts/as_ordinary_user.sh"), home.path(),
                                 QFileInfo(testPath("..")).canonicalFilePath(), cacheDirectory(), "sh", "-ec", script,
                                 PROGRAM_PATH});
        VERIFY_EXITS(ran, 0);
        VERIFY_HAS(ran.err, "65534\n-P INPUT ACCEPT");
        QCOMPARE(ran["faults"][1]["verified"], true);
    }
};

BD_SUITE(LabTest);
#include "lab_test.moc"
