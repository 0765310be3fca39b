#include "core/config/java_access.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"

namespace bd {
namespace {

const QString kafkaSecurity = "org.apache.kafka.common.security.";

/// Options that are empty are left out.
QString jaasLine(const QString& module, Settings options) {
    QString line = module + " required";
    for (auto&& [name, value] : options.asKeyValueRange()) {
        if (!value.isEmpty())
            line +=
                fill(R"( %1="%2")", name, value.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)"));
    }
    return line + ';';
}

Settings javaOidc(const ClientAccess& access) {
    const auto setting = [&](const char* name) { return access.login.value(QString("sasl.oauthbearer.") + name); };
    Settings options{
        {"clientId", setting("client.id")}, {"clientSecret", setting("client.secret")}, {"scope", setting("scope")}};
    if (access.login.contains("https.ca.pem"))
        options.insert({{"ssl.truststore.type", "PEM"}, {"ssl.truststore.certificates", access.login["https.ca.pem"]}});
    for (QStringList words = access.tokenExtensions(); !words.isEmpty(); words.remove(0, 2))
        options["extension_" + words[0]] = words[1];
    return {{"sasl.jaas.config", jaasLine(kafkaSecurity + "oauthbearer.OAuthBearerLoginModule", options)},
            {"sasl.login.callback.handler.class", kafkaSecurity + "oauthbearer.OAuthBearerLoginCallbackHandler"},
            {"sasl.oauthbearer.token.endpoint.url", setting("token.endpoint.url")},
            {"sasl.oauthbearer.header.urlencode", setting("header.urlencode").toLower() == "true" ? "true" : "false"},
            // By default it waits a minute before it renews a token, however soon that ends.
            {"sasl.login.refresh.min.period.seconds", "1"},
            {"sasl.login.refresh.buffer.seconds", "0"},
            {"sasl.login.refresh.window.factor", "0.5"}};
}

Settings javaKerberos(const Settings& login) {
    const QString keytab = login.value("sasl.kerberos.keytab");
    return {{"sasl.jaas.config",
             jaasLine("com.sun.security.auth.module.Krb5LoginModule",
                      {{keytab.isEmpty() ? "useTicketCache" : "useKeyTab", "true"},
                       {"keyTab", keytab},
                       {"ticketCache", keytab.isEmpty() ? login.value("sasl.kerberos.cache") : QString()},
                       {"principal", login.value("sasl.kerberos.principal")},
                       {"doNotPrompt", "true"}})},
            {"sasl.kerberos.service.name", login.value("sasl.kerberos.service.name", "kafka")},
            {"sasl.kerberos.min.time.before.relogin", "1000"}};
}

} // namespace

Result<Settings> javaAccessSettings(const ClientAccess& access) {
    const Settings& library = access.library;
    Settings java;
    if (library.contains("security.protocol"))
        java["security.protocol"] = library["security.protocol"].toUpper();
    if (!access.trusted.isEmpty())
        java.insert({{"ssl.truststore.type", "PEM"}, {"ssl.truststore.certificates", access.trusted}});
    if (library.contains("ssl.key.pem"))
        java.insert({{"ssl.keystore.type", "PEM"},
                     {"ssl.keystore.key", library["ssl.key.pem"]},
                     {"ssl.keystore.certificate.chain", library["ssl.certificate.pem"]}});
    if (!access.checkName)
        java["ssl.endpoint.identification.algorithm"] = "";
    if (access.mechanism.isEmpty())
        return java;
    if (!access.ownClientLogsIn() || access.mechanism == iamMechanism ||
        access.login.contains("sasl.oauthbearer.audience"))
        return refused(fill(Text::tr("Only librdkafka can be given this login by %1."), access.mechanism),
                       Text::tr("Leave \"client\" out of the drill, and give your application its own settings."));
    java["sasl.mechanism"] = access.mechanism;
    if (access.byPassword())
        java["sasl.jaas.config"] = jaasLine(
            kafkaSecurity + (access.mechanism == "PLAIN" ? "plain.PlainLoginModule" : "scram.ScramLoginModule"),
            {{"username", library["sasl.username"]}, {"password", library["sasl.password"]}});
    else
        java.insert(access.byToken() ? javaOidc(access) : javaKerberos(access.login));
    return java;
}

} // namespace bd
