#include "core/config/tool_login.h"

#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/client_keys.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace bd {
namespace {

const QString toolSettingsFile = "runbook.properties";

/// The file that the profile takes its secrets from, if Kafka's tools can read that as it is.
QString javaFileOf(const Profile& profile) {
    // librdkafka has neither of these.
    static const QRegularExpression javaKey(R"(^\s*(sasl\.jaas\.config|ssl\.truststore\.location)\s*[=:])",
                                            QRegularExpression::MultilineOption);
    for (const QString& source : profile.secrets) {
        const QString path = source.section(':', 1);
        if (source.startsWith("file:") && QString::fromUtf8(readFile(path).value_or("")).contains(javaKey) &&
            rereadClientFile(path).value_or(ClientImport()).plain)
            return path;
    }
    return {};
}

class JavaSettings {
public:
    explicit JavaSettings(const Profile& profile) : m_profile(profile) {}

    /// Nothing if the profile has something that cannot be put so.
    std::optional<ToolLogin> write() {
        const QString protocol = setting("security.protocol").toUpper();
        add("security.protocol", protocol);
        if ((protocol.endsWith("SSL") && !addTls()) || (protocol.startsWith("SASL") && !addSasl()))
            return std::nullopt;
        m_login.commands << "printf '%s\\n' \\\n    " + m_lines.join(" \\\n    ") + " >" + toolSettingsFile;
        return m_login;
    }

private:
    QString setting(const QString& key) const { return m_profile.client.value(key); }
    void add(const QString& key, QString value) { m_lines << shellWord(key + '=' + value.replace('\\', R"(\\)")); }

    /// A shell word that gives the secret, and stops the command if it is not set.
    QString variableFor(const QString& secret, const QString& fallback) {
        static const QRegularExpression named(R"(\Aenv:([A-Za-z_]\w*)\z)");
        const auto match = named.match(m_profile.secrets.value(secret));
        return "\"${" + m_login.variables.emplace_back(match.hasMatch() ? match.captured(1) : fallback) + ":?}\"";
    }

    void addSecret(const QString& secret, const QString& fallback) {
        if (m_profile.secrets.contains(secret))
            m_lines << secret + '=' + variableFor(secret, fallback);
    }

    /// Java tells JKS from PKCS#12 by itself.
    void addStore(const QString& stem, const QString& path) {
        if (readFile(path, 16 << 20).value_or("").contains("-----BEGIN"))
            add(stem + ".type", "PEM");
        add(stem + ".location", path);
    }

    bool addTls() {
        const QString trusted = setting("ssl.ca.location");
        if (!(setting("ssl.ca.pem") + setting("ssl.certificate.pem")).isEmpty() ||
            m_profile.secrets.contains("ssl.key.pem") || QFileInfo(trusted).isDir())
            return false;
        if (!trusted.isEmpty())
            addStore("ssl.truststore", trusted);
        addSecret(trustStorePassword, "KAFKA_TRUSTSTORE_PASSWORD");
        if (const QString key = setting("ssl.key.location"); !key.isEmpty()) {
            m_login.commands << shellLine(
                                    {"cat", key, m_profile.client.value("ssl.certificate.location", "/dev/null")}) +
                                    " >runbook.pem";
            add("ssl.keystore.type", "PEM");
            add("ssl.keystore.location", "runbook.pem");
        } else if (!setting("ssl.keystore.location").isEmpty()) {
            addStore("ssl.keystore", setting("ssl.keystore.location"));
        }
        addSecret("ssl.keystore.password", "KAFKA_KEYSTORE_PASSWORD");
        addSecret("ssl.key.password", "KAFKA_KEY_PASSWORD");
        if (setting("ssl.endpoint.identification.algorithm").toLower() == "none")
            add("ssl.endpoint.identification.algorithm", {});
        return true;
    }

    bool addSasl() {
        const QString mechanism = setting("sasl.mechanism");
        if (mechanism != "PLAIN" && !mechanism.startsWith("SCRAM-"))
            return false;
        add("sasl.mechanism", mechanism);
        // A backslash at the end continues a line of a properties file.
        m_lines << shellWord(fill(R"(sasl.jaas.config=org.apache.kafka.common.security.%1LoginModule required \)",
                                  mechanism == "PLAIN" ? "plain.Plain" : "scram.Scram"))
                << shellWord(fill(R"(username="%1" password=")", setting("sasl.username"))) +
                       variableFor("sasl.password", "KAFKA_PASSWORD") + R"('";')";
        return true;
    }

    const Profile& m_profile;
    ToolLogin m_login{toolSettingsFile, {"umask 077"}};
    QStringList m_lines; ///< Each is a word of the shell.
};

} // namespace

ToolLogin toolLoginOf(const Profile& profile) {
    if (profile.client.value("security.protocol", "plaintext").toLower() == "plaintext")
        return {};
    if (const QString file = javaFileOf(profile); !file.isEmpty())
        return {file};
    return JavaSettings(profile).write().value_or(
        ToolLogin{toolSettingsFile,
                  {"umask 077", R"(cp "${KAFKA_CLIENT_PROPERTIES:?}" )" + toolSettingsFile},
                  {"KAFKA_CLIENT_PROPERTIES"}});
}

} // namespace bd
