#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/profile_file.h"
#include "core/lab/lab_socket.h"
#include "tests/support/window_rig.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include <fcntl.h>
#include <sched.h>

using namespace bd;
using namespace bd::test;

namespace {

const QString scramLogin = "sasl.mechanism: SCRAM-SHA-512, sasl.username: drill";

QStringList findingIds(const Ran& check) {
    QStringList ids;
    for (const QJsonValue finding : check["findings"].toArray())
        ids << finding["id"].toString();
    return ids;
}

/// The user "guest", who logs in by PLAIN and has only the ACLs that a test gives it.
QString guestProfile() {
    qputenv("GUEST_PASSWORD", "guest-password");
    return labProfile("guest", {{scramLogin, "sasl.mechanism: PLAIN, sasl.username: guest"},
                                {"file:client.properties", "env:GUEST_PASSWORD"},
                                {", controller: \"PLAINTEXT://198.18.0.100:9093\"", ""}});
}

Ran allowGuest(const QStringList& what) {
    return kafkaTool("AclCommand", QStringList{"--add", "--allow-principal", "User:guest"} + what);
}

} // namespace

/// A cluster as someone else might have built it: SASL over TLS, ACLs, and the sample settings' single copy of offsets.
class SecuredTest : public QObject, WindowRig {
    Q_OBJECT

    QString m_password;

private slots:
    void initTestCase() {
        const QString module =
            "listener.name.client.%1.sasl.jaas.config=org.apache.kafka.common.security.%1.%2 required %3;";
        VERIFY_EXITS(execute({"java", "-m", "jdk.compiler/com.sun.tools.javac.Main", "-Xlint:all,-path", "-Werror",
                              "-proc:none", "-cp", cli({"lab", "classpath"}).out.trimmed(), "-d", scratchPath("iam"),
                              testPath("programs/iam/IamCheck.java")}),
                     0);
        QStringList options{"--fast", "--security", "scram", "--classpath", scratchPath("iam")};
        for (const QString& setting : QStringList{
                 "offsets.topic.replication.factor=1", "offsets.topic.num.partitions=6",
                 "connections.max.reauth.ms=4000",
                 "listener.name.client.oauthbearer.sasl.server.callback.handler.class=IamCheck",
                 "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                 "super.users=User:ANONYMOUS;User:drill", "sasl.enabled.mechanisms=SCRAM-SHA-512,PLAIN,OAUTHBEARER",
                 fill(module, "plain", "PlainLoginModule", "user_guest=\"guest-password\""),
                 fill(module, "oauthbearer", "OAuthBearerLoginModule", "unsecuredLoginStringClaim_sub=\"broker\"")})
            options << "--set" << setting;
        VERIFY_EXITS(labUp(options), 0);
        m_password = importClientFile(labDirectory() + "/client.properties")->secrets["sasl.password"];
        QVERIFY(m_password.size() > 20);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() { closeWindow(); }

    void eachMistakeHasItsOwnMessage_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("message");
        QTest::newRow("password") << "file:client.properties" << "env:PATH" << "refused the user drill or its password";
        QTest::newRow("CA") << "ssl.ca.location: ca.pem, " << "" << "not signed by a trusted CA";
        QTest::newRow("host name") << "bootstrap: [" << "bootstrap: [198.18.0.51] #"
                                   << "not made out to the host name 198.18.0.51, but to 198.18.0.1; 127.0.0.1";
        QTest::newRow("plaintext") << "sasl_ssl" << "plaintext" << "speaks TLS, and was spoken to in plaintext";
        QTest::newRow("TLS to plaintext") << ":9092" << ":9094" << "does not answer in TLS";
        QTest::newRow("no SASL") << "sasl_ssl" << "ssl" << "wants a SASL login";
        QTest::newRow("mechanism") << "SHA-512" << "SHA-256" << "does not offer SASL SCRAM-SHA-256";
    }

