#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/kafka/group_reader.h"
#include "core/kafka/wire/placement.h"
#include "core/lab/lab_socket.h"
#include "tests/support/rig.h"

#include <QDir>

using namespace bd;
using namespace bd::test;

/// A lab with a token server, and one with a KDC. On both, a credential lasts 20 s.
class LoginsTest : public QObject {
    Q_OBJECT

    /// Its controllers are known only through the brokers, so only by our own login.
    static QStringList profileWith(const QString& before = {}, const QString& after = {}) {
        QList<std::pair<QString, QString>> changes{{", controller: \"PLAINTEXT://198.18.0.100:9093\"", ""}};
        if (!before.isEmpty())
            changes.append({before, after});
        changes.append({": drill.keytab", ": " + labDirectory() + "/drill.keytab"});
        changes.append({": krb5.conf", ": " + labDirectory() + "/krb5.conf"});
        return {"--cluster", labProfile("login", changes)};
    }

    static QString complaintWith(const QString& before, const QString& after) {
        return cli(QStringList{"roles"} + profileWith(before, after)).err;
    }

    static void killLeaderOutlastsTheCredential(const QByteArrayList& secrets) {
        QCOMPARE(cli(QStringList{"roles", "--json"} + profileWith())["controller"], 100);
        BackgroundRun run("kill-leader", profileWith());
        QVERIFY(run.says("is verified"));
        for (const QString& pid : QDir("/proc").entryList({"[0-9]*"})) {
            for (const QByteArray& secret : secrets)
                QVERIFY(!readFile("/proc/" + pid + "/cmdline").value_or("").contains(secret));
        }
        const Ran ran = run.finish();
        VERIFY_EXITS(ran, 0);
        QVERIFY(ran["duration_ms"].toInt() > 30'000 && ran["unobserved"].toArray().isEmpty());
        QCOMPARE(ran["consumers"][0]["read"], ran["producers"][0]["acked"]);
        VERIFY_EXITS(
            execute({"grep", "-rf", scratchFile("secrets", secrets.join('\n')), scratchFile("said", ran.all().toUtf8()),
                     run.path, stateDirectory() + "/brokerdrill.log"}),
            1);
        VERIFY_EXITS(runDrill(drillFile("{wait: 1s}", "producers: [{name: p, client: java}]\nexpect: {p.acked: '> 0'}"),
                              profileWith()),
                     0);
    }

private slots:
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void oauth() {
        VERIFY_EXITS(labUp({"--fast", "--security", "oauth"}), 0);
        VERIFY_HAS(complaintWith("file:client.properties", "env:PATH"),
                   "gave no token to the client drill: HTTP 401 invalid_client");
        VERIFY_HAS(complaintWith("127.0.0.1:", "127.0.0.2:"), "The token server 127.0.0.2 cannot be used");
        const QString secret =
            importClientFile(labDirectory() + "/client.properties").value().secrets["sasl.oauthbearer.client.secret"];
        killLeaderOutlastsTheCredential({secret.toUtf8(), "eyJraWQi"}); // how each of its tokens starts
    }

    void shareGroupIsWatched() {
        VERIFY_EXITS(kafkaTool("TopicCommand",
                               {"--create", "--topic", "jobs", "--partitions", "2", "--config", "retention.ms=77000"}),
                     0);
        QProcess member;
        member.setStandardOutputFile(QProcess::nullDevice());
        member.start(PROGRAM_PATH,
                     {"lab", "exec", "--", "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp",
                      cli({"lab", "classpath"}).out.trimmed(), "org.apache.kafka.tools.consumer.ConsoleShareConsumer",
                      "--bootstrap-server", one + ":9094", "--topic", "jobs", "--group", "workers"});

        const GroupReader reader = GroupReader::create(labCluster()).value();
        GroupView group;
        QVERIFY(eventually([&] {
            return (group = reader.describe("workers", Deadline::in(5s)).value_or(GroupView()))
                       .members.value(0)
                       .assignment.size() == 2;
        }));
        QCOMPARE(group.members.value(0).assignment, (QList<TopicPartition>{{"jobs", 0}, {"jobs", 1}}));
        const Ran run = runDrill(
            drillFile("{wait: 3s}", "watch: [{group: workers}]\nexpect: {p.acked: '> 0', workers.lag: '< 1000'}"),
            {"--topic", "jobs"});
        VERIFY_EXITS(run, 0);
        QVERIFY(eventually(
            [&] { return reader.describe("workers", Deadline::in(5s)).value_or(group).committed[{"jobs", 0}] > 0; }));
        QCOMPARE(reader.describe("nobody", Deadline::in(5s)).value().state, "Dead");
        member.terminate();
        member.waitForFinished();

        // This is how Confluent Server is asked for a topic's observers.
        const Cluster lab = labCluster();
        QCOMPARE(WireConnection(lab.sockets, lab.profile.bootstrap.first(), lab.access)
                     .call(topicSettingRequest({"jobs", "absent"}, "retention.ms"), Deadline::in(10s))
                     .and_then(parseTopicSetting)
                     .value(),
                 (Settings{{"jobs", "77000"}}));
    }

    void kerberos() {
        VERIFY_EXITS(cli({"lab", "down"}), 0);
        VERIFY_EXITS(labUp({"--fast", "--security", "kerberos"}), 0);
        VERIFY_HAS(complaintWith("drill@LAB.TEST", "other@LAB.TEST"), "Kerberos gave no ticket for the keytab");
        VERIFY_HAS(complaintWith("GSSAPI", "GSSAPI, sasl.kerberos.service.name: other"),
                   "no way in to other/198.18.0.1");
        const QString cache = scratchPath("tickets");
        const QStringList byTicket{"sasl.kerberos.keytab: drill.keytab", "sasl.kerberos.cache: " + cache};
        VERIFY_HAS(complaintWith(byTicket[0], byTicket[1]), "Get one with kinit");
        VERIFY_EXITS(execute({"env", "-C", labDirectory(), "KRB5_CONFIG=krb5.conf", "kinit", "-c", cache, "-k", "-t",
                              "drill.keytab", "drill"}),
                     0);
        QCOMPARE(cli(QStringList{"roles", "--json"} + profileWith(byTicket[0], byTicket[1]))["controller"], 100);
        killLeaderOutlastsTheCredential({readFile(labDirectory() + "/drill.keytab").value().last(24).toHex()});
    }
};

BD_SUITE(LoginsTest);
#include "logins_test.moc"
