#include "core/config/active_settings.h"

#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace bd {
namespace {

using Document = QList<Property>;

constexpr auto cloudPlatformKey = "spring.config.activate.on-cloud-platform";

QStringList profileNames(const QString& list) {
    static const QRegularExpression between(R"([^\w.-]+)");
    return list.split(between, Qt::SkipEmptyParts);
}

/// The profiles that it is for, as an expression; empty if it is for all.
QString conditionOf(const Document& document) {
    const ActiveSettings own{document};
    for (const char* key : {cloudPlatformKey, "spring.config.activate.on-profile", "spring.profiles"}) {
        if (const auto condition = own.value(key))
            return *condition;
    }
    return {};
}

bool holdsFor(const QString& condition, const QStringList& active) {
    const auto isActive = [&](const QString& term) {
        return active.contains(profileNames(term).value(0)) != term.contains('!');
    };
    return condition.isEmpty() ||
           std::ranges::any_of(condition.split(QRegularExpression("[,|]")),
                               [&](const QString& all) { return std::ranges::all_of(all.split('&'), isActive); });
}

bool mentions(const Document& document, const QString& pattern) {
    const QRegularExpression wanted("(?i)" + pattern);
    return std::ranges::any_of(document, [&](const Property& each) { return each.key.contains(wanted); });
}

/// Also through a key of the application's own, to which a placeholder leads.
bool bearsOnKafkasSecurity(const Document& document) {
    static const QRegularExpression value(R"(\A(SASL_(SSL|PLAINTEXT)|SSL)\z|LoginModule)");
    return mentions(document, "(kafka|messaging).*(security|ssl|tls|sasl|jaas)") ||
           std::ranges::any_of(document, [](const Property& each) { return each.value.contains(value); });
}

/// The profiles under a key, which may be written as a list with "[0]".
QStringList listedUnder(const Document& document, const QString& key) {
    QStringList names;
    for (const Property& each : document) {
        if (each.key.section('[', 0, 0) == key)
            names += profileNames(each.value);
    }
    return names;
}

/// Quarkus puts the profiles before the key, as in "%prod.kafka…". Each such property becomes a document.
QList<Document> withQuarkusProfiles(const QList<Document>& documents) {
    static const QRegularExpression prefixed(R"(\A%([\w,-]+)\.(.+))");
    QList<Document> plain;
    QList<Document> special;
    for (const Document& document : documents) {
        plain.emplace_back();
        for (Property property : document) {
            const auto match = prefixed.match(property.key);
            if (match.hasMatch()) {
                property.key = match.captured(2);
                special << Document{{"spring.profiles", match.captured(1)}, property};
            } else {
                plain.last() << property;
            }
        }
    }
    return plain + special;
}

const QRegularExpression applicationFile(R"(\Aapplication(?:-([\w.-]+))?\.(properties|ya?ml)\z)");

/// With an "application" file, the documents of all those beside it: the common ones first, and properties after YAML.
Result<QList<Document>> withSiblings(const SettingsFile& file, const QString& path) {
    const QFileInfo own(path);
    if (!own.fileName().contains(applicationFile) || !own.exists())
        return withQuarkusProfiles(file.documents);
    QList<Document> common;
    QList<Document> special;
    for (const QFileInfo& sibling : own.dir().entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        const auto match = applicationFile.match(sibling.fileName());
        if (!match.hasMatch())
            continue;
        BD_TRY(read, sibling.fileName() == own.fileName() ? file : SettingsFile::read(sibling.filePath()));
        for (Document document : std::as_const(read.documents)) {
            if (match.hasCaptured(1) && conditionOf(document).isEmpty())
                document.prepend({"spring.profiles", match.captured(1)});
            (match.hasCaptured(1) ? special : common) << document;
        }
    }
    return withQuarkusProfiles(common + special);
}

/// Those that the application would have, if it is told of any.
Result<QStringList> profilesNamedBy(ActiveSettings& common, const QString& path) {
    for (const QString& list :
         {applicationFile.match(QFileInfo(path).fileName()).captured(1), qEnvironmentVariable("SPRING_PROFILES_ACTIVE"),
          qEnvironmentVariable("QUARKUS_PROFILE")}) {
        if (!list.isEmpty())
            return profileNames(list);
    }
    for (const char* key : {"spring.profiles.active", "quarkus.profile", "spring.profiles.default"}) {
        BD_TRY(list, common.expanded({key, common.value(key).value_or(""), 1, path}));
        if (!list.isEmpty() && !list.contains(QRegularExpression("[${@]")))
            return profileNames(list);
    }
    return QStringList();
}

} // namespace

Result<QString> ImportChoice::among(const QStringList& names, const QString& path) {
    if (name.isEmpty() && ask)
        name = ask(names);
    if (name.isEmpty())
        return badInput(fill(Text::tr("%1 has different settings for each of these: %2."), path, names.join(", ")),
                        Text::tr("Choose one with --profile NAME."));
    for (const QString& each : name.split(',')) {
        if (!names.contains(each))
            return badInput(fill(Text::tr("%1 has no settings for \"%2\"."), path, each), suggestion(each, names));
    }
    return name;
}

