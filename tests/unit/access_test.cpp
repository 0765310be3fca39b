#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/key_store.h"
#include "core/config/profile_file.h"
#include "core/config/profile_writer.h"
#include "core/kafka/wire/scram.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

namespace {

const QByteArray windowsFile =
    "\xef\xbb\xbf# saved by Notepad\r\n"
    "bootstrap.servers = SASL_SSL://a.test:9094, b.test:9094\r\n"
    "security.protocol=SASL_SSL\r\nsasl.mechanism: SCRAM-SHA-512\r\n"
    "sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required \\\r\n"
    "    password=\"x y;z=1\" \\\r\n    username=\"ops\";\r\n"
    "ssl.endpoint.identification.algorithm=\r\nrequest.timeout.ms=7000\r\n"
    "value.serializer=Mine\r\nschema.registry.url=https\\://r.test\r\n";

Result<ClientImport> imported(const QByteArray& content) {
    return importClientFile(scratchFile("client.properties", content));
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void javaFileFromWindows() {
        const Ran ran = cli({"import", scratchFile("windows.properties", windowsFile), "--json"});
        VERIFY_EXITS(ran, 0);
        QCOMPARE(ran["bootstrap"], (QJsonArray{"a.test:9094", "b.test:9094"}));
        QCOMPARE(ran["client"], (QJsonObject{{"security.protocol", "sasl_ssl"},
                                             {"sasl.mechanism", "SCRAM-SHA-512"},
                                             {"sasl.username", "ops"},
                                             {"sasl.password", "********"},
                                             {"ssl.endpoint.identification.algorithm", "none"},
                                             {"request.timeout.ms", "7000"},
                                             {"socket.timeout.ms", "7000"}}));
        QCOMPARE(ran["ignored"], (QJsonArray{"value.serializer", "schema.registry.url"}));
        VERIFY_HAS(ran["notes"][0].toString(), "host name check is off");
        QCOMPARE(imported(windowsFile)->secrets, (Settings{{"sasl.password", "x y;z=1"}}));
    }

    void kcatTakesABackslashAsItIs() {
        const auto file =
            imported("metadata.broker.list=[::1]:9092,a.test\nsecurity.protocol=sasl_plaintext\n"
                     "sasl.mechanisms=PLAIN\nsasl.password=a\\nb\\\nsasl.username=ops\nplugin.library.paths=/x\n");
        VERIFY_OK(file);
        QCOMPARE(file->profile({}).brokers(), (QStringList{"[::1]:9092", "a.test:9092"}));
        QCOMPARE(file->secrets["sasl.password"], "a\\nb\\");
        QCOMPARE(file->client["sasl.username"], "ops");
        QCOMPARE(file->ignored, QStringList{"plugin.library.paths"});
    }

    void refusalsNameTheCauseAndNoSecret_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("cause");
        const QByteArray plain = "sasl.mechanism=PLAIN\nsasl.jaas.config=m required ";

        QTest::newRow("open quote") << plain + "username=\"u\" password=\"hunter2;" << "quote is not closed";
        QTest::newRow("no backslash") << plain + "\n username=\"u\"\n password=\"hunter2\";" << "line 5";
        QTest::newRow("space after backslash") << plain + "username=u \\ \n password=\"hunter2\";" << "line 5";
        QTest::newRow("torn key")
            << QByteArray("sasl.mechanism=GSSAPI\nssl.keystore.key=-----BEGIN PRIVATE KEY-----\nhunter2==\n")
            << "is cut short";
        QTest::newRow("curly") << plain + "username=u password=“hunter2”;" << "curly quotes";
        QTest::newRow("latin-1") << plain + "username=u password=\"hunter2\xe9\";" << "not UTF-8";
        QTest::newRow("which scram") << QByteArray(
                                            "sasl.jaas.config=ScramLoginModule required username=u password=hunter2;")
                                     << "which SASL mechanism";
        QTest::newRow("windows path") << QByteArray("ssl.truststore.location=C:\\users\\hunter2")
                                      << "\\u is not followed";
        QTest::newRow("too large") << QByteArray(1 << 20, '#') << "larger than the limit";
    }

    void refusalsNameTheCauseAndNoSecret() {
        QFETCH(QByteArray, lines);
        QFETCH(QString, cause);
        const Ran ran =
            cli({"import", scratchFile("bad.properties", "bootstrap.servers=a\nsecurity.protocol=SASL_SSL\n" + lines)});
        VERIFY_EXITS(ran, 2);
        VERIFY_HAS(ran.err, cause);
        QVERIFY(!ran.all().contains("hunter2"));
    }

