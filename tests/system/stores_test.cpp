#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab_socket.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

/// Mutual TLS, on KRaft 3.9, with each kind of key store.
class StoresTest : public QObject {
    Q_OBJECT

    static Ran throughImport(const QString& lines, const QString& command = "roles") {
        const QString folder = scratchPath("stores");
        scratchFile("stores/client.properties",
                    ("bootstrap.servers=198.18.0.1\nsecurity.protocol=SSL\n" + lines).toUtf8());
        return onNode(0, fill("cd %1; rm -f p.yaml; PATH=$PWD:$PATH; %2 import client.properties --out p.yaml >&2; "
                              "echo 'ssh: none' >>p.yaml; "
                              "%2 %3 --cluster p.yaml --json",
                              folder, PROGRAM_PATH, command));
    }

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast", "--security", "mtls", "--kafka", "3.9.2"}), 0);
        // The names lie about the formats, and a stand in front of keytool notes its arguments.
        scratchFile("stores/make.sh",
                    fill("cp %1/ca.pem %1/client.pem .\n", labDirectory()).toUtf8() +
                        "openssl pkcs12 -export -in client.pem -name c -passout pass:store-secret -out pkcs12.jks\n"
                        "openssl pkey -in client.pem -aes256 -passout pass:key-secret -out key.txt\n"
                        "keytool -importkeystore -srckeystore pkcs12.jks -srcstorepass store-secret -srcalias c "
                        "-destkeystore jks.p12 "
                        "-deststoretype JKS -deststorepass store-secret -destkeypass key-secret\n"
                        "keytool -importcert -noprompt -file ca.pem -keystore trust.p12 -storetype JKS -storepass "
                        "trust-secret\n"
                        "keytool -importcert -noprompt -file ca.pem -keystore trust.jks -storetype PKCS12 -storepass "
                        "trust-secret\n"
                        "printf '#!/bin/sh\\necho \"$*\" >>arguments\\nexec %s \"$@\"' $(command -v keytool) >keytool; "
                        "chmod +x keytool\n");
        VERIFY_EXITS(execute({"env", "-C", scratchPath("stores"), "sh", "-e", "make.sh"}), 0);
        VERIFY_EXITS(execute({"env", "-C", scratchPath("stores"), "sh", testPath("system/scripts/more_certificates.sh"),
                              labDirectory()}),
                     0);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void bothClientsGetIn_data() {
        QTest::addColumn<QString>("lines");
        const QString trust = "\nssl.truststore.password=trust-secret\nssl.truststore.location=";
        QTest::newRow("PKCS#12") << "ssl.keystore.location=pkcs12.jks\nssl.keystore.password=store-secret" + trust +
                                        "trust.jks";
        QTest::newRow("JKS")
            << "ssl.keystore.location=jks.p12\nssl.keystore.password=store-secret\nssl.key.password=key-secret" +
                   trust + "trust.p12";
        QTest::newRow("kcat") << "ssl.ca.location=ca.pem\nssl.certificate.location=client.pem\nssl.key.location=key."
                                 "txt\nssl.key.password=key-secret";
        QTest::newRow("only the intermediate CA")
            << "ssl.keystore.location=client.pem\nssl.truststore.location=intermediate.pem";
        QTest::newRow("one key of three")
            << "ssl.keystore.location=three.p12\nssl.keystore.password=store-secret\nssl.truststore.location=ca.pem";
        const auto inlined = [](const QString& name) {
            return QString(*readFile(labDirectory() + name)).trimmed().replace('\n', " \\\n");
        };
        QTest::newRow("inline PEM") << QString(
            fill("ssl.truststore.certificates=%1\nssl.keystore.key=%2\nssl.keystore.certificate.chain=%3",
                 inlined("/ca.pem"), inlined("/client.pem"),
                 inlined("/client.pem").section("-----END PRIVATE KEY-----", 1)));
    }

    void bothClientsGetIn() {
        QFETCH(QString, lines);
        // The roles come through our own client, and the settings through librdkafka.
        const Ran check = throughImport(lines, "check");
        VERIFY_EXITS(check, 0);
        QCOMPARE(check["findings"].toArray().size(), 1);
        QCOMPARE(check["findings"][0]["id"], "quorum-of-one");
        VERIFY_EXITS(execute({"grep", "-s", "-e", "-secret", "-e", "PRIVATE KEY", scratchPath("stores/p.yaml")}), 1);
    }