Result<ActiveSettings> ActiveSettings::of(const SettingsFile& file, const QString& path, ImportChoice& choice) {
    BD_TRY(documents, withSiblings(file, path));
    ActiveSettings settings;
    QStringList known;
    QStringList withKafka;
    bool securityDepends = false;
    bool placeMatters = false;
    for (const Document& document : std::as_const(documents)) {
        const QString condition = conditionOf(document);
        if (condition.contains('('))
            return wrongProperty(document.last(),
                                 Text::tr("its profiles are given with parentheses, which are not read."),
                                 Text::tr("Copy the settings that you mean into a file of their own."));
        if (condition.isEmpty())
            settings.properties += document;
        known += profileNames(condition);
        const bool secures = !condition.isEmpty() && bearsOnKafkasSecurity(document);
        if (secures || mentions(document, "kafka|messaging"))
            withKafka += profileNames(condition);
        securityDepends = securityDepends || secures;
        placeMatters = placeMatters || (secures && ActiveSettings{document}.value(cloudPlatformKey));
    }
    if (known.isEmpty())
        return settings;

    BD_TRY(active, profilesNamedBy(settings, path));
    // A Quarkus application that is not told otherwise runs as "prod".
    const auto isQuarkus = [](const Document& each) {
        return each.size() == 2 && each.first().line == 0 && !each.last().key.startsWith("spring");
    };
    if (active.isEmpty() && withKafka.contains("prod") && !mentions(settings.properties, R"(\Aspring\.)") &&
        std::ranges::any_of(documents, isQuarkus))
        active << "prod";
    const auto isSlip = [&](const QString& name) { return !known.contains(name) && !nearest(name, known).isEmpty(); };
    if (!choice.name.isEmpty() || placeMatters || (securityDepends && std::ranges::all_of(active, isSlip))) {
        for (const Property& each : std::as_const(settings.properties))
            known += profileNames(each.key.section("spring.profiles.group.", 1).section('[', 0, 0));
        known << "default";
        known.removeDuplicates();
        BD_TRY(chosen, choice.among(known, path));
        active = chosen.split(',');
    }
    if (active.isEmpty())
        active << "default";
    active = listedUnder(settings.properties, "spring.profiles.include") + active;
    for (qsizetype i = 0; i < active.size(); ++i) {
        QStringList members = listedUnder(settings.properties, "spring.profiles.group." + active[i]);
        members.removeIf([&](const QString& each) { return active.contains(each); });
        active = active.first(i + 1) + members + active.mid(i + 1);
    }

    // Of two profiles with files of their own, the later one wins.
    std::ranges::stable_sort(documents, {}, [&](const Document& each) {
        return each.value(0).line > 0 ? -1 : active.indexOf(each.value(0).value);
    });
    settings.properties.clear();
    for (const Document& document : std::as_const(documents)) {
        if (holdsFor(conditionOf(document), active))
            settings.properties += document;
    }
    settings.properties.removeIf([](const Property& each) { return each.line == 0; });
    settings.notes << fill(Text::tr("The settings are those of the profile %1."), active.join(", "));
    withKafka.removeIf([&](const QString& each) { return active.contains(each); });
    withKafka.removeDuplicates();
    if (!withKafka.isEmpty())
        settings.notes.last() += ' ' + fill(Text::tr("There are others for: %1."), withKafka.join(", "));
    return settings;
}

std::optional<QString> ActiveSettings::value(const QString& key) const {
    const QString wanted = squashed(key);
    const auto found = std::find_if(properties.rbegin(), properties.rend(),
                                    [&](const Property& each) { return squashed(each.key) == wanted; });
    return found == properties.rend() ? std::nullopt : std::optional(found->value);
}

Result<QString> ActiveSettings::expanded(const Property& property) {
    constexpr int mostPlaceholders = 50;
    // "${env:NAME}" and its like are for Kafka's own config providers.
    static const QRegularExpression placeholder(
        R"(\$\{(?!(?:env|file|directory):)([\w.-]+)(?::((?:[^{}]|\{(?2)\})*))?\})");
    QString text = property.value;
    qsizetype from = 0;
    for (int filled = 0; filled < mostPlaceholders && text.size() < 1 << 20; ++filled) {
        const auto match = placeholder.match(text, from);
        if (!match.hasMatch())
            return text;
        const QString name = match.captured(1);
        const QByteArray variable = name.toUpper().replace(QRegularExpression("[.-]"), "_").toUtf8();
        const QByteArray set = qEnvironmentVariableIsSet(qUtf8Printable(name)) ? name.toUtf8() : variable;
        from = match.capturedStart();
        if (qEnvironmentVariableIsSet(set)) {
            text.replace(from, match.capturedLength(), qEnvironmentVariable(set));
            from += qEnvironmentVariable(set).size();
            notes << fill(Text::tr("%1 is taken from this environment."), QString::fromUtf8(set));
        } else if (const auto other = name.contains('.') || name != name.toUpper() ? value(name) : std::nullopt) {
            text.replace(from, match.capturedLength(), *other);
        } else if (match.hasCaptured(2)) {
            text.replace(from, match.capturedLength(), match.captured(2).remove('`')); // Micronaut's quotes
            notes << fill(Text::tr("%1 is not set here, so its default is taken."), name);
        } else {
            from = match.capturedEnd();
        }
    }
    return wrongProperty(property, Text::tr("its placeholders refer to each other without end."),
                         Text::tr("Put the value in its place."));
}

} // namespace bd