    void keyBesideACertificateStaysOutOfTheProfile() {
        const auto file =
            imported("security.protocol=SSL\nssl.keystore.certificate.chain=-----BEGIN CERTIFICATE----- QQ== "
                     "-----END CERTIFICATE----- -----BEGIN PRIVATE KEY----- hunter2 -----END PRIVATE KEY-----");
        QCOMPARE(file->client["ssl.certificate.pem"], "-----BEGIN CERTIFICATE-----\nQQ==\n-----END CERTIFICATE-----\n");
    }

    void secretsComeFromWhereTheProfileSays() {
        Profile profile = imported(windowsFile)->profile("p");
        ScriptedPrompter prompter;
        const auto password = [&] {
            const auto access = unlockAccess(profile, prompter);
            return access ? access->library["sasl.password"] : access.error().text();
        };
        QCOMPARE(password(), "x y;z=1");
        profile.secrets["sasl.password"] = "env:ACCESS_TEST";
        VERIFY_HAS(password(), "ACCESS_TEST, which is not set");
        qputenv("ACCESS_TEST", "from the environment");
        QCOMPARE(password(), "from the environment");
        QVERIFY(prompter.questions.isEmpty());
        profile.secrets.clear();
        prompter.secrets << "typed";
        QCOMPARE(password(), "typed");
        VERIFY_HAS(password(), "was not given");
    }

    void profileIsWrittenAsItIsReadAndHoldsNoSecret() {
        Profile profile = imported(windowsFile)->profile("a: b # c");
        profile.readOnly = true;
        profile.defaults.ssh.user = "null";
        NodeProfile node = profile.node(7);
        node.ssh.host = "::1";
        node.controller = {"c", 1};
        node.plainController = true;
        profile.nodes << node;
        const QByteArray yaml = profileYaml(profile);
        QVERIFY(!yaml.contains("x y;z"));
        const auto again = loadProfile(scratchFile("again.yaml", yaml));
        VERIFY_OK(again);
        QCOMPARE(profileYaml(*again), yaml);
        QVERIFY(again->name == profile.name && again->readOnly && again->node(7).plainController);
        QCOMPARE(again->node(7).ssh.user, "null");
        for (const char* line : {"client: {sasl.password: hunter2}", "secrets: {sasl.password: hunter2}"}) {
            const QByteArray error =
                errorOf(loadProfile(scratchFile("p.yaml", QByteArray("version: 1\nbootstrap: a\n") + line)));
            QVERIFY2(error.contains("secret") && !error.contains("hunter2"), error.constData());
        }
    }

    void outdatedCipherIsNamed() {
        const QString script =
            "openssl req -x509 -newkey ed25519 -nodes -subj /CN=x -keyout k.pem -out c.pem;"
            "openssl pkcs12 -export -legacy -in c.pem -inkey k.pem -passout pass:secret -out old.p12";
        VERIFY_EXITS(execute({"env", "-C", scratchPath({}), "sh", "-ec", script}), 0);
        const auto read = [](const QString& password) {
            return QString(errorOf(
                KeyStore::read(*readFile(scratchPath("old.p12")), "old.p12", true, [&](bool) { return password; })));
        };
        VERIFY_HAS(read("secret"), "outdated cipher RC2-40-CBC. Copy it into a new store");
        VERIFY_HAS(read("other"), "password for old.p12 is wrong");
    }

    void scramMatchesRfc7677() {
        Scram scram("SCRAM-SHA-256", "user", "pencil", "rOprNGfwEbeRWgbNEkqO");
        const QByteArray nonce = "r=rOprNGfwEbeRWgbNEkqO%hvYDpWUa2RaTCAfuxFIlj)hNlF$k0";
        QVERIFY(!scram.proof(nonce + ",s=W22ZaJ0SNY7soEsUEjb6gQ==,i=1"));
        QCOMPARE(*scram.proof(nonce + ",s=W22ZaJ0SNY7soEsUEjb6gQ==,i=4096"),
                 "c=biws," + nonce + ",p=dHzbZapWIk4jUhN+Ute9ytag9zjfMHgsqmmiz7AndVQ=");
        VERIFY_OK(scram.verify("v=6rriTRBi23WpRR/wtup+mMhUZUn/dB5nLTJRsjl95G4="));
        QVERIFY(!scram.verify("v=7rriTRBi23WpRR/wtup+mMhUZUn/dB5nLTJRsjl95G4="));
    }
};

BD_SUITE(AccessTest);
#include "access_test.moc"