    void eachMistakeHasItsOwnMessage() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, message);
        VERIFY_EXITS(onNode(1, "ip address replace 198.18.0.51/24 dev eth0"), 0);
        const Ran ran = cli({"roles", "--cluster", labProfile("mistake", {{before, after}})});
        VERIFY_EXITS(ran, 3);
        VERIFY_HAS(ran.err, message);
    }

    void offsetsAreFoundWeakAndRepaired() {
        const auto check = [] { return cli({"check", "--cluster", "lab", "--json"}); };
        VERIFY_HAS(check()["findings"][0]["evidence"].toString(), "does not exist yet");
        QCOMPARE(cli({"roles", "--cluster", "lab", "--topic", offsetsTopic}).status, 2); // checking has not made it
        VERIFY_EXITS(runDrill(drillFile("{wait: 100ms}", "consumers: [{name: c}]")), 0);
        const Ran weak = check();
        VERIFY_EXITS(weak, 1);
        QCOMPARE(weak["findings"][0]["id"], "offsets-replication");
        qsizetype offline = 0;
        for (int broker = 0; broker < 3; ++broker)
            offline += weak["what_if"][broker]["impact"]["offline"].toArray().size();
        QCOMPARE(offline, 6);

        // With min ISR 2, a second replica stops the writes until it has caught up.
        const Ran unguarded = cli({"repair", offsetsTopic, "--cluster", "lab", "--apply"});
        VERIFY_EXITS(unguarded, 3);
        VERIFY_HAS(unguarded.err, "--allow below-min-isr");
        VERIFY_HAS(cli({"repair", offsetsTopic, "--cluster", "lab"}).err,
                   "6 partitions of __consumer_offsets would stop");

        // Kafka's own tool must take the plan.
        const QString plan = scratchPath("plan.json");
        VERIFY_EXITS(cli({"repair", offsetsTopic, "--cluster", "lab", "--replicas", "2", "--out", plan}), 0);
        VERIFY_EXITS(kafkaTool("reassign.ReassignPartitionsCommand", {"--execute", "--reassignment-json-file", plan}),
                     0);
        QVERIFY(eventually([&] {
            return findingIds(check()) ==
                   QStringList{"min-isr-equals-replicas", "offsets-replication", "quorum-of-one"};
        }));
        VERIFY_EXITS(cli({"repair", offsetsTopic, "--cluster", "lab", "--apply"}), 0);
        const Ran elected = check();
        VERIFY_EXITS(elected, 0);
        QCOMPARE(findingIds(elected), QStringList{"quorum-of-one"});
    }

    void killDrillLeavesNoSecretAnywhere() {
        const QString profile = scratchPath("imported.yaml");
        const Ran imported = cli({"import", labDirectory() + "/client.properties", "--out", profile});
        VERIFY_EXITS(imported, 0);
        QCOMPARE(onNode(0, fill("%1 roles --cluster %2 --json", PROGRAM_PATH, profile))["controller"], 100);

        BackgroundRun run(
            drillFile("{fault: kill, target: 'leader:0', for: 5s}",
                      "producers: [{name: p, config: {debug: 'security,conf'}}]\nconsumers: [{name: c}]"));
        QVERIFY(run.says("is verified"));
        for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}))
            QVERIFY(!readFile("/proc/" + pid + "/cmdline").value_or("").contains(m_password.toUtf8()));
        const Ran ran = run.finish();
        VERIFY_EXITS(ran, 0);
        QCOMPARE(ran["elections"][0]["from"], 1);
        QVERIFY(ran["consumers"][0]["read"].toInt() > 0 && ran["unobserved"].toArray().isEmpty());
        VERIFY_EXITS(cli({"report", run.path, "--out", scratchPath("secret.pdf")}), 0);
        QVERIFY(!(imported.all() + ran.all() + pdfText(scratchPath("secret.pdf"))).contains(m_password));
        const QString pattern = scratchFile("pattern", m_password.toUtf8());
        QCOMPARE(execute({"grep", "-rlf", pattern, profile, run.path, stateDirectory(), dataDirectory()}).out,
                 labDirectory() + "/client.properties\n");
    }

    void keychainKeepsThePassword() {
        const QString script =
            "echo unlock | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null & "
            "trap 'kill $!' EXIT; cp %2/client.properties .; "
            "until %1 import client.properties --keychain --out kept.yaml >&2; do [ $SECONDS -lt 30 ]; done; "
            "rm client.properties; %1 lab exec -- %1 roles --cluster kept.yaml --json";
        const Ran ran =
            execute({"env", "-C", scratchPath({}), "HOME=" + scratchPath({}), "XDG_RUNTIME_DIR=" + scratchPath({}),
                     "dbus-run-session", "--", "bash", "-ec", fill(script, PROGRAM_PATH, labDirectory())});
        VERIFY_EXITS(ran, 0);
        QCOMPARE(ran["controller"], 100);
        VERIFY_HAS(*readFile(scratchPath("kept.yaml")), "sasl.password: keychain:");
    }

    void missingAclsAreNamedAndAGivenTopicIsProbed() {
        const QStringList asGuest{"--cluster", guestProfile()};
        const Ran check = cli(QStringList{"check"} + asGuest);
        VERIFY_EXITS(check, 3);
        for (const char* right :
             {"Describe on the cluster", "DescribeConfigs on the cluster", "Describe on the topic __consumer_offsets"})
            VERIFY_HAS(check.out, QString("lacks the ACL ") + right);

        const QString drill = drillFile("{wait: 1s}", "consumers: [{name: c}]\nexpect: {p.lost: 0, p.duplicated: 0}");
        VERIFY_HAS(runDrill(drill, asGuest).err, "lacks the ACL Create on the topic brokerdrill-");
        VERIFY_EXITS(kafkaTool("TopicCommand", {"--create", "--topic", "given", "--partitions", "2"}), 0);
        const QStringList onGiven = asGuest + QStringList{"--topic", "given"};
        VERIFY_EXITS(allowGuest({"--operation", "Read", "--topic", "given"}), 0);
        VERIFY_HAS(runDrill(drill, onGiven).err, "lacks the ACL Write on the topic given");
        VERIFY_EXITS(allowGuest({"--operation", "Write", "--topic", "given"}), 0);
        VERIFY_HAS(runDrill(drill, onGiven).err, "lacks the ACL Read on the group brokerdrill-");
        VERIFY_EXITS(
            allowGuest({"--operation", "Read", "--group", "brokerdrill-", "--resource-pattern-type", "prefixed"}), 0);
        // The second run must not take the first one's records, which have the same numbers, for its own.
        for (int round = 0; round < 2; ++round) {
            const Ran run = runDrill(drill, onGiven);
            VERIFY_EXITS(run, 0);
            QCOMPARE(run["topic"], "given");
            QCOMPARE(run["producers"][0]["stored"], run["producers"][0]["acked"]);
            QCOMPARE(run["consumers"][0]["read"], run["producers"][0]["acked"]);
        }
        VERIFY_HAS(runDrill(drillFile("{wait: 1s}", "topic: {replicas: 1}"), onGiven).err,
                   "not as this drill needs it: 1 replica");
    }

    void seeingTheOffsetsTopicDoesNotProveSeeingAll() {
        const auto hidden = [] {
            return cli({"check", "--cluster", guestProfile()}).out.contains("did not show every topic");
        };
        VERIFY_EXITS(allowGuest({"--operation", "Describe", "--topic", offsetsTopic, "--cluster"}), 0);
        QVERIFY(eventually(
            [] { return cli({"roles", "--cluster", guestProfile(), "--topic", offsetsTopic}).status == 0; }));
        QVERIFY(hidden());
        VERIFY_EXITS(allowGuest({"--operation", "Describe", "--topic", "*"}), 0);
        QVERIFY(eventually([&] { return !hidden(); }));
        VERIFY_EXITS(kafkaTool("AclCommand", {"--add", "--deny-principal", "User:guest", "--operation", "All",
                                              "--topic", "hr-", "--resource-pattern-type", "prefixed"}),
                     0);
        QVERIFY(eventually(hidden));
        const Ran dryRun =
            runDrill(drillFile("{fault: kill, target: 'broker:3'}"), {"--dry-run", "--cluster", guestProfile()});
        QCOMPARE(dryRun["faults"][0]["predicted"]["complete"], false);
    }

    void otherMechanismsGoThroughLibrdkafka() {
        qputenv("TOKEN_CLAIMS", "principal=drill");
        const QString profile = labProfile(
            "oauth", {{scramLogin, "sasl.mechanism: OAUTHBEARER, enable.sasl.oauthbearer.unsecure.jwt: true"},
                      {"sasl.password: \"file:client.properties", "sasl.oauthbearer.config: \"env:TOKEN_CLAIMS"},
                      {", controller: \"PLAINTEXT://198.18.0.100:9093\"", ""}});
        const Ran roles = cli({"roles", "--cluster", profile, "--json"});
        QVERIFY2(roles["controller"].isNull() && roles["nodes"].toArray().size() == 3, qUtf8Printable(roles.all()));
        VERIFY_HAS(roles["unknown"][0]["message"].toString(), "only librdkafka can log in by OAUTHBEARER");
        const Ran run = runDrill(drillFile("{fault: stop, target: 'leader:0', for: 2s}"), {"--cluster", profile});
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["elections"][0]["to"], 2);
    }

    void iamTakesItsCredentialsFromTheAwsProgram() {
        // The machine may have an aws program of its own, of version 1.
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", testPath("../.toolchain/test-tools/bin:").toUtf8() + path);
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("AWS_EC2_METADATA_DISABLED", "true");
        qputenv("AWS_CONFIG_FILE",
                scratchFile("aws-config",
                            "[profile ops]\nregion=eu-west-1\naws_access_key_id=AKIDMADEUP\n"
                            "aws_secret_access_key=made-up-aws-secret\n[profile "
                            "other]\nregion=eu-west-1\naws_access_key_id=AKIDMADEUP\naws_secret_access_key=wrong\n")
                    .toUtf8());
        const auto as = [](const QString& name) {
            return QStringList{
                "--cluster", labProfile("iam", {{scramLogin, "sasl.mechanism: AWS_MSK_IAM, sasl.aws.profile: " + name},
                                                {", controller: \"PLAINTEXT://198.18.0.100:9093\"", ""}})};
        };
        QCOMPARE(cli(QStringList{"roles", "--json"} + as("ops"))["controller"], 100);
        VERIFY_HAS(cli(QStringList{"roles"} + as("other")).err, "it refused our token");
        VERIFY_HAS(cli(QStringList{"roles"} + as("absent")).err, "The aws program gave no credentials");
        const Ran run = runDrill(drillFile("{wait: 1s}", "expect: {p.acked: '> 0', p.lost: 0}"), as("ops"));
        VERIFY_EXITS(run, 0);
        // The second is how every token starts.
        const QString secrets = scratchFile("secrets", "made-up-aws-secret\naHR0cHM6Ly9rYWZrYS\n");
        VERIFY_EXITS(execute({"grep", "-rf", secrets, scratchFile("said", run.all().toUtf8()), dataDirectory(),
                              stateDirectory() + "/brokerdrill.log"}),
                     1);
    }

    void readOnlyInjectsNothingAndNoSshStillProbes() {
        const QString external = drillFile("{fault: external, target: 'broker:3', for: 500ms}");
        const Ran barred = runDrill(external, {"--cluster", labProfile("watch", {{"name: lab", "read_only: true"}})});
        VERIFY_EXITS(barred, 3);
        VERIFY_HAS(barred.err, "is read-only");
        const QStringList bare{"--cluster", labProfile("bare", {{"\nssh: {", "\nssh: none #"}})};
        VERIFY_HAS(runDrill(drillFile("{fault: kill, target: 'broker:3'}"), bare).err, "has no SSH login");
        const Ran run = runDrill(external, bare);
        QCOMPARE(run["ending"], "completed");
        QCOMPARE(run["producers"][0]["lost"], 0);
    }

    void fromAnImportedFileToALiveMap() {
        // The dialog uses ordinary sockets, so this thread, and those that it starts, join the lab's client network.
        const FileDescriptor home(open("/proc/thread-self/ns/net", O_RDONLY));
        const FileDescriptor lab(open(qUtf8Printable(fill("/proc/%1/ns/net", *labProcess())), O_RDONLY));
        QCOMPARE(setns(lab.get(), CLONE_NEWNET), 0);
        const auto back = qScopeGuard([&] { setns(home.get(), CLONE_NEWNET); });

        openWindow();
        QVERIFY(click("connectCluster") && click("import") && pickFile(labDirectory() + "/client.properties"));
        QVERIFY(reads("connectStatus", "Imported"));
        QVERIFY(type("name", "staging") && type("sshUser", "drill") && type("sshPort", "2222"));
        QVERIFY(type("sshKey", labDirectory() + "/client_key") && type("knownHosts", labDirectory() + "/known_hosts"));
        QVERIFY(click("test") &&
                reads("connectStatus", "has 4 nodes. 1 controller cannot be asked directly. Every host is ready"));
        QVERIFY(type("host2", "198.18.0.3") && click("test") && reads("connectStatus", "1 host cannot"));
        QVERIFY(reads("login2", "works") && reads("rights2", "failed") && reads("remark", "Node 2 does not run on"));
        QVERIFY(type("host2", "drill@198.18.0.2:2222") && click("save"));
        QVERIFY(eventually([&] { return card(3).status.text == "up" && card(100).badges.size() == 1; }));
        QVERIFY(reads("readiness", "warning"));
        QVERIFY(!readFile(savedProfilePath("staging"))->contains(m_password.toUtf8()));

        openWindow();
        QVERIFY(click("edit-staging") && eventually([&] { return shown<QCheckBox>("readOnly"); }));
        shown<QCheckBox>("readOnly")->setChecked(true);
        QVERIFY(click("save") && eventually([&] { return card(3).status.text == "up"; }));
        QVERIFY(!shown<QPushButton>("start") && prompter.questions.isEmpty());
    }
};

BD_SUITE(SecuredTest);
#include "secured_test.moc"
