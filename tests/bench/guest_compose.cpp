#include "core/base/text.h"
#include "tests/bench/guest.h"
#include "tests/support/window_rig.h"

using namespace bd;
using namespace bd::test;

/// Three brokers under Docker Compose, with no sshd anywhere.
class GuestCompose : public QObject {
    Q_OBJECT

    static Ran compose(const QStringList& words) {
        return execute(QStringList{"docker-compose", "-f", testPath("guest/compose.yaml")} + words);
    }

private slots:
    void initTestCase() {
        QCOMPARE(asRoot("pgrep -c sshd || true").out, "0\n");
        for (const char* name : {"apache", "confluent", "bitnami"})
            VERIFY_EXITS(importImage("docker", name), 0);
        VERIFY_EXITS(compose({"up", "--detach", "--pull", "never"}), 0);
        QVERIFY(clusterIsUp(scratchFile("plain.yaml", "{version: 1, bootstrap: [localhost:29092]}"), 3));
        const Ran found = cli({"discover", "--docker", "--json"});
        VERIFY_EXITS(found, 0);
        QCOMPARE(found["name"], "shop");
        QCOMPARE(found["bootstrap"], QJsonArray({"localhost:29092", "localhost:39092", "localhost:49092"}));
        QCOMPARE(found["nodes"][2]["container"], "kafka-3");
    }
    void init() { QVERIFY(clusterIsUp("shop", 3)); }

    void builtInDrill_data() {
        QTest::addColumn<QString>("drill");
        for (const char* name : {"kill-leader", "silent-leader"})
            QTest::newRow(name) << name;
    }
    void builtInDrill() {
        QFETCH(QString, drill);
        const QString before = dockerState();
        expectPass(runDrill(drill, {"--cluster", "shop"}));
        QCOMPARE(dockerState(), before);
    }

    void otherFaults() {
        const QString before = dockerState();
        GuestTarget{"shop", 3, 3}.pass({"container-disconnect, for: 12s", "cut-clients"});
        QCOMPARE(dockerState(), before);
    }

    void killedConsole() {
        for (const char* fault : {"isolate", "container-disconnect", "kill"})
            GuestTarget{"shop", 2, 3}.loseTheConsole(fault, dockerState);
    }

    void twoClustersAreAChoice() {
        VERIFY_EXITS(runSingleNode("docker"), 0);
        const QString both = "Several clusters are running: single (single); shop (kafka-1, kafka-2, kafka-3)";
        QVERIFY(clusterIsUp(scratchFile("plain.yaml", "{version: 1, bootstrap: [localhost:19092]}"), 1));
        VERIFY_HAS(cli({"discover", "--docker"}).err, both);
        WindowRig rig;
        rig.openWindow();
        QVERIFY(rig.click("findContainers") && rig.click("found-single"));
        QVERIFY(eventually([&] { return rig.console->cluster() && rig.console->cluster()->profile.name == "single"; }));
        rig.closeWindow();
    }
};

BD_SUITE(GuestCompose);
#include "guest_compose.moc"
