#include "core/lab/lab_security.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace bd {
namespace {

const QString scramModule = "org.apache.kafka.common.security.scram.ScramLoginModule required";
const QString oauthPackage = "org.apache.kafka.common.security.oauthbearer.";
const QString kerberosModule = "com.sun.security.auth.module.Krb5LoginModule required useKeyTab=true storeKey=true";
/// Where the nodes reach the login server.
const QString bridgeAddress = "198.18.0.254";

QString tokenUrl(int port) {
    return fill("http://127.0.0.1:%1/oauth2/token", port);
}

QString keysUrl(int port) {
    return fill("http://%1:%2/oauth2/jwks", bridgeAddress, port);
}

} // namespace

QString LabSecurity::mechanism() const {
    return Settings{{"scram", "SCRAM-SHA-512"}, {"oauth", "OAUTHBEARER"}, {"kerberos", "GSSAPI"}}.value(kind);
}

QString LabSecurity::protocol() const {
    return kind == "plaintext" ? "PLAINTEXT" : mechanism().isEmpty() ? "SSL" : "SASL_SSL";
}

Settings LabSecurity::listenerSettings(const QString& listener, const QString& address) const {
    if (mechanism().isEmpty())
        return {};
    const QString prefix = fill("listener.name.%1.%2.", listener, mechanism()).toLower();
    Settings settings{{"sasl.enabled.mechanisms", mechanism()}, {prefix + "sasl.jaas.config", scramModule + ';'}};
    // So that a connection does not outlive the token or the ticket that opened it.
    if (hasLoginServer())
        settings["connections.max.reauth.ms"] = fast ? "15000" : "240000";
    if (kind == "oauth")
        settings.insert(
            {{prefix + "sasl.jaas.config", oauthPackage + "OAuthBearerLoginModule required;"},
             {prefix + "sasl.server.callback.handler.class", oauthPackage + "OAuthBearerValidatorCallbackHandler"},
             {"sasl.oauthbearer.jwks.endpoint.url", keysUrl(loginPort)},
             {"sasl.oauthbearer.expected.issuer", fill("http://127.0.0.1:%1", loginPort)},
             {"sasl.oauthbearer.expected.audience", "drill"},
             {"sasl.oauthbearer.clock.skew.seconds", "1"}});
    if (kind == "kerberos")
        settings.insert({{prefix + "sasl.jaas.config",
                          fill(R"(%1 isInitiator=false keyTab="../kafka.keytab" principal="kafka/%2@LAB.TEST";)",
                               kerberosModule, address)},
                         {"sasl.kerberos.service.name", "kafka"}});
    return settings;
}

QString LabSecurity::clientProperties(const QString& folder, const QString& password) const {
    if (kind == "plaintext")
        return {};
    QString text =
        fill("security.protocol=%1\nssl.truststore.type=PEM\nssl.truststore.location=%2/ca.pem\n", protocol(), folder);
    if (kind == "mtls")
        text += fill("ssl.keystore.type=PEM\nssl.keystore.location=%1/client.pem\n", folder);
    if (!mechanism().isEmpty())
        text += fill("sasl.mechanism=%1\nsasl.jaas.config=", mechanism());
    if (kind == "scram")
        text += fill("%1 username=\"drill\" password=\"%2\";\n", scramModule, password);
    if (kind == "oauth")
        text += fill("%1OAuthBearerLoginModule required clientId=\"drill\" clientSecret=\"%2\" scope=\"kafka\";\n"
                     "sasl.login.callback.handler.class=%1OAuthBearerLoginCallbackHandler\nsasl.oauthbearer.token."
                     "endpoint.url=%3\n",
                     oauthPackage, password, tokenUrl(loginPort));
    if (kind == "kerberos")
        text += fill("%1 keyTab=\"%2/drill.keytab\" principal=\"drill@LAB.TEST\";\nsasl.kerberos.service.name=kafka\n",
                     kerberosModule, folder);
    return text;
}

QString LabSecurity::profileLines() const {
    const QString sasl =
        "client: {security.protocol: sasl_ssl, ssl.ca.location: ca.pem, sasl.mechanism: " + mechanism();
    return Settings{
        {"tls", "client: {security.protocol: ssl, ssl.ca.location: ca.pem}\n"},
        {"mtls", "client: {security.protocol: ssl, ssl.ca.location: ca.pem, ssl.keystore.location: client.pem}\n"},
        {"scram", sasl + ", sasl.username: drill}\nsecrets: {sasl.password: \"file:client.properties\"}\n"},
        {"oauth", sasl + fill(", sasl.oauthbearer.token.endpoint.url: \"%1\", sasl.oauthbearer.client.id: drill, "
                              "sasl.oauthbearer.scope: kafka}\n"
                              "secrets: {sasl.oauthbearer.client.secret: \"file:client.properties\"}\n",
                              tokenUrl(loginPort))},
        {"kerberos", sasl + ", sasl.kerberos.keytab: drill.keytab, sasl.kerberos.principal: drill@LAB.TEST, "
                            "sasl.kerberos.config.location: krb5.conf}\n"}}
        .value(kind);
}

Settings LabSecurity::files(const QString& password) const {
    const int lifetime = fast ? 20 : 300;
    if (kind == "oauth")
        return {{"application.properties",
                 fill(resourceText("lab/token-server.properties"), loginPort, password, lifetime)},
                {"java-options", fill("-Dorg.apache.kafka.sasl.oauthbearer.allowed.urls=%1,%2\n", keysUrl(loginPort),
                                      tokenUrl(loginPort))}};
    if (kind == "kerberos")
        return {{"krb5.conf", fill(resourceText("lab/krb5.conf"), loginPort, lifetime)}};
    return {};
}

} // namespace bd
