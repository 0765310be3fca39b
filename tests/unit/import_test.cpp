#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/profile_file.h"
#include "core/config/tool_login.h"
#include "tests/support/rig.h"

#include <QFileInfo>

using namespace bd;
using namespace bd::test;

namespace {

/// All that the import found, as "key=value" between spaces, and then its notes; or its error.
QString outcomeOf(const Result<ClientImport>& imported) {
    if (!imported)
        return imported.error().text();
    QStringList words{"brokers=" + imported->profile({}).brokers().join(',')};
    for (const Settings& settings : {imported->client, imported->secrets, imported->variables}) {
        for (const auto& [key, value] : settings.asKeyValueRange())
            words << key + '=' + value;
    }
    return ' ' + words.join(' ').remove(QFileInfo(scratchPath("x")).path() + '/') + ' ' + imported->notes.join(' ');
}

const QString scramLine =
    "org.apache.kafka.common.security.scram.ScramLoginModule required username='u' password='hunter2';";
const QString withProfiles =
    "spring.kafka.bootstrap-servers: local\n---\nspring:\n  config.activate.on-profile: prod | staging\n"
    "  kafka: {bootstrap-servers: real, security.protocol: SSL}\n";
const QString mirrors =
    "clusters = a, b\na.bootstrap.servers=ka\nb.bootstrap.servers=kb\nb.security.protocol=SASL_SSL\n"
    "b.sasl.mechanism=SCRAM-SHA-256\nb.sasl.jaas.config=" +
    scramLine + "\na->b.enabled=true\n";

} // namespace

/// Client settings as applications and their frameworks have them.
class ImportTest : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wanted"); // with "|" between the parts
    }

    static void addCase(const char* name, const QString& text, const QString& wanted) {
        QTest::newRow(name) << name << text << wanted;
    }

    static void addSample(const char* name, const QString& wanted) {
        addCase(name, QString::fromUtf8(readFile(testPath("samples/clients/") + name).value()), wanted);
    }