    void keytoolIsGivenNoPassword() {
        const Ran wrong = throughImport("ssl.keystore.location=jks.p12\nssl.keystore.password=wrong-secret");
        VERIFY_HAS(wrong.err, "is a JKS store");
        VERIFY_HAS(wrong.err, "jks.p12 is wrong");
        const QByteArray arguments = *readFile(scratchPath("stores/arguments"));
        QVERIFY(arguments.contains("-importkeystore") && !arguments.contains("-secret"));
    }

    void missingCertificateIsNamed() {
        VERIFY_HAS(throughImport("ssl.ca.location=ca.pem").err, "wants a client certificate");
    }

    void ofTwoAcceptedKeysOneMustBeNamed() {
        const QString lines =
            "ssl.truststore.location=ca.pem\nssl.keystore.location=four.p12\nssl.keystore.password=store-secret";
        VERIFY_HAS(throughImport(lines).err, "The brokers accept several keys of the store: client; ending.");
        const Ran check = throughImport(lines + "\nssl.key.alias=ending", "check");
        VERIFY_EXITS(check, 0);
        VERIFY_HAS(check.out, R"(Our own, \"CN=ending\", ends on )");
    }

    void certificatesThatAreOutOfDateAreNamed() {
        const QString trust = "ssl.truststore.location=ca.pem\n";
        VERIFY_HAS(throughImport(trust + "ssl.keystore.location=expired.pem").err,
                   "our own certificate, \"CN=expired\", expired on 2021-02-03 04:05 UTC");
        for (const auto& [name, cause] : {std::pair("expired", "\"CN=expired\" expired on 2021-02-03 04:05 UTC"),
                                          {"early", "\"CN=early\" is not valid before 2099-01-02 03:04 UTC"}}) {
            const QString profile = scratchFile(
                "stores/served.yaml", "version: 1\nbootstrap: 127.0.0.1:9443\nclient: {security.protocol: ssl, "
                                      "ssl.ca.location: ca.pem, ssl.endpoint.identification.algorithm: none}");
            QProcess server;
            server.start("openssl", {"s_server", "-www", "-accept", "127.0.0.1:9443", "-cert",
                                     scratchPath(fill("stores/%1.pem", name))});
            QVERIFY(eventually([&] { return server.readAllStandardOutput().contains("ACCEPT"); }));
            VERIFY_HAS(cli({"roles", "--cluster", profile}).err, cause);
            server.kill();
            server.waitForFinished();
        }
    }

    void advertisedAddressesThatCannotBeReached() {
        VERIFY_EXITS(onNode(1, "ip address add 198.18.0.51/24 dev eth0"), 0);
        const QString rule = "OUTPUT -d 198.18.0.0/30 -p tcp -j REJECT --reject-with tcp-reset";
        VERIFY_EXITS(onNode(0, "iptables -A " + rule), 0);
        const Ran roles = throughImport("bootstrap.servers=198.18.0.51\nssl.endpoint.identification.algorithm=\nssl."
                                        "truststore.location=ca.pem\nssl.keystore.location=client.pem");
        VERIFY_EXITS(onNode(0, "iptables -D " + rule), 0);
        VERIFY_HAS(roles.err, "broker 2 at 198.18.0.2:9092, broker 3 at 198.18.0.3:9092 (Connection refused)");
        VERIFY_HAS(roles.err, "Check advertised.listeners");
    }

    void controllersThatClientsCannotReach() {
        VERIFY_EXITS(onNode(100, "iptables -A INPUT -s 198.18.0.254 -p tcp --dport 9093 -j DROP"), 0);
        const Ran roles = throughImport("ssl.truststore.location=ca.pem\nssl.keystore.location=client.pem");
        QCOMPARE(roles["controller"], 100);
        QVERIFY(roles["nodes"][3]["reachable"].isNull());
    }
};

BD_SUITE(StoresTest);
#include "stores_test.moc"
