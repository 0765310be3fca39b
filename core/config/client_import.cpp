#include "core/config/client_import.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/jaas.h"
#include "core/config/key_store.h"
#include "core/config/profile_file.h"
#include "core/config/properties.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace bd {
namespace {

const Settings otherNames{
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

/// What decides how a producer fares in an outage.
const QStringList patienceKeys{"acks",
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

const Settings jaasOptions{{"username", "sasl.username"},
                           {"password", "sasl.password"},
                           {"serviceName", "sasl.kerberos.service.name"},
                           {"keyTab", "sasl.kerberos.keytab"},
                           {"principal", "sasl.kerberos.principal"},
                           {"clientId", "sasl.oauthbearer.client.id"},
                           {"clientSecret", "sasl.oauthbearer.client.secret"},
                           {"scope", "sasl.oauthbearer.scope"}};

/// The two differ in what a backslash means, and are told apart by the keys that only one of them has.
bool isKcat(const QString& text) {
    static const QRegularExpression java(
        R"((*ANYCRLF)(?m)^\s*(sasl\.jaas\.config|ssl\.truststore\.|ssl\.keystore\.type))");
    static const QRegularExpression kcat(
        R"((*ANYCRLF)(?m)^\s*(metadata\.broker\.list|sasl\.(mechanisms|username|password)|ssl\.(ca|key|certificate)\.location|k(afka)?cat\.))");
    return text.contains(kcat) && !text.contains(java);
}

/// A continued line has lost the line ends that PEM needs.
QString rewrappedPem(const QString& text, bool certificatesOnly) {
    static const QRegularExpression block(
        R"((-----BEGIN [A-Z0-9 ]+-----)([A-Za-z0-9+/=\s]*)(-----END [A-Z0-9 ]+-----))");
    QStringList lines;
    for (const auto& match : block.globalMatch(text)) {
        if (certificatesOnly && !match.captured(1).contains("CERTIFICATE"))
            continue;
        lines << match.captured(1);
        const QString body = match.captured(2).simplified().remove(' ');
        for (qsizetype at = 0; at < body.size(); at += 64)
            lines << body.mid(at, 64);
        lines << match.captured(3);
    }
    return lines.isEmpty() ? QString() : lines.join('\n') + '\n';
}

class Importer {
public:
    Importer(const QString& path, bool kcat) : m_result{.path = path}, m_kcat(kcat) {}

    Result<ClientImport> read(const QList<Property>& properties) {
        // As in Java, the last of several values counts.
        for (const Property& property : properties)
            m_properties[nameOf(property)] = {property.key, property.value.trimmed(), property.line};
        static const QRegularExpression notJava(
            R"(\A(socket\.timeout\.ms|message\.|queue\.buffering\.|request\.required\.|topic\.metadata\.))");
        m_result.java = !m_kcat && std::ranges::none_of(
                                       properties, [](const Property& each) { return each.key.contains(notJava); });
        BD_CHECK(readProtocol());
        if (m_sasl)
            BD_CHECK(readLogin());
        for (const Property& property : properties) {
            if (m_properties[nameOf(property)].line == property.line)
                BD_CHECK(take(nameOf(property), m_properties[nameOf(property)]));
        }
        if (m_result.bootstrap.isEmpty() && m_result.client.isEmpty())
            return badInput(fill(Text::tr("%1 holds no settings of a Kafka client."), m_result.path),
                            Text::tr("It needs lines such as bootstrap.servers=host:9092."));
        BD_CHECK(complete());
        return m_result;
    }

private:
    static QString nameOf(const Property& property) {
        const QString key = property.key.trimmed().toLower();
        return otherNames.value(key, key);
    }
    QString value(const QString& key) const { return m_properties.value(key).value; }

    Failure wrong(const Property& property, const QString& cause, const QString& remedy) const {
        return badInput(fill(Text::tr("%1, line %2, key \"%3\""), m_result.path, property.line, property.key) + ": " +
                            cause,
                        remedy);
    }

    Result<> readProtocol() {
        const QStringList protocols{"plaintext", "ssl", "sasl_plaintext", "sasl_ssl"};
        const QString protocol = m_properties.value("security.protocol", {.value = "plaintext"}).value.toLower();
        if (!protocols.contains(protocol))
            return wrong(m_properties["security.protocol"], fill(Text::tr("\"%1\" is not known."), protocol.left(60)),
                         suggestion(protocol, protocols));
        m_sasl = protocol.startsWith("sasl_");
        m_tls = protocol.endsWith("ssl");
        if (m_properties.contains("security.protocol"))
            m_result.client["security.protocol"] = protocol;
        return {};
    }

    Result<> readLogin() {
        QString mechanism = value("sasl.mechanism").toUpper();
        const Property jaas = m_properties.value("sasl.jaas.config");
        const Property& named = mechanism.isEmpty() ? jaas : m_properties["sasl.mechanism"];
        if (mechanism == "AWS_MSK_IAM" || jaas.value.contains("IAMLoginModule") ||
            value("sasl.login.callback.handler.class").contains("msk.auth.iam"))
            return wrong(named, Text::tr("AWS IAM authentication needs a plug-in that brokerdrill does not have."),
                         Text::tr("Enable SCRAM or mutual TLS on the cluster, and import the settings for that."));
        if (jaas.line > 0) {
            for (const char* stray : {"username", "password"}) {
                if (m_properties.contains(stray))
                    return wrong(m_properties[stray], Text::tr("this line is torn off the JAAS line before it."),
                                 Text::tr("End that line with a backslash, and nothing after it."));
            }
            const auto entry = parseJaas(jaas.value);
            if (!entry)
                return wrong(jaas, entry.error().cause, entry.error().remedy);
            BD_CHECK(readOptions(jaas, *entry));
            if (mechanism.isEmpty())
                mechanism = Settings{{"PlainLoginModule", "PLAIN"},
                                     {"Krb5LoginModule", "GSSAPI"},
                                     {"OAuthBearerLoginModule", "OAUTHBEARER"}}
                                .value(entry->module.section('.', -1));
        } else if (mechanism.isEmpty() && value("sasl.username").isEmpty()) {
            mechanism = "GSSAPI";
        }
        const QStringList known{"PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "GSSAPI", "OAUTHBEARER"};
        if (mechanism.isEmpty())
            return badInput(fill(Text::tr("%1 does not say which SASL mechanism it means."), m_result.path),
                            Text::tr("Add sasl.mechanism, with PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512."));
        if (!known.contains(mechanism))
            return wrong(named, fill(Text::tr("\"%1\" is not known."), mechanism.left(60)),
                         suggestion(mechanism, known));
        m_result.client["sasl.mechanism"] = mechanism;
        return {};
    }

    Result<> readOptions(const Property& jaas, const JaasEntry& entry) {
        if (entry.options.value("tokenauth").toLower() == "true")
            return wrong(jaas, Text::tr("librdkafka cannot log in with a delegation token."),
                         Text::tr("Use a SCRAM user and its password."));
        QStringList extensions;
        for (const auto& [option, text] : entry.options.asKeyValueRange()) {
            if (jaasOptions.contains(option)) {
                BD_CHECK(keep(jaasOptions[option], {jaas.key, text, jaas.line}));
            } else if (option.startsWith("extension_")) {
                extensions << option.section('_', 1) + '=' + text;
            } else if (option == "unsecuredLoginStringClaim_sub") {
                m_result.client["enable.sasl.oauthbearer.unsecure.jwt"] = "true";
                m_result.secrets["sasl.oauthbearer.config"] = "principal=" + text;
            } else {
                m_result.ignored << jaas.key + ':' + option;
            }
        }
        if (!extensions.isEmpty())
            m_result.client["sasl.oauthbearer.extensions"] = extensions.join(',');
        return {};
    }

    bool matters(const QString& key, const QString& text) const {
        if (key.startsWith("ssl.") || key.startsWith("enable.ssl.") ? !m_tls : key.contains("sasl.") && !m_sasl)
            return false;
        if (key == "ssl.cipher.suites") // Java names them otherwise
            return m_kcat;
        if (text.isEmpty())
            return key == "ssl.endpoint.identification.algorithm";
        const bool known = key == trustStorePassword || key == "ssl.endpoint.identification.algorithm" ||
                           key == "enable.ssl.certificate.verification" || key == "broker.address.family" ||
                           checkLibrarySetting(key, text).has_value();
        return known && (patienceKeys.contains(key) || isAboutAccess(key));
    }

    Result<> take(const QString& key, Property property) {
        if (key == "security.protocol" || (m_sasl && (key == "sasl.mechanism" || key == "sasl.jaas.config")))
            return {};
        if (key == "bootstrap.servers")
            return readBootstrap(property);
        if (!matters(key, property.value)) {
            // What is not shaped like a key may be the torn end of a password.
            static const QRegularExpression shaped(R"(\A[a-z][\w-]*(\.[\w-]+)+\z)");
            static const QRegularExpression word(R"(\A[a-z]+\z)");
            const bool nameable = key.contains(shaped) || (property.key.contains(word) && !property.value.isEmpty());
            m_result.ignored << (nameable ? property.key : fill(Text::tr("line %1"), property.line));
            return {};
        }
        if (key == "ssl.endpoint.identification.algorithm" && (property.value.isEmpty() || property.value == "\"\""))
            property.value = "none";
        return keep(key, property);
    }

    Result<> keep(const QString& key, const Property& property) {
        const bool pem = key.endsWith(".pem") && !property.value.startsWith("${");
        QString text = pem ? rewrappedPem(property.value, !isSecret(key)) : property.value;
        if (pem && text.isEmpty())
            return wrong(property, Text::tr("its PEM text is cut short, or is not of the kind that this key takes."),
                         Text::tr("End each of its lines but the last with a backslash."));
        if (text.contains(QChar::ReplacementCharacter))
            return wrong(property, Text::tr("the text is not UTF-8."), Text::tr("Save the file as UTF-8."));
        static const QRegularExpression placeholder(R"(\A\$\{(?:(?:env:)?(\w+)|\w+:.+)\}\z)");
        if (const auto match = placeholder.match(text); match.hasMatch()) {
            if (!isSecret(key) || !match.hasCaptured(1))
                return wrong(property, Text::tr("it holds a placeholder that some other program fills in."),
                             Text::tr("Put the value in its place. A password may be written ${env:NAME}."));
            m_result.variables[key] = match.captured(1);
            return {};
        }
        if (isSecret(key)) {
            m_result.secrets[key] = text;
            return {};
        }
        if (isPath(key) && text == "probe") // librdkafka's word for the system's CAs, which are the default
            return {};
        if (isPath(key))
            text = expandPath(text, QFileInfo(m_result.path).absolutePath());
        if (const auto checked = checkLibrarySetting(key, text); !checked)
            return wrong(property, checked.error().cause, checked.error().remedy);
        m_result.client[key] = text;
        return {};
    }

    Result<> readBootstrap(const Property& property) {
        const auto brokers = parseBootstrap(property.value);
        if (!brokers)
            return wrong(property, brokers.error().cause, brokers.error().remedy);
        m_result.bootstrap = *brokers;
        return {};
    }

    Result<> complete() {
        Settings& client = m_result.client;
        QStringList& notes = m_result.notes;
        const QString mechanism = client.value("sasl.mechanism");
        const bool byPassword = mechanism == "PLAIN" || mechanism.startsWith("SCRAM");
        if (byPassword && !client.contains("sasl.username"))
            return badInput(fill(Text::tr("%1 names no user for SASL %2."), m_result.path, mechanism),
                            Text::tr("Add sasl.jaas.config with a username. If it goes on in the next line, end the "
                                     "first with a backslash."));
        // No Java producer starts with such a delivery timeout.
        if (client.contains("delivery.timeout.ms") &&
            client["delivery.timeout.ms"].toInt() <
                client.value("request.timeout.ms", "30000").toInt() + client.value("linger.ms").toInt())
            m_result.java = false;
        if (client.contains("sasl.oauthbearer.token.endpoint.url"))
            client["sasl.oauthbearer.method"] = "oidc";
        // Java's client gives up on a silent broker after the request timeout, for which librdkafka has another.
        if (!m_kcat && client.contains("request.timeout.ms") && !client.contains("socket.timeout.ms"))
            client["socket.timeout.ms"] =
                QString::number(std::clamp(client["request.timeout.ms"].toInt(), 10, 300'000));

        if (client.value("ssl.endpoint.identification.algorithm").toLower() == "none")
            notes << Text::tr("The host name check is off: any certificate from a trusted CA passes for a broker's.");
        if (client.value("enable.ssl.certificate.verification").toLower() == "false")
            notes << Text::tr("Certificates are not checked at all: anyone can pass for a broker.");
        if (std::ranges::any_of(patienceKeys, [&](const QString& key) { return client.contains(key); }))
            notes << Text::tr("The producer's acks, timeouts and retries go to a second probe, which shows a fault as "
                              "your application would feel it.");
        if (mechanism == "PLAIN" && !m_tls)
            notes << Text::tr("The password travels unencrypted.");
        if (m_sasl && !byPassword)
            notes << fill(Text::tr("%1 is left to librdkafka, which cannot tell the controller or leader epochs."),
                          mechanism);
        if (!m_sasl && !m_tls && !m_result.ignored.filter(QRegularExpression("sasl|ssl")).isEmpty())
            notes << Text::tr("The file has security settings, but no security.protocol that would use them.");
        for (const auto& [key, path] : client.asKeyValueRange()) {
            if (!isPath(key) || QFileInfo(path).isDir())
                continue;
            if (!QFileInfo(path).isFile())
                notes << fill(Text::tr("%1 is not on this machine. Copy it here, or correct %2."), path, key);
            else if (KeyStore::formatOf(readFile(path).value_or("")) == KeyStore::Format::Java)
                notes << fill(Text::tr("%1 is a JKS store, which librdkafka does not read. It is converted with Java's "
                                       "keytool on connecting."),
                              path);
        }
        return {};
    }

    ClientImport m_result;
    QMap<QString, Property> m_properties;
    bool m_kcat;
    bool m_sasl = false;
    bool m_tls = false;
};

} // namespace

Profile ClientImport::profile(const QString& name) const {
    Profile made{.name = name, .bootstrap = bootstrap, .client = client, .javaApplication = java};
    for (const QString& key : secrets.keys())
        made.secrets[key] = "file:" + QFileInfo(path).absoluteFilePath();
    for (const auto& [key, variable] : variables.asKeyValueRange())
        made.secrets[key] = "env:" + variable;
    return made;
}

Result<ClientImport> importClientText(const QString& text, const QString& path) {
    if (text.contains(QChar(0)))
        return badInput(fill(Text::tr("%1 is not a text file."), path),
                        Text::tr("Choose the client's settings, saved as UTF-8, and not a key store."));
    const bool kcat = isKcat(text);
    const auto properties = kcat ? parseKcatConfig(text) : parseJavaProperties(text);
    if (!properties)
        return badInput(path + ", " + properties.error().cause, properties.error().remedy);
    return Importer(path, kcat).read(*properties);
}

Result<ClientImport> importClientFile(const QString& path) {
    BD_TRY(content, readFile(path));
    return importClientText(QTextStream(content).readAll(), path);
}

} // namespace bd
