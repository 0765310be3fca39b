#include "core/config/client_import.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/client_lines.h"
#include "core/config/import_notes.h"
#include "core/config/jaas.h"
#include "core/config/java_keys.h"
#include "core/config/profile_file.h"
#include "core/model/platform.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace bd {
namespace {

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

/// Whether it is still the blank of a template. A password may have any sign in it, so there it must be the whole.
bool isUnfilled(const QString& text, bool secret) {
    static const QString marker =
        R"((\{\{.*\}\}|\{[A-Z][A-Z._ -]+\}|<[^<>]+>|@[\w.-]+@|%[A-Z_]+%|\[[A-Z_ -]+\](?!:)|(?i:your[-_][\w-]*(key|secret|password|user|username))))";
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(marker));
    static const QRegularExpression part(R"(\{\{.*\}\}|<[^<>]+>)");
    return text.contains(whole) || (secret ? text.isEmpty() : text.contains(part));
}

class Importer {
public:
    Importer(const QString& path, bool kcat, bool lenient) : m_result{.path = path}, m_kcat(kcat), m_lenient(lenient) {}

    Result<ClientImport> read(ClientLines client) {
        m_result.notes = client.notes;
        m_result.plain = client.plain;
        static const QRegularExpression notJava(
            R"(\A(socket\.timeout\.ms|message\.|queue\.buffering\.|request\.required\.|topic\.metadata\.))");
        m_result.java = !m_kcat && std::ranges::none_of(client.lines, [](const ClientLine& each) {
            return each.name.contains(notJava);
        });
        // As in Java, the last of several values counts.
        for (ClientLine& line : client.lines) {
            line.name = profileKeyFor(line.name);
            m_lines[line.name] = line;
        }
        BD_CHECK(readProtocol());
        if (m_sasl)
            BD_CHECK(readLogin());
        for (const ClientLine& line : std::as_const(client.lines)) {
            const Property& last = m_lines[line.name];
            if (line.name.isEmpty() || (last.line == line.line && last.key == line.key && last.file == line.file))
                BD_CHECK(take(line.name, line));
        }
        BD_CHECK(objection(checkFilled()));
        if (m_result.bootstrap.isEmpty() && m_result.client.isEmpty())
            return badInput(fill(Text::tr("%1 holds no settings of a Kafka client."), m_result.path),
                            Text::tr("It needs lines such as bootstrap.servers=host:9092."));
        BD_CHECK(objection(checkLogin()));
        complete();
        return m_result;
    }

private:
    QString value(const QString& key) const { return m_lines.value(key).value; }
    Result<> objection(const Result<>& outcome) const { return m_lenient ? Result<>() : outcome; }

    Result<> notUnderstood(const Property& property, const QString& what, const QString& meant = {}) const {
        return objection(wrongProperty(
            property, fill(Text::tr("%1 bears on security, and brokerdrill does not understand it."), what),
            meant.isEmpty()
                ? QString(
                      Text::tr("Remove it from a copy of the file, if the cluster can be reached safely without it."))
                : fill(Text::tr("Did you mean \"%1\"?"), meant)));
    }

    Result<> readProtocol() {
        const QStringList protocols{"plaintext", "ssl", "sasl_plaintext", "sasl_ssl"};
        const QString protocol = m_lines.value("security.protocol", {.value = "plaintext"}).value.toLower();
        if (!protocols.contains(protocol))
            return wrongProperty(m_lines["security.protocol"],
                                 fill(Text::tr("\"%1\" is not known."), protocol.left(60)),
                                 suggestion(protocol, protocols));
        m_sasl = protocol.startsWith("sasl_");
        m_tls = protocol.endsWith("ssl");
        if (m_lines.contains("security.protocol"))
            m_result.client["security.protocol"] = protocol;
        return {};
    }

