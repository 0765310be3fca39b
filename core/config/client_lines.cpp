#include "core/config/client_lines.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"

#include <QRegularExpression>

namespace bd {
namespace {

const QString producerSection = "producer";

struct Placed {
    ClientLine line;
    QString section; ///< Which of the application's clients it is for; empty for all.
    int weight = 0;  ///< Within its section.
};

/// Kafka's name for a key in a framework's spelling.
QString kafkaName(const QString& key) {
    static const Settings known = [] {
        Settings names{{"brokers", "bootstrap.servers"}};
        for (const char* name :
             {"bootstrap.servers", "security.protocol", "sasl.mechanism", "sasl.jaas.config", "ssl.key.password",
              "ssl.keystore.certificate.chain", "ssl.keystore.key", "ssl.keystore.location", "ssl.keystore.password",
              "ssl.keystore.type", "ssl.truststore.certificates", "ssl.truststore.location", "ssl.truststore.password",
              "ssl.truststore.type"})
            names[squashed(name)] = name;
        return names;
    }();
    static const QRegularExpression index(R"(\[\d+\]\z)");
    return known.value(squashed(QString(key).remove(index)), key.toLower());
}

/// Nothing for a key that has no framework's prefix.
std::optional<Placed> placeInFramework(const Property& property) {
    static const QList<QRegularExpression> forms = [] {
        const QString map = R"((?<map>(?:properties|configuration)[.\[]+))";
        QList<QRegularExpression> all;
        for (
            const QString& prefix : QStringList{
                R"(kafka\.(?:(?<section>producer|consumer)(?:s\.default)?\.)?)",
                R"((?:quarkus\.)?kafka-(?<section>streams)\.)",
                R"(mp\.messaging\.(?:connector\.smallrye-kafka|(?<section>(?:incoming|outgoing)\.(?:"[^"]+"|[^.]+)))\.)",
                R"(spring\.kafka\.(?:(?<section>producer|consumer|admin|streams)\.)?)" + map + '?',
                R"(spring\.cloud\.stream\.binders\.(?<section>[^.]+)\.environment\.spring\.cloud\.stream\.kafka\.binder\.)" +
                    map + '?',
                R"(spring\.cloud\.stream\.kafka\.(?:streams\.)?binder\.(?:(?<section>producer|consumer)[-_]?)?)" + map +
                    '?'})
            all << QRegularExpression(R"((?i)\A)" + prefix + R"((?<rest>.+))");
        return all;
    }();
    for (int i = 0; i < forms.size(); ++i) {
        const auto match = forms[i].match(property.key);
        if (!match.hasMatch())
            continue;
        QString rest = match.captured("rest");
        if (match.hasCaptured("map"))
            rest.remove(']');
        return Placed{{property, rest.startsWith("jaas.") ? rest : kafkaName(rest)},
                      match.captured("section").toLower(),
                      2 * i + (match.hasCaptured("map") ? 1 : 0)};
    }
    return std::nullopt;
}

/// As Connect, MirrorMaker and Kafka Streams have it.
Placed placeByPrefix(const Property& property, const QString& key) {
    static const QRegularExpression form(R"(\A(?:(producer|consumer|admin)\.(override\.)?)?(.*))");
    const auto match = form.match(key.toLower());
    return {{property, match.captured(3)},
            match.captured(1),
            (key == property.key ? 0 : 2) + (match.hasCaptured(2) ? 1 : 0)};
}

/// The prefixes of MirrorMaker's clusters, by their aliases.
Settings mirroredClusters(const ActiveSettings& settings) {
    Settings prefixes;
    for (const QString& alias :
         settings.value("clusters").value_or("").split(QRegularExpression(R"([,\s]+)"), Qt::SkipEmptyParts))
        prefixes[alias] = alias + '.';
    for (const QString side : {"source", "target"}) {
        if (settings.value(side + ".cluster.bootstrap.servers"))
            prefixes[side] = side + ".cluster.";
    }
    return prefixes;
}

bool leadsIn(const Placed& placed) {
    return isAboutAccess(placed.line.name) || placed.line.name == "bootstrap.servers";
}

/// The client whose way into the cluster is taken: the producer, unless only another has one.
QString sectionToTake(const QList<Placed>& all) {
    const auto produces = [](const Placed& each) {
        return each.section == producerSection || each.section.startsWith("outgoing.");
    };
    const auto secures = [](const Placed& each) { return each.line.name == "security.protocol"; };
    const QList<std::function<bool(const Placed&)>> tests{
        [&](const Placed& each) { return produces(each) && secures(each); },
        [&](const Placed& each) { return produces(each) && leadsIn(each); },
        [&](const Placed& each) { return each.section.isEmpty() && secures(each); }, secures, leadsIn};
    for (const auto& test : tests) {
        if (const auto found = std::ranges::find_if(all, test); found != all.end() && !found->section.isEmpty())
            return found->section;
        else if (found != all.end())
            break;
    }
    const auto first = std::ranges::find_if(all, produces);
    return first == all.end() ? producerSection : first->section;
}

/// Spring's own keys for a login module become one JAAS line, which any real one outweighs.
void joinSpringLogin(QList<ClientLine>& lines) {
    ClientLine jaas;
    QString module = "com.sun.security.auth.module.Krb5LoginModule";
    QString options;
    for (const ClientLine& line : std::as_const(lines)) {
        if (squashed(line.name) == "jaasloginmodule")
            module = line.value;
        if (line.name.startsWith("jaas.options.")) {
            jaas = line;
            options += fill(" %1=\"%2\"", line.name.section('.', 2),
                            QString(line.value).replace('\\', R"(\\)").replace('"', R"(\")"));
        }
    }
    lines.removeIf([](const ClientLine& line) { return line.name.startsWith("jaas."); });
    jaas.name = "sasl.jaas.config";
    jaas.value = module + " required" + options + ';';
    if (!options.isEmpty())
        lines.prepend(jaas);
}

