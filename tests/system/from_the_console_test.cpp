#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "tests/support/rig.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <csignal>

using namespace bd;
using namespace bd::test;

namespace {

QString aws(const QStringList& words) {
    const Ran ran = execute(QStringList{"aws", "ec2"} + words + QStringList{"--output", "text"});
    if (ran.status != 0)
        QTest::qFail(qUtf8Printable(ran.all()), __FILE__, __LINE__);
    return ran.out.simplified();
}

/// moto has no Fault Injection Service. This answers the real "aws" program as that service's reference says.
class FisService : public QTcpServer {
public:
    FisService() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::pendingConnectionAvailable, [this] {
            QTcpSocket* caller = nextPendingConnection();
            connect(caller, &QIODevice::readyRead, [this, caller] { serve(caller); });
        });
    }

    QString state = "none";

private:
    void serve(QTcpSocket* caller) {
        const QString request = caller->peek(caller->bytesAvailable());
        if (!request.endsWith(request.startsWith("POST") ? "}" : "\r\n\r\n"))
            return;
        if (request.startsWith("POST /experiments ") && request.contains(R"("experimentTemplateId": "EXT1")"))
            state = "running";
        if (request.startsWith("DELETE /experiments/EXP1 "))
            state = "stopped";
        caller->write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" +
                      (request.startsWith("GET /experimentTemplates/EXT1 ")
                           ? R"({"experimentTemplate": {"description": "Reboot a broker"}})"
                           : fill(R"({"experiment": {"id": "EXP1", "state": {"status": "%1"}}})", state).toUtf8()));
        caller->disconnectFromHost();
    }
};

} // namespace

