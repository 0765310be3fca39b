#include "core/config/settings_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/yaml_value.h"

#include <QRegularExpression>
#include <QTextStream>

namespace bd {
namespace {

bool hasLine(const QString& text, const QString& pattern) {
    return text.contains(QRegularExpression(R"((*ANYCRLF)(*UCP)(?m)^)" + pattern));
}

/// The two differ in what a backslash means, and are told apart by the keys that only one of them has.
bool isKcat(const QString& text) {
    return hasLine(
               text,
               R"(\h*(metadata\.broker\.list|sasl\.(mechanisms|username|password)|ssl\.(ca|key|certificate)\.location|k(afka)?cat\.))") &&
           !hasLine(text, R"(\h*(sasl\.jaas\.config|ssl\.truststore\.|ssl\.keystore\.type))");
}

bool isYaml(const QString& text, const QString& path) {
    return path.contains(QRegularExpression(R"((?i)\.ya?ml\z)")) ||
           (!hasLine(text, R"([\w.%-]+\h*=)") &&
            hasLine(text, R"(["%\w][\w."-]*:\h*(#.*)?(\R\h*(#.*)?)*+(?<=\h)[\w."-]+:)"));
}

/// Many of these would parse as properties, with some of their keys found and the rest lost.
QString foreignFormat(const QString& text, bool yaml) {
    const QString start = text.trimmed().left(200);
    if (start.startsWith("-----BEGIN"))
        return Text::tr("a certificate or a key");
    if (start.startsWith('<'))
        return "XML";
    if (!yaml && start.contains(QRegularExpression(R"(\A(\[\s*)?\{(?!\{))")))
        return "JSON";
    if (hasLine(text, R"("?apiVersion"?:)") && hasLine(text, R"("?kind"?:)"))
        return Text::tr("a Kubernetes manifest");
    if (yaml && hasLine(text, "services:") && hasLine(text, R"(\h+(image|build):)"))
        return Text::tr("a Compose file");
    if (yaml && hasLine(text, "version:") && hasLine(text, "bootstrap:"))
        return Text::tr("a profile already");
    if (yaml)
        return {};
    if (hasLine(text, R"(\h*\w+\s*\{\s*[\w.]+LoginModule)"))
        return Text::tr("a JAAS file");
    if (hasLine(text, R"(\h*[\w."-]+\h*[=:]?\h*\{\h*$)"))
        return "HOCON";
    if (hasLine(text, R"(\h*\[\[?[\w.:" -]+\]\]?\h*$)"))
        return Text::tr("TOML or INI");
    if (hasLine(text, R"(\h*(export\h+)?[A-Z0-9_]*(BOOTSTRAP_|SECURITY_PROTOCOL|SASL_|KAFKA_)[A-Z0-9_]*=)"))
        return Text::tr("a file of environment variables");
    if (hasLine(text, R"((process\.roles|log\.dirs?|zookeeper\.connect)\h*=)") &&
        !hasLine(text, R"(.*bootstrap\.servers(?<!quorum\.bootstrap\.servers))"))
        return Text::tr("a broker's server.properties");
    return {};
}

void flatten(const YamlValue& value, const QString& key, QList<Property>& flat) {
    const QList<YamlValue> items = value.isList() ? value.items() : QList<YamlValue>();
    if (value.isMap()) {
        for (const YamlValue& entry : value.entries())
            flatten(entry, key.isEmpty() || entry.key().startsWith('[') ? key + entry.key() : key + '.' + entry.key(),
                    flat);
    } else if (std::ranges::any_of(items, [](const YamlValue& item) { return item.isMap() || item.isList(); })) {
        for (qsizetype i = 0; i < items.size(); ++i)
            flatten(items[i], fill("%1[%2]", key, i), flat);
    } else {
        flat << Property{key, value.isList() ? value.words().join(',') : value.text(), value.line()};
    }
}

Result<QList<QList<Property>>> yamlDocuments(const QString& text, const QString& path) {
    // Unquoted, a template's marker would be read as a map, and Maven's as a mistake.
    static const QRegularExpression marker(R"((*ANYCRLF)(?m)(:\h+)(\{\{[^\r\n']*\}\}|@[\w.-]+@)\h*$)");
    BD_TRY(roots, YamlValue::parseAll(QString(text).replace(marker, R"(\1'\2')").toUtf8(), path));
    QList<QList<Property>> documents;
    for (const YamlValue& root : std::as_const(roots)) {
        if (root.isMap())
            flatten(root, {}, documents.emplace_back());
    }
    return documents;
}

/// Spring starts another document at a line "#---".
QList<QList<Property>> splitAtSeparators(const QList<Property>& properties, const QString& text) {
    static const QRegularExpression separator(R"(\A[#!]---\s*\z)");
    const QStringList lines = text.split(QRegularExpression(R"(\r\n|\r|\n)"));
    QList<QList<Property>> documents(1);
    int line = 0;
    for (const Property& property : properties) {
        for (; line < property.line; ++line) {
            if (lines.value(line).contains(separator))
                documents.emplace_back();
        }
        documents.last() << property;
    }
    return documents;
}

} // namespace

Result<SettingsFile> SettingsFile::parse(const QString& text, const QString& path) {
    if (text.contains(QChar(0)))
        return badInput(fill(Text::tr("%1 is not a text file."), path),
                        Text::tr("Choose the client's settings, saved as UTF-8, and not a key store."));
    SettingsFile file{.yaml = isYaml(text, path)};
    if (const QString format = foreignFormat(text, file.yaml); !format.isEmpty())
        return badInput(fill(Text::tr("%1 is %2, which is not imported."), path, format),
                        Text::tr("Put the client's settings into a properties file, one a line, such as "
                                 "bootstrap.servers=host:9092."));
    if (file.yaml) {
        BD_TRY(documents, yamlDocuments(text, path));
        file.documents = documents;
    } else {
        file.kcat = isKcat(text);
        const auto properties = file.kcat ? parseKcatConfig(text) : parseJavaProperties(text);
        if (!properties)
            return badInput(path + ", " + properties.error().cause, properties.error().remedy);
        file.documents = splitAtSeparators(*properties, text);
    }
    for (QList<Property>& document : file.documents) {
        for (Property& property : document)
            property = {property.key.trimmed(), property.value.trimmed(), property.line, path};
    }
    return file;
}

Result<SettingsFile> SettingsFile::read(const QString& path) {
    BD_TRY(content, readFile(path));
    return parse(QTextStream(content).readAll(), path);
}

Failure wrongProperty(const Property& property, const QString& cause, const QString& remedy) {
    return badInput(
        fill(Text::tr("%1, line %2, key \"%3\""), property.file, property.line, property.key) + ": " + cause, remedy);
}

QString squashed(const QString& key) {
    return key.toLower().removeIf([](QChar each) { return !each.isLetterOrNumber(); });
}

} // namespace bd