private slots:
    void taken_data() {
        addColumns();
        addSample("scram-windows.properties", "brokers=k1.test:9094,k2.test:9094 |=SCRAM-SHA-512 |username=drill "
                                              "|password=a b;c=d |host name check is off");
        addSample("kcat.conf", "brokers=[::1]:9092,k1.test:9092 |=PLAIN |username=drill ");
        addSample("msk-iam.properties", "=AWS_MSK_IAM |=sasl_ssl |your aws program");
        addSample("spring.properties", "brokers=k1.test:9094 |=sasl_ssl |=PLAIN |username=drill |password=made-up ");
        addSample("spring.yaml", "brokers=k1.test:9093 |protocol=ssl |acks=all |BROKERS is not set");
        addSample(
            "connect-worker.properties",
            "=sasl_ssl |=SCRAM-SHA-512 |username=drill |delivery.timeout.ms=45000 |The producer's settings were taken");
        addSample("strimzi-oauth.properties",
                  "=OAUTHBEARER |method=oidc |client.id=drill |url=https://login.test/token |client.secret=made-up ");
        addCase("relaxed.properties",
                "spring.kafka.bootstrapServers[0]=a\nspring.kafka.bootstrap_servers[1]=b\nspring.kafka.security."
                "protocol=SSL\n"
                "spring.kafka.ssl.trustStoreLocation=classpath:t.jks\nspring.kafka.properties[ssl.truststore.password]="
                "hunter2\nserver.ssl.enabled=true",
                "brokers=a:9092,b:9092 |protocol=ssl |ssl.ca.location=t.jks |ssl.truststore.password=hunter2 ");
        addCase("section.yml",
                "spring:\n  kafka:\n    producer:\n      bootstrap-servers: [p, q]\n      properties:\n        "
                "'[security.protocol]': SSL\n"
                "        delivery.timeout.ms: 50000\n    bootstrap-servers: all\n    security.protocol: PLAINTEXT\n",
                "brokers=p:9092,q:9092 |protocol=ssl |delivery.timeout.ms=50000 ");
        addCase("consumer.properties",
                "spring.kafka.consumer.bootstrap-servers=c\nspring.kafka.consumer.security.protocol=SSL",
                "brokers=c:9092 |protocol=ssl |\"consumer\" were taken");
        addCase("nested.properties",
                "app.brokers=${IMPORT_NONE:${IMPORT_HOST}:1}\nspring.kafka.bootstrap-servers=${app.brokers}",
                "brokers=set.test:1 ");
        addCase("active.yaml", "spring.profiles.active: staging\n" + withProfiles,
                "brokers=real:9092 |protocol=ssl |profile staging");
        addCase("documents.properties",
                "spring.profiles.active=a\nspring.kafka.bootstrap-servers=x\n#---\nspring.config.activate.on-profile=!"
                "a\nspring.kafka.bootstrap-servers=y",
                "brokers=x:9092 ");
        addCase("login.yaml",
                "spring.kafka:\n  bootstrap-servers: a\n  security.protocol: SASL_SSL\n  jaas:\n    enabled: true\n    "
                "login-module: x.PlainLoginModule\n"
                "    options: {username: u, password: '${IMPORT_NONE}'}",
                "=PLAIN |username=u |password=IMPORT_NONE ");
        addCase("bundle.properties",
                "spring.kafka.security.protocol=SSL\nspring.kafka.ssl.bundle=k\nspring.ssl.bundle.pem.k.truststore."
                "certificate=file:ca.pem",
                "ssl.ca.location=ca.pem ");
        addCase("binder.properties",
                "spring.cloud.stream.kafka.binder.brokers=a\nspring.cloud.stream.kafka.binder.configuration.security."
                "protocol=SSL",
                "brokers=a:9092 |protocol=ssl ");
        addCase("quarkus.properties",
                "%prod.kafka.bootstrap.servers=real\n%prod.kafka.security.protocol=SSL\n%dev.kafka.bootstrap.servers="
                "dev\nkafka.bootstrap.servers=x\nmp.messaging.outgoing.orders.acks=1",
                "brokers=real:9092 |protocol=ssl |acks=1 |others for: dev");
        addCase("suites.properties",
                "security.protocol=SSL\nssl.cipher.suites=TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384\nssl.enabled.protocols="
                "TLSv1.3",
                "suites=ECDHE-RSA-AES256-GCM-SHA384 |protocols=TLSv1.3 ");
        addCase("kerberos.properties",
                "security.protocol=SASL_SSL\nsasl.jaas.config=x.Krb5LoginModule required useKeyTab=true storeKey=true "
                "keyTab=\"a.keytab\" principal=\"a@B\";",
                "=GSSAPI |keytab=a.keytab |principal=a@B ");
        addCase("topic.properties",
                "spring.kafka.bootstrap-servers=${IMPORT_NONE:`a:1`}\napp.kafka.topics.access-log=x", "brokers=a:1 ");
        addCase("binders.properties",
                "spring.cloud.stream.kafka.binder.defaultBrokerPort=9093\nspring.cloud.stream.binders.k.environment."
                "spring.cloud.stream.kafka.binder.brokers=a,b:1",
                "brokers=a:9093,b:1 ");
        addCase("managed.properties", "bootstrap.servers=b-1.x.c2.kafka.eu-west-1.amazonaws.com:9098",
                "Amazon MSK gives no SSH");
    }

    void taken() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, wanted);
        qputenv("IMPORT_HOST", "set.test");
        const auto imported = importClientFile(scratchFile(name, text.toUtf8()));
        VERIFY_OK(imported);
        for (const QString& part : wanted.split('|'))
            VERIFY_HAS(outcomeOf(imported), part);
        QCOMPARE(imported->profile({}).hasSsh, name != "managed.properties");
    }

    void refused_data() {
        addColumns();
        const QString tls = "bootstrap.servers=a\nsecurity.protocol=SSL\n";
        const QString sasl = "bootstrap.servers=a\nsecurity.protocol=SASL_SSL\n";
        addSample("unfilled.properties", "unfilled markers in place of the user name and the password");
        addCase("angle.properties",
                sasl + "sasl.jaas.config=x.PlainLoginModule required username=\"<KEY>\" password=\"hunter2\";",
                "unfilled markers in place of the user name.");
        addCase("broker.yaml", "spring.kafka.bootstrap-servers: {{ BROKERS }}",
                "unfilled markers in place of bootstrap.servers");
        addCase("unset.yaml", "spring.kafka.bootstrap-servers: ${IMPORT_NONE}", "placeholder");
        addCase("endless.properties", "a.b=${a.b}x\nspring.kafka.bootstrap-servers=${a.b}", "without end");
        addCase("slip.properties", "bootstrap.servers=a\nsecurty.protocol=SSL",
                "\"securty.protocol\"|Did you mean \"security.protocol\"");
        addCase("prefix.properties", "bootstrap.servers=a\nshop.client.security-protocol=SSL",
                "\"shop.client.security-protocol\"|bears on security");
        addCase("engine.properties", tls + "ssl.engine.factory.class=x.Mine",
                "\"ssl.engine.factory.class\"|bears on security");
        addCase("card.properties", tls + "ssl.keystore.type=PKCS11", "\"ssl.keystore.type\"");
        addCase("handler.properties", sasl + "sasl.mechanism=OAUTHBEARER\nsasl.login.callback.handler.class=x.Mine",
                "\"sasl.login.callback.handler.class\"");
        addCase("module.properties",
                sasl + "sasl.mechanism=PLAIN\nsasl.jaas.config=x.Vault required username=u password=hunter2;",
                "the login module Vault");
        addCase("option.properties",
                sasl + "sasl.jaas.config=x.OAuthBearerLoginModule required oauth.refresh.token=hunter2;",
                "the option oauth.refresh.token");
        addCase("token.properties", sasl + "sasl.mechanism=OAUTHBEARER", "no way to get its token");
        addCase("forgot.properties", "bootstrap.servers=a\nsasl.jaas.config=" + scramLine, "would be plaintext");
        addCase("elsewhere.yaml", "spring: {config.import: 'vault://', kafka.bootstrap-servers: a}",
                "\"spring.config.import\"");
        addCase("profiles.yaml", withProfiles, "prod, staging, default|--profile");
        addCase("capitals.yaml", "spring.profiles.active: PROD\n" + withProfiles, "--profile");
        addCase(
            "indirect.yaml",
            "spring.kafka.security.protocol: ${app.way}\napp.way: PLAINTEXT\n---\nspring.profiles: prod\napp.way: SSL",
            "--profile");
        addCase("cloud.yaml",
                "spring.profiles.active: a\n---\nspring.config.activate.on-cloud-platform: "
                "kubernetes\nspring.kafka.security.protocol: SSL",
                "kubernetes, default");
        addCase("channel.properties", "kafka.bootstrap.servers=a\nmp.messaging.incoming.o.tls-configuration-name=k",
                "bears on security");
        addCase("star.yaml", "spring.kafka.ssl.key-password: *hunter2", "not valid YAML");
        addCase("sealed.properties", tls + "ssl.key.password=ENC(hunter2)", "bears on security");
        addCase("hubs.properties",
                sasl + "sasl.jaas.config=x.PlainLoginModule required username=u password=\"{YOUR.CONNECTION.STRING}\";",
                "in place of the password");
        addCase("mirror.properties", mirrors, "each of these: a, b");
        addCase("client.json", "{\n\"bootstrap.servers\": \"a\"\n}", "is JSON");
        addCase("client.toml", "[kafka]\nbootstrap.servers = \"a\"", "is TOML");
        addCase("client.conf", "kafka {\n  bootstrap.servers = a\n}", "is HOCON");
        addCase("client.env", "KAFKA_BOOTSTRAP_SERVERS=a\nKAFKA_SECURITY_PROTOCOL=SSL", "environment variables");
        addCase("jaas.conf", "KafkaClient {\n  " + scramLine + "\n};", "a JAAS file");
        addCase("map.yaml", "apiVersion: v1\nkind: ConfigMap\ndata: {bootstrap.servers: a}", "Kubernetes");
        addCase("server.properties", "process.roles=broker\nssl.keystore.password=hunter2", "server.properties, which");
    }

    void refused() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, wanted);
        const Ran ran = cli({"import", scratchFile(name, text.toUtf8())});
        VERIFY_EXITS(ran, 2);
        for (const QString& part : wanted.split('|'))
            VERIFY_HAS(ran.err, part);
        QVERIFY(!ran.all().contains("hunter2"));
    }

    void profileFindsItsSecretInTheChosenPart() {
        const QString path = scratchPath("mirror.yaml");
        VERIFY_EXITS(cli({"import", scratchFile("mm2.properties", mirrors.toUtf8()), "--profile", "b", "--out", path}),
                     0);
        const Profile profile = loadProfile(path).value();
        NobodyToAsk nobody;
        QCOMPARE(profile.brokers(), QStringList{"kb:9092"});
        QCOMPARE(unlockAccess(profile, nobody).value().library["sasl.password"], "hunter2");
        QCOMPARE(toolLoginOf(profile).variables,
                 QStringList{"KAFKA_PASSWORD"}); // Kafka's tools could not read that file
        VERIFY_HAS(cli({"import", scratchPath("mm2.properties"), "--profile", "c"}).err, "no settings for \"c\"");
    }

    void filesOfAProfileAreReadWithTheirBase() {
        VERIFY_OK(makeDirectory(scratchPath("app")));
        const QString base =
            scratchFile("app/application.yml", "spring.kafka: {bootstrap-servers: base, producer.acks: 1}");
        const QString own = scratchFile("app/application-prod.properties", "spring.kafka.security.protocol=SSL");
        for (const auto& imported : {importClientFile(own), importClientFile(base, {"prod"})})
            VERIFY_HAS(outcomeOf(imported), " brokers=base:9092 acks=1 security.protocol=ssl ");
        VERIFY_HAS(outcomeOf(importClientFile(base)), "--profile");
        QVERIFY(!importClientFile(base, {"default"}).value().client.contains("security.protocol"));
    }

    void profilesWeighAsInSpring() {
        VERIFY_OK(makeDirectory(scratchPath("order")));
        const auto protocolWith = [](const QByteArray& common, const char* name = "application.yml") {
            scratchFile("order/application.yml", "spring.kafka.security.protocol: PLAINTEXT");
            scratchFile("order/application.properties", common);
            scratchFile("order/application-local.properties", "spring.kafka.bootstrap-servers=a");
            scratchFile("order/application-open.properties", "spring.kafka.security.protocol=PLAINTEXT");
            scratchFile("order/application-cloud.properties", "spring.kafka.security.protocol=SSL");
            return importClientFile(scratchPath("order/") + name).value().client["security.protocol"];
        };
        QCOMPARE(protocolWith("spring.profiles.active=open,cloud"), "ssl");
        QCOMPARE(protocolWith("spring.profiles.active=cloud,open"), "plaintext");
        QCOMPARE(protocolWith("spring.profiles.active=local\nspring.profiles.include[0]=cloud"), "ssl");
        QCOMPARE(protocolWith("spring.profiles.group.local=cloud", "application-local.properties"), "ssl");
        QCOMPARE(protocolWith("spring.profiles.active=local\nspring.kafka.security.protocol=SSL"), "ssl");
    }

    void earlierProfileKeepsItsSecretThoughItsFileIsNowRefused() {
        const QString file = scratchFile(
            "old.properties",
            ("security.protocol=SASL_SSL\nsasl.mechanism=PLAIN\nssl.provider=x\nsasl.jaas.config=" + scramLine)
                .toUtf8());
        QVERIFY(!importClientFile(file));
        QCOMPARE(rereadClientFile(file).value().secrets["sasl.password"], "hunter2");
    }
};

BD_SUITE(ImportTest);
#include "import_test.moc"