    Result<> readLogin() {
        QString mechanism = value("sasl.mechanism").toUpper();
        const Property jaas = m_lines.value("sasl.jaas.config");
        const Property named = m_lines.value("sasl.mechanism", jaas);
        if (jaas.line > 0) {
            BD_TRY(ofModule, readJaas(jaas));
            if (mechanism.isEmpty())
                mechanism = ofModule;
        } else if (mechanism.isEmpty() && value("sasl.username").isEmpty()) {
            mechanism = "GSSAPI";
        }
        if ((value("sasl.login.callback.handler.class") + value("sasl.client.callback.handler.class"))
                .contains("msk.auth.iam"))
            mechanism = iamMechanism;
        const QStringList known{"PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "GSSAPI", "OAUTHBEARER", iamMechanism};
        if (mechanism.isEmpty())
            return badInput(fill(Text::tr("%1 does not say which SASL mechanism it means."), m_result.path),
                            Text::tr("Add sasl.mechanism, with PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512."));
        if (!known.contains(mechanism))
            return wrongProperty(named, fill(Text::tr("\"%1\" is not known."), mechanism.left(60)),
                                 suggestion(mechanism, known));
        m_result.client["sasl.mechanism"] = mechanism;
        return {};
    }

    /// Returns the mechanism of its login module, if that has only one.
    Result<QString> readJaas(const Property& jaas) {
        for (const char* stray : {"username", "password"}) {
            if (m_lines.contains(stray) && m_result.plain)
                return wrongProperty(m_lines[stray], Text::tr("this line is torn off the JAAS line before it."),
                                     Text::tr("End that line with a backslash, and nothing after it."));
        }
        const auto entry = parseJaas(jaas.value);
        if (!entry && jaas.value.contains(QRegularExpression(R"((\A|=\s*)(\$\{|\{\{|<))")))
            return leftToOthers(jaas);
        if (!entry)
            return wrongProperty(jaas, entry.error().cause, entry.error().remedy);
        BD_CHECK(readOptions(jaas, *entry));
        const Settings modules{{"PlainLoginModule", "PLAIN"},
                               {"ScramLoginModule", ""},
                               {"Krb5LoginModule", "GSSAPI"},
                               {"OAuthBearerLoginModule", "OAUTHBEARER"},
                               {"IAMLoginModule", iamMechanism}};
        const QString module = entry->module.section('.', -1);
        if (!modules.contains(module))
            BD_CHECK(notUnderstood(jaas, fill(Text::tr("the login module %1"), module.left(60)),
                                   nearest(module, modules.keys())));
        return modules.value(module);
    }

    Result<> readOptions(const Property& jaas, const JaasEntry& entry) {
        if (entry.options.value("tokenauth").toLower() == "true")
            return wrongProperty(jaas, Text::tr("librdkafka cannot log in with a delegation token."),
                                 Text::tr("Use a SCRAM user and its password."));
        static const QRegularExpression extension(
            R"(\A(?:extension_|oauth\.sasl\.extension\.|unsecuredLoginExtension_))");
        QStringList extensions;
        for (const auto& [option, text] : entry.options.asKeyValueRange()) {
            if (const QString key = profileKeyForOption(option); !key.isEmpty()) {
                BD_CHECK(keep(key, {jaas.key, text, jaas.line, jaas.file}));
            } else if (option.contains(extension)) {
                extensions << QString(option).remove(extension) + '=' + text;
            } else if (option == "unsecuredLoginStringClaim_sub") {
                m_result.client["enable.sasl.oauthbearer.unsecure.jwt"] = "true";
                m_result.secrets["sasl.oauthbearer.config"] = "principal=" + text;
            } else if (!canDoWithoutOption(option)) {
                BD_CHECK(notUnderstood(jaas, fill(Text::tr("the option %1"), option.left(60))));
            }
        }
        return extensions.isEmpty()
                   ? Result<>()
                   : keep("sasl.oauthbearer.extensions", {jaas.key, extensions.join(','), jaas.line, jaas.file});
    }

    Result<> take(const QString& key, Property property) {
        if (key == "security.protocol" || (m_sasl && (key == "sasl.mechanism" || key == "sasl.jaas.config")))
            return {};
        if (key == "bootstrap.servers")
            return readBootstrap(property);
        const bool nameCheck = key == "ssl.endpoint.identification.algorithm";
        if (nameCheck && (property.value.isEmpty() || property.value == "\"\""))
            property.value = "none";
        const bool known = isOwnSetting(key) || checkLibrarySetting(key, property.value) || nameCheck ||
                           key == "enable.ssl.certificate.verification" || key == "broker.address.family" ||
                           key == "sasl.jaas.config";
        if (isAboutPatience(key) && known && !property.value.isEmpty())
            return keep(key, property);
        if (isAboutPatience(key) && !property.value.isEmpty())
            m_result.notes << fill(Text::tr("The probes cannot take the value of %1, and go without it."),
                                   property.key);
        if (!bearsOnSecurity(key) && !isAboutAccess(key))
            return ignore(property);
        if (property.value.isEmpty() || canDoWithout(key, property.value))
            return {};
        if (!known) {
            const QString meant = securityKeyMeant(key);
            return notUnderstood(property, Text::tr("this setting"), meant == key ? QString() : meant);
        }
        if (key.contains("ssl.") ? !m_tls : key != "broker.address.family" && !m_sasl)
            return nameCheck ? Result<>() : leaveUnused(property);
        return key == "ssl.cipher.suites" && !m_kcat ? readCiphers(property) : keep(key, property);
    }

    Result<> ignore(const Property& property) {
        // Such a key has a prefix that we do not know, or leads to a file that we do not read.
        static const QRegularExpression elsewhere(
            R"((?i)(security[._-]?protocol|sasl[._-]?mechanisms?|sasl[._-]?jaas[._-]?config)\z)"
            R"(|(kafka|messaging).*[._-](ssl|sasl|tls|trust-?store|key-?store))");
        const bool unread = property.key.startsWith("spring.config.import") && !m_tls && !m_sasl;
        if (unread || (!m_lines.contains("security.protocol") && property.key.contains(elsewhere) &&
                       property.value.toLower() != "plaintext" &&
                       !property.key.contains(QRegularExpression("(?i)schema.?registry"))))
            BD_CHECK(notUnderstood(property, Text::tr("this setting")));
        // What is not shaped like a key may be the torn end of a password.
        static const QRegularExpression shaped(R"((?i)\A[a-z][\w-]*(\.[\w\[\]-]+)+\z)");
        static const QRegularExpression word(R"(\A[a-z]+\z)");
        const bool nameable =
            property.key.contains(shaped) || (property.key.contains(word) && !property.value.isEmpty());

        m_result.ignored << (nameable ? property.key : fill(Text::tr("line %1"), property.line));
        return {};
    }

    Result<> leaveUnused(const Property& property) {
        if (!m_lines.contains("security.protocol"))
            return objection(wrongProperty(
                property,
                Text::tr(
                    "the file has no security.protocol that would use this, so the connection would be plaintext."),
                Text::tr("Add security.protocol: SSL or SASL_SSL, or PLAINTEXT if that is meant.")));
        m_result.notes << fill(Text::tr("%1 is not used, since security.protocol is %2."), property.key,
                               value("security.protocol"));
        return {};
    }

    Result<> readCiphers(Property property) {
        const auto names = opensslCiphers(property.value);
        if (!names)
            return notUnderstood(property, Text::tr("this setting"));
        property.value = names->isEmpty() ? "TLSv1.3" : names->join(':');
        return keep(names->isEmpty() ? "ssl.enabled.protocols" : "ssl.cipher.suites", property);
    }

    static Failure leftToOthers(const Property& property) {
        return wrongProperty(
            property, Text::tr("it holds a placeholder that some other program fills in."),
            Text::tr(
                "Set its environment variable, or put the value in its place. A password may be written ${env:NAME}."));
    }

    Result<> keep(const QString& key, const Property& property) {
        if (!m_lenient && isUnfilled(property.value, isSecret(key))) {
            m_unfilled << key;
            return {};
        }
        // Jasypt's and Spring Cloud's encrypted values, and a password in an address.
        static const QRegularExpression sealed(R"(\A(ENC\(.*\)\z|\{cipher\}|https?://[^/]*@))");
        if (property.value.contains(sealed))
            BD_CHECK(notUnderstood(property, Text::tr("this setting")));
        const bool pem = key.endsWith(".pem") && !property.value.startsWith("${");
        QString text = pem ? rewrappedPem(property.value, !isSecret(key)) : property.value;
        if (pem && text.isEmpty())
            return wrongProperty(property,
                                 Text::tr("its PEM text is cut short, or is not of the kind that this key takes."),
                                 Text::tr("End each of its lines but the last with a backslash."));
        if (text.contains(QChar::ReplacementCharacter))
            return wrongProperty(property, Text::tr("the text is not UTF-8."), Text::tr("Save the file as UTF-8."));
        static const QRegularExpression placeholder(R"(\A\$\{(?:(?:env:)?(\w+)|[\w.-]+(:.*)?)\}\z)");
        const auto match = placeholder.match(text);
        if (isSecret(key) && match.hasCaptured(1)) {
            m_result.variables[key] = match.captured(1);
            return {};
        }
        if (match.hasMatch() || (!isSecret(key) && text.contains("${")))
            return objection(leftToOthers(property));
        if (isSecret(key)) {
            m_result.secrets[key] = text;
            return {};
        }
        if (isPath(key) && text == "probe") // librdkafka's word for the system's CAs, which are the default
            return {};
        if (isPath(key))
            text = expandPath(text, QFileInfo(m_result.path).absolutePath());
        if (const auto checked = checkProfileSetting(key, text); !checked)
            return objection(wrongProperty(property, checked.error().cause, checked.error().remedy));
        m_result.client[key] = text;
        return {};
    }

    Result<> readBootstrap(const Property& property) {
        const auto brokers = parseBootstrap(property.value);
        if (brokers)
            m_result.bootstrap = *brokers;
        else if (isUnfilled(property.value, false))
            m_unfilled << "bootstrap.servers";
        else
            return objection(property.value.contains("${")
                                 ? leftToOthers(property)
                                 : wrongProperty(property, brokers.error().cause, brokers.error().remedy));
        return {};
    }

    Result<> checkFilled() const {
        const Settings words{{"sasl.username", Text::tr("the user name")}, {"sasl.password", Text::tr("the password")}};
        QStringList names;
        for (const QString& key : m_unfilled)
            names.insert(key == "sasl.username" ? 0 : names.size(), words.value(key, key));
        if (names.isEmpty())
            return {};
        return badInput(
            fill(Text::tr("%1 has unfilled markers in place of %2."), m_result.path, names.join(Text::tr(" and "))),
            Text::tr("Put the values in their place. A password may be written ${env:NAME}."));
    }

    Result<> checkLogin() const {
        const auto has = [this](const QString& key) {
            return m_result.client.contains(key) || m_result.secrets.contains(key) || m_result.variables.contains(key);
        };
        const QString mechanism = m_result.client.value("sasl.mechanism");
        if ((mechanism == "PLAIN" || mechanism.startsWith("SCRAM")) && !has("sasl.username"))
            return badInput(fill(Text::tr("%1 names no user for SASL %2."), m_result.path, mechanism),
                            Text::tr("Add sasl.jaas.config with a username. If it goes on in the next line, end the "
                                     "first with a backslash."));
        const QString server = m_result.client.value("sasl.oauthbearer.token.endpoint.url");
        const bool proof =
            (has("sasl.oauthbearer.client.id") && has("sasl.oauthbearer.client.secret")) ||
            server.startsWith("file:") ||
            !m_result.client.keys().filter(QRegularExpression(R"(oauthbearer\.(assertion|metadata)\.)")).isEmpty();
        if (mechanism == "OAUTHBEARER" && (server.isEmpty() ? !has("enable.sasl.oauthbearer.unsecure.jwt") : !proof))
            return badInput(
                fill(Text::tr("%1 logs in by OAUTHBEARER, and has no way to get its token."), m_result.path),
                Text::tr("It needs sasl.oauthbearer.token.endpoint.url, and a client id with its secret."));
        return {};
    }

    void complete() {
        Settings& client = m_result.client;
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
        m_result.notes += importNotes(client, m_result.bootstrap);
    }

    ClientImport m_result;
    QMap<QString, Property> m_lines;
    QStringList m_unfilled;
    bool m_kcat;
    bool m_lenient;
    bool m_sasl = false;
    bool m_tls = false;
};

Result<ClientImport> importParsed(const Result<SettingsFile>& file, const QString& path, ImportChoice choice,
                                  bool lenient) {
    BD_CHECK(file);
    BD_TRY(lines, ClientLines::of(*file, path, choice));
    BD_TRY(imported, Importer(path, file->kcat, lenient).read(lines));
    imported.choice = choice.name;
    return imported;
}

} // namespace

Profile ClientImport::profile(const QString& name) const {
    Profile made{.name = name,
                 .bootstrap = bootstrap,
                 .hasSsh = managedService(bootstrap).isEmpty(),
                 .client = client,
                 .javaApplication = java};
    for (const QString& key : secrets.keys())
        made.secrets[key] = "file:" + QFileInfo(path).absoluteFilePath() + (choice.isEmpty() ? "" : '#' + choice);
    for (const auto& [key, variable] : variables.asKeyValueRange())
        made.secrets[key] = "env:" + variable;
    return made;
}

Result<ClientImport> importClientText(const QString& text, const QString& path, const ImportChoice& choice) {
    return importParsed(SettingsFile::parse(text, path), path, choice, false);
}

Result<ClientImport> importClientFile(const QString& path, const ImportChoice& choice) {
    return importParsed(SettingsFile::read(path), path, choice, false);
}

Result<ClientImport> rereadClientFile(const QString& place) {
    const bool chosen = place.contains('#') && !QFileInfo::exists(place);
    const QString path = chosen ? place.section('#', 0, -2) : place;
    return importParsed(SettingsFile::read(path), path, {chosen ? place.section('#', -1) : QString()}, true);
}

} // namespace bd