/// The settings of the SSL bundle that Spring's "ssl.bundle" names take its place.
void openSslBundle(QList<ClientLine>& lines) {
    static const Settings names{{"truststorelocation", "ssl.truststore.location"},
                                {"truststorepassword", trustStorePassword},
                                {"truststoretype", "ssl.truststore.type"},
                                {"truststorecertificate", "ssl.truststore.location"},
                                {"keystorelocation", "ssl.keystore.location"},
                                {"keystorepassword", "ssl.keystore.password"},
                                {"keystoretype", "ssl.keystore.type"},
                                {"keystorecertificate", "ssl.certificate.location"},
                                {"keystoreprivatekey", "ssl.key.location"},
                                {"keystoreprivatekeypassword", "ssl.key.password"},
                                {"keypassword", "ssl.key.password"},
                                {"keyalias", "ssl.key.alias"},
                                {"optionsciphers", "ssl.cipher.suites"},
                                {"optionsenabledprotocols", "ssl.enabled.protocols"}};
    const auto named =
        std::find_if(lines.rbegin(), lines.rend(), [](const ClientLine& each) { return each.name == "ssl.bundle"; });
    if (named == lines.rend())
        return;
    const QRegularExpression inBundle(R"(\Aspring\.ssl\.bundle\.(?:jks|pem)\.)" +
                                      QRegularExpression::escape(named->value) + R"(\.(.+))");
    bool found = false;
    for (ClientLine& line : lines) {
        if (const auto match = inBundle.match(line.key); match.hasMatch()) {
            line.name = names.value(squashed(match.captured(1)), "ssl." + match.captured(1));
            if (line.value.contains("-----BEGIN"))
                line.name = line.name.replace("truststore", "ca").replace(".location", ".pem");
            found = true;
        }
    }
    lines.removeIf([&](const ClientLine& each) { return found && each.name == "ssl.bundle"; });
}

/// A list may be written as "key[0]" and "key[1]", and a path as a resource, which lies beside the file.
void undoSpringForms(QList<ClientLine>& lines) {
    static const QRegularExpression laterItem(R"(\[[1-9]\d*\]\z)");
    static const QRegularExpression resource(R"(\A(file:(//)?|classpath:/?))");
    QString brokers;
    QString port;
    for (const ClientLine& line : std::as_const(lines))
        port = squashed(line.name) == "defaultbrokerport" ? ':' + line.value : port;
    for (ClientLine& line : lines) {
        if (line.name == "bootstrap.servers")
            line.value.replace(QRegularExpression(R"((?<![^,\s])([\w.-]+)(?![^,\s]))"), "\\1" + port);
        if (line.name == "bootstrap.servers")
            brokers = line.value = line.key.contains(laterItem) ? brokers + ',' + line.value : line.value;
        if (isPath(line.name))
            line.value.remove(resource);
    }
}

} // namespace

Result<ClientLines> ClientLines::of(const SettingsFile& file, const QString& path, ImportChoice& choice) {
    BD_TRY(settings, ActiveSettings::of(file, path, choice));
    const Settings clusters = mirroredClusters(settings);
    QString prefix;
    if (!clusters.isEmpty()) {
        BD_TRY(alias, clusters.size() == 1 ? clusters.firstKey() : choice.among(clusters.keys(), path));
        prefix = clusters.value(alias);
        settings.notes << fill(Text::tr("The settings are those of the cluster %1."), alias);
    } else if (!choice.name.isEmpty() && settings.notes.isEmpty()) {
        BD_CHECK(choice.among({"default"}, path));
    }

    const bool framework = !settings.value("bootstrap.servers") && !file.kcat && clusters.isEmpty() &&
                           std::ranges::any_of(settings.properties,
                                               [](const Property& each) { return placeInFramework(each).has_value(); });
    QList<Placed> all;
    for (const Property& property : std::as_const(settings.properties)) {
        const auto ofCluster = [&](const QString& each) { return property.key.startsWith(each); };
        if (framework)
            all << placeInFramework(property).value_or(Placed{{property}});
        else if (ofCluster(prefix) || std::ranges::none_of(clusters, ofCluster))
            all << placeByPrefix(property, property.key.mid(ofCluster(prefix) ? prefix.size() : 0));
    }

    const QString section = sectionToTake(all);
    const bool produces = section == producerSection || section.startsWith("outgoing.");
    std::ranges::stable_sort(all, {},
                             [](const Placed& each) { return std::pair(!each.section.isEmpty(), each.weight); });
    ClientLines client{.plain = !framework && !file.yaml && clusters.isEmpty()};
    bool sectionCounts = false;
    for (Placed& each : all) {
        const bool own = each.section == section && (produces || leadsIn(each));
        if (!each.section.isEmpty() && !own && (each.section != producerSection || leadsIn(each)))
            each.line.name.clear();
        sectionCounts = sectionCounts || (own && leadsIn(each));
        client.lines << each.line;
    }
    client.plain = client.plain && !sectionCounts;
    openSslBundle(client.lines);
    for (ClientLine& line : client.lines) {
        if (framework && !line.name.isEmpty()) {
            BD_TRY(value, settings.expanded(line));
            line.value = value;
        }
    }
    if (framework) {
        joinSpringLogin(client.lines);
        undoSpringForms(client.lines);
    }
    client.notes = settings.notes;
    client.notes.removeDuplicates();
    if (sectionCounts)
        client.notes << (section == producerSection ? QString(Text::tr("The producer's settings were taken."))
                                                    : fill(Text::tr("The settings of \"%1\" were taken."), section));
    return client;
}

} // namespace bd
