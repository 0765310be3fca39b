#include "core/config/java_keys.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/settings_file.h"

#include <QRegularExpression>

#include <openssl/ssl.h>

namespace bd {
namespace {

/// Strimzi takes these in the JAAS line, and as settings of their own.
const Settings strimziKeys{{"oauth.client.id", "sasl.oauthbearer.client.id"},
                           {"oauth.client.secret", "sasl.oauthbearer.client.secret"},
                           {"oauth.token.endpoint.uri", "sasl.oauthbearer.token.endpoint.url"},
                           {"oauth.scope", "sasl.oauthbearer.scope"},
                           {"oauth.audience", "sasl.oauthbearer.audience"},
                           {"oauth.ssl.truststore.location", "https.ca.location"},
                           {"oauth.ssl.truststore.certificates", "https.ca.pem"},
                           {"oauth.ssl.truststore.password", "https.truststore.password"}};

bool isWholly(const QString& text, const QString& pattern) {
    return text.contains(
        QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption));
}

} // namespace

QString profileKeyFor(const QString& javaKey) {
    static const Settings names{
        {"metadata.broker.list", "bootstrap.servers"},
        {"sasl.mechanisms", "sasl.mechanism"},
        {"ssl.truststore.location", "ssl.ca.location"},
        {"ssl.truststore.certificates", "ssl.ca.pem"},
        {"ssl.keystore.certificate.chain", "ssl.certificate.pem"},
        {"ssl.keystore.key", "ssl.key.pem"},
        {"sasl.oauthbearer.client.credentials.client.id", "sasl.oauthbearer.client.id"},
        {"sasl.oauthbearer.client.credentials.client.secret", "sasl.oauthbearer.client.secret"},
        {"request.required.acks", "acks"},
        {"message.send.max.retries", "retries"},
        {"message.timeout.ms", "delivery.timeout.ms"},
        {"queue.buffering.max.ms", "linger.ms"},
    };
    return names.value(javaKey, strimziKeys.value(javaKey, javaKey));
}

QString profileKeyForOption(const QString& option) {
    static const Settings names{{"username", "sasl.username"},
                                {"password", "sasl.password"},
                                {"serviceName", "sasl.kerberos.service.name"},
                                {"keyTab", "sasl.kerberos.keytab"},
                                {"principal", "sasl.kerberos.principal"},
                                {"ticketCache", "sasl.kerberos.cache"},
                                {"clientId", "sasl.oauthbearer.client.id"},
                                {"clientSecret", "sasl.oauthbearer.client.secret"},
                                {"scope", "sasl.oauthbearer.scope"},
                                {"awsProfileName", "sasl.aws.profile"},
                                {"awsRoleArn", "sasl.aws.role"},
                                {"awsRoleSessionName", "sasl.aws.role.session"},
                                {"awsRoleExternalId", "sasl.aws.role.external.id"}};
    // In a JAAS line, "ssl." is about the token server.
    return names.value(option, strimziKeys.value(option.startsWith("ssl.") ? "oauth." + option : option));
}

bool isAboutPatience(const QString& key) {
    static const QStringList keys{"acks",
                                  "enable.idempotence",
                                  "retries",
                                  "delivery.timeout.ms",
                                  "request.timeout.ms",
                                  "socket.timeout.ms",
                                  "socket.connection.setup.timeout.ms",
                                  "linger.ms",
                                  "retry.backoff.ms",
                                  "retry.backoff.max.ms",
                                  "reconnect.backoff.ms",
                                  "reconnect.backoff.max.ms",
                                  "metadata.max.age.ms",
                                  "topic.metadata.refresh.interval.ms"};
    return keys.contains(key);
}

bool bearsOnSecurity(const QString& key) {
    static const QRegularExpression start(
        R"(\A(security|(enable\.)?(ssl|sasl)|tls|https|oauth|jaas|kerberos|key-?store|trust-?store|java\.security|javax\.net\.ssl)[._-])");
    return key.contains(start) || !securityKeyMeant(key).isEmpty();
}

QString securityKeyMeant(const QString& key) {
    const QStringList usual{"security.protocol",       "sasl.mechanism",
                            "sasl.jaas.config",        "ssl.truststore.location",
                            "ssl.truststore.password", "ssl.keystore.location",
                            "ssl.keystore.password",   "ssl.endpoint.identification.algorithm"};
    const QString near = nearest(key, usual);
    return std::abs(squashed(near).size() - squashed(key).size()) <= 2 ? near : QString();
}

bool canDoWithout(const QString& key, const QString& value) {
    const QString name = value.section('.', -1);
    if (isWholly(key, R"(ssl\.(key|trust)store\.type)"))
        return isWholly(value, "JKS|JCEKS|PKCS12|PEM");
    if (isWholly(key, R"(sasl\.(login|client)\.callback\.handler\.class)"))
        return isWholly(
            name, "(OAuthBearer(Unsecured)?Login|JaasClientOauthLogin|IAMClient|IAMOAuthBearerLogin)CallbackHandler");
    if (key == "sasl.oauthbearer.jwt.retriever.class")
        return isWholly(name, "(ClientCredentials|Default|File)JwtRetriever");
    if (key == "ssl.enabled.protocols")
        return value.contains("TLSv1.2");
    return isWholly(
               key,
               R"(ssl\.(protocol|client\.auth|(key|trust)manager\.algorithm|secure\.random\.implementation|reload-on-update))"
               R"(|sasl\.login\.(refresh|connect|read|retry)\..+|sasl\.kerberos\.(ticket\.renew\..+|kinit\.cmd))"
               R"(|sasl\.oauthbearer\.(clock\.skew\.seconds|expected\..+|jwks\..+|(scope|sub)\.claim\.name))") ||
           (key.startsWith("oauth.") && canDoWithoutOption(key));
}

bool canDoWithoutOption(const QString& option) {
    return isWholly(
        option,
        R"(useKeyTab|storeKey|useTicketCache|renewTGT|renewTicket|refreshKrb5Config|doNotPrompt|debug)"
        R"(|isInitiator|client|tokenauth|aws(DebugCreds|StsRegion|MaxRetries|MaxBackOffTimeMs|AddDefaultProviders))"
        R"(|(oauth\.)?ssl\.(truststore\.type|protocol|endpoint\.identification\.algorithm))"
        R"(|oauth\.((connect|read)\.timeout\.seconds|http\.retr.+|max\.token\.expiry\.seconds)"
        R"(|access\.token\.is\.jwt|username\.claim|include\.accept\.header|enable\.metrics|config\.id))");
}

std::optional<QStringList> opensslCiphers(const QString& javaSuites) {
    QStringList names;
    for (const QString& suite : javaSuites.split(QRegularExpression(R"([,\s]+)"), Qt::SkipEmptyParts)) {
        const QString name = OPENSSL_cipher_name(qUtf8Printable(suite));
        if (name == "(NONE)")
            return std::nullopt;
        if (name != suite)
            names << name;
    }
    return names;
}

} // namespace bd