/// Faults whose wardens run on the operator's own machine.
class FromTheConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast"}), 0);
        for (const char* name : {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"})
            qputenv(name, "made-up");
        for (const char* name : {"AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"})
            qputenv(name, "/dev/null");
        qputenv("AWS_EC2_METADATA_DISABLED", "true");
        qputenv("AWS_DEFAULT_REGION", "eu-west-1");
        qputenv("AWS_ENDPOINT_URL", "http://127.0.0.1:5055");
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void securityGroupAgainstMoto() {
        QProcess moto;
        moto.setStandardErrorFile(QProcess::nullDevice());
        moto.start("env", {"MOTO_EC2_LOAD_DEFAULT_AMIS=false", "moto_server", "-H", "127.0.0.1", "-p", "5055"});
        const auto end = qScopeGuard([&] {
            moto.kill();
            moto.waitForFinished();
        });
        QVERIFY(eventually([] { return execute({"bash", "-c", ": </dev/tcp/127.0.0.1/5055"}).status == 0; }));
        const auto group = [](const QString& name) {
            return aws({"create-security-group", "--group-name", name, "--description", name, "--query", "GroupId"});
        };
        const QString usual = group("kafka");
        const QString empty = group("nothing");
        const QString instance =
            aws({"run-instances", "--image-id", "ami-12345678", "--query", "Instances[].InstanceId"});
        // Unlike AWS, moto never takes a group off an interface if the instance was launched with it.
        aws({"modify-network-interface-attribute", "--groups", usual, "--network-interface-id",
             aws({"describe-network-interfaces", "--query", "NetworkInterfaces[].NetworkInterfaceId"})});
        const auto groups = [] {
            return aws({"describe-network-interfaces", "--query", "NetworkInterfaces[].Groups[].GroupId"});
        };
        const QString before = groups();
        VERIFY_HAS(before, usual);
        const QStringList cluster{"--cluster", labProfile("aws", {{"id: 1,", fill("id: 1, instance: %1,", instance)}})};
        const QString drill =
            drillFile(fill("{fault: aws-security-group, group: %1, target: 'broker:1'}, {wait: 10m}", empty),
                      "allow: [below-min-isr]");
        VERIFY_HAS(runDrill(drill, cluster).err, "is not empty");
        aws({"revoke-security-group-egress", "--group-id", empty, "--ip-permissions",
             "IpProtocol=-1,IpRanges=[{CidrIp=0.0.0.0/0}]"});

        // The warden outlives the console.
        BackgroundRun run(drill, cluster);
        QVERIFY(run.says("is verified") && run.says("already tracking survive") && run.says(usual));
        QCOMPARE(groups(), empty);
        run.signal(SIGKILL);
        QVERIFY(eventually([&] { return groups() == before; }));
        VERIFY_EXITS(cli(QStringList{"heal"} + cluster), 0);
    }

    void experimentIsStartedAndStopped() {
        const FisService service;
        qputenv("AWS_ENDPOINT_URL", fill("http://127.0.0.1:%1", service.serverPort()).toUtf8());
        BackgroundRun run(drillFile("{fault: aws-fis, template: EXT1, target: 'broker:1'}, {wait: 10m}"));
        QVERIFY(run.says("Reboot a broker") && run.says("is verified"));
        QCOMPARE(service.state, "running");
        run.signal(SIGINT);
        QVERIFY(run.says("is healed"));
        QCOMPARE(service.state, "stopped");
    }

    /// A lab node is the operator's machine. This comes last, since it hides root's home there.
    void brokersOnTheSameMachine() {
        const QString jars = QFileInfo(cli({"lab", "classpath"}).out.section(':', 0, 0)).path();
        const QString home = "/run/home";
        VERIFY_EXITS(
            onNode(3, "echo 'nobody:*:65534:65534::/:/bin/sh' >>/etc/passwd; " +
                          shellLine({testPath("system/scripts/as_ordinary_user.sh"), home,
                                     QFileInfo(testPath("..")).canonicalFilePath(), cacheDirectory(),
                                     testPath("system/scripts/quick_start.sh"),
                                     QString(jars).replace(cacheDirectory(), home + "/cache/brokerdrill") + "/*"})),
            0);
        VERIFY_EXITS(
            onNode(3, "echo '{version: 1, bootstrap: [localhost:9011], access: local}' >/run/home/laptop.yaml"), 0);
        const auto here = [&](bool root, const QString& command) {
            return onNode(
                3,
                fill(
                    "cd /run/home; %1 %2 %3 --cluster laptop.yaml --json",
                    root
                        ? ""
                        : "setpriv --reuid=65534 --regid=65534 --clear-groups env -i PATH=/usr/bin:/bin HOME=/run/home",
                    shellWord(PROGRAM_PATH), command));
        };
        const auto run = [&](bool root, const QStringList& faults) {
            QStringList steps;
            for (const QString& fault : faults)
                steps << fill("{target: \"broker:12\", for: 1s, fault: %1}, {await: recovered}", fault);
            onNode(3, fill("echo '{version: 1, allow: [below-min-isr], topic: {partitions: 1, replicas: 2}, producers: "
                           "[{name: p, rate: 40}], steps: [%1]}' >/run/home/drill.yaml",
                           steps.join(", ")));
            return here(root, "run drill.yaml --yes");
        };
        QVERIFY(eventually([&] { return here(false, "roles").out.count("\"registered\": true") == 2; }));
        const QString before = hostState(3) + brokerPid(3, 9011);
        const QString killed = brokerPid(3, 9012);

        const Ran own = run(false, {"kill", "pause"});
        VERIFY_EXITS(own, 0);
        QVERIFY(!QStringList({killed, QString()}).contains(brokerPid(3, 9012)));
        VERIFY_HAS(run(false, {"block-port"}).err, "That needs root");
        const Ran blocked = run(true, {"block-port"});
        VERIFY_EXITS(blocked, 0);
        const QString rules = blocked["faults"][0]["commands"][0].toString();
        QVERIFY2(rules.contains("--dport 9012") && !rules.contains("9011"), qUtf8Printable(rules));
        VERIFY_HAS(run(true, {"isolate"}).err, "would cut off both");
        QCOMPARE(hostState(3) + brokerPid(3, 9011), before);
    }
};

BD_SUITE(FromTheConsoleTest);
#include "from_the_console_test.moc"
