#include "core/lab/lab_spec.h"

#include "core/base/text.h"
#include "core/model/profile.h"
#include "core/net/endpoint.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVersionNumber>

namespace bd {
namespace {

/// Kafka's timeouts stay at their defaults. These make a small cluster behave like a sound production one.
const Settings commonSettings{
    {"controller.listener.names", "CONTROLLER"},
    {"listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT"},
    {"default.replication.factor", "3"},
    {"min.insync.replicas", "2"},
    {"log.cleaner.dedupe.buffer.size", "8388608"}, // the default alone would take a third of the heap
};

const Settings fastSettings{
    {"broker.session.timeout.ms", "3000"}, {"broker.heartbeat.interval.ms", "500"},
    {"replica.lag.time.max.ms", "4000"},   {"group.initial.rebalance.delay.ms", "0"},
    {"log.initial.task.delay.ms", "1000"}, {"log.retention.check.interval.ms", "1000"},
    {"log.cleaner.backoff.ms", "1000"},
};

/// Escapes text for a Java properties file, which is read as Latin-1.
QString propertyText(const QString& text) {
    QString escaped;
    for (const QChar character : text) {
        const bool plain = character >= ' ' && character <= '~' && character != '\\';
        escaped += plain ? QString(character) : QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
    }
    return escaped;
}

} // namespace

Result<> LabSpec::validate() const {
    const QStringList topologies{"dedicated", "combined", "zookeeper"};
    if (!topologies.contains(topology))
        return badInput(fill(Text::tr("The topology \"%1\" is not known."), topology),
                        suggestion(topology, topologies));
    if (const QStringList known{"plaintext", "tls", "mtls", "scram", "oauth", "kerberos"}; !known.contains(security))
        return badInput(fill(Text::tr("\"%1\" is not known."), security), suggestion(security, known));
    if (controllers < 1 || controllers > 5)
        return badInput(Text::tr("The lab runs from 1 to 5 controllers."),
                        Text::tr("Give --controllers a number in that range."));
    if (topology != "dedicated" && controllers != 1)
        return badInput(Text::tr("--controllers counts dedicated controllers."),
                        Text::tr("Leave it out, or use --topology dedicated."));
    if (logDirs < 0 || logDirs > 4)
        return badInput(Text::tr("A broker of the lab has up to 4 log folders."),
                        Text::tr("Give --log-dirs a number in that range."));
    static const QRegularExpression version(R"(\A\d+\.\d+\.\d+\z)");
    if (!version.match(kafka).hasMatch())
        return badInput(fill(Text::tr("\"%1\" is not a Kafka version."), kafka),
                        Text::tr("Write all three parts, such as 4.4.0."));
    if (topology == "zookeeper" && kafka.section('.', 0, 0).toInt() >= 4)
        return badInput(Text::tr("Kafka 4 no longer runs with ZooKeeper."),
                        fill(Text::tr("Use --kafka %1."), lastKafkaWithZooKeeper));
    if (dynamicQuorum && (topology == "zookeeper" || QVersionNumber::fromString(kafka) < QVersionNumber(3, 9)))
        return badInput(Text::tr("A dynamic quorum needs KRaft, and Kafka 3.9 or newer."),
                        Text::tr("Use --quorum static, or another topology or version."));
    if (publishFrom != 0 && (publishFrom < 1024 || publishFrom > 65533))
        return badInput(Text::tr("The lab is published on three ports in a row, from 1024 up."),
                        Text::tr("Give --publish-port the first, such as 19092."));
    if (publishFrom != 0 && security == "kerberos")
        return badInput(
            Text::tr("A lab with Kerberos cannot be published: its brokers' principals have their addresses in them."),
            Text::tr("Run your program through \"brokerdrill lab exec\"."));
    static const QRegularExpression name(R"(\A[\w.-]+\z)");
    const QStringList own{"node.id", "broker.id", "process.roles", "log.dirs", "controller.quorum.voters"};
    for (const QString& key : settings.keys()) {
        if (!name.match(key).hasMatch())
            return badInput(fill(Text::tr("\"%1\" is not the name of a Kafka setting."), key),
                            Text::tr("Write --set KEY=VALUE, such as --set min.insync.replicas=1."));
        if (own.contains(key))
            return badInput(fill(Text::tr("The lab sets %1 itself, for each node."), key), Text::tr("Leave it out."));
    }
    return {};
}

QList<LabNode> LabSpec::nodes() const {
    const auto zone = [](int index) { return QString(QChar('a' + index % 3)); };
    const bool combined = topology == "combined";
    QList<LabNode> list;
    for (int i = 0; i < 3; ++i)
        list << LabNode{.id = 1 + i, .zone = zone(i), .broker = true, .controller = combined};
    for (int i = 0; !combined && i < controllers; ++i)
        list << LabNode{.id = 100 + i, .zone = zone(i), .controller = topology == "dedicated"};
    return list;
}

QList<Endpoint> LabSpec::published() const {
    QList<Endpoint> endpoints;
    for (int i = 0; publishFrom > 0 && i < 3; ++i)
        endpoints << Endpoint{"127.0.0.1", publishFrom + i};
    return endpoints;
}

QString LabSpec::serverProperties(const LabNode& node, const QString& dataFolder) const {
    QStringList voters;
    for (const LabNode& each : nodes()) {
        if (each.controller)
            voters << fill("%1@%2:%3", each.id, each.address(), controllerPort);
    }
    QStringList roles;
    QStringList listeners;
    QStringList advertised;
    const auto serve = [&](const QString& role, const QString& listener, int port) {
        roles << role;
        listeners << fill("%1://:%2", listener, port);
        advertised << fill("%1://%2:%3", listener, node.address(), port);
    };
    if (node.broker && secured()) {
        serve("broker", "CLIENT", brokerPort);
        serve("broker", "PLAINTEXT", internalPort);
        roles.removeDuplicates();
    } else if (node.broker) {
        serve("broker", "PLAINTEXT", brokerPort);
    }
    if (node.controller)
        serve("controller", "CONTROLLER", controllerPort);

    // Clients go to the addresses that a broker advertises, so those outside need a listener of their own.
    const bool publishes = node.broker && publishFrom > 0;
    if (publishes) {
        listeners << fill("%1://:%2", publishedListener, publishedPort);
        advertised << fill("%1://%2", publishedListener, published()[node.id - 1].text());
    }

    Settings all = commonSettings;
    all.insert({{"node.id", QString::number(node.id)},
                {"broker.rack", node.zone},
                {"process.roles", roles.join(',')},
                {"listeners", listeners.join(',')},
                {"advertised.listeners", advertised.join(',')},
                {"controller.quorum.voters", voters.join(',')},
                {"log.dirs", dataFolder}});
    if (node.broker && logDirs > 0) {
        all["log.dirs"] = disks(node).join("/logs,") + "/logs";
        if (topology != "zookeeper")
            all["metadata.log.dir"] = dataFolder;
        if (fast) // a folder that has failed is found by this write
            all["replica.high.watermark.checkpoint.interval.ms"] = "500";
    }
    if (dynamicQuorum)
        all["controller.quorum.bootstrap.servers"] =
            all.take("controller.quorum.voters").remove(QRegularExpression(R"(\d+@)"));
    if (fast)
        all.insert(fastSettings);
    if (node.broker && secured()) {
        all["listener.security.protocol.map"] += ",CLIENT:" + access().protocol();
        all.insert({{"inter.broker.listener.name", "PLAINTEXT"},
                    {"ssl.keystore.type", "PEM"},
                    {"ssl.keystore.location", "broker.pem"},
                    {"ssl.truststore.type", "PEM"},
                    {"ssl.truststore.location", "../ca.pem"},
                    {"ssl.client.auth", security == "mtls" ? "required" : "none"}});
        all.insert(access().listenerSettings("CLIENT", node.address()));
    }
    if (publishes) {
        all["listener.security.protocol.map"] += fill(",%1:%2", publishedListener, access().protocol());
        all.insert(access().listenerSettings(publishedListener, node.address()));
    }
    if (topology == "zookeeper") {
        for (const char* key : {"node.id", "process.roles", "controller.quorum.voters", "controller.listener.names"})
            all.remove(key);
        all["broker.id"] = QString::number(node.id);
        all["zookeeper.connect"] = fill("%1:%2", nodes().last().address(), zookeeperPort);
        all["zookeeper.connection.timeout.ms"] = "60000"; // it starts beside the brokers, not before them
        if (fast)
            all["zookeeper.session.timeout.ms"] = "6000";
    }
    all.insert(settings);

    QString text;
    for (const auto& [key, value] : all.asKeyValueRange())
        text += key + '=' + propertyText(value) + '\n';
    return text;
}

QStringList LabSpec::disks(const LabNode& node) const {
    QStringList paths;
    for (int i = 1; node.broker && i <= logDirs; ++i)
        paths << fill("disks/%1", i);
    return paths;
}

QStringList LabSpec::formatOptions(const LabNode& node) const {
    if (!dynamicQuorum)
        return {};
    if (!node.controller)
        return {"--no-initial-controllers"};
    // A voter is known by its id together with that of its log folder, which is any 16 bytes in base64.
    QStringList voters;
    for (const LabNode& each : nodes()) {
        if (each.controller)
            voters << fill("%1@%2:%3:labControllerDir%4A", each.id, each.address(), controllerPort, 10'000 + each.id);
    }
    return {"--initial-controllers", voters.join(',')};
}

QString LabSpec::clientProperties(const QString& folder, const QString& password, bool outside) const {
    QStringList brokers;
    for (const LabNode& node : nodes()) {
        if (node.broker)
            brokers << (outside ? published()[node.id - 1] : Endpoint{node.address(), brokerPort}).text();
    }
    return "bootstrap.servers=" + brokers.join(',') + '\n' + access().clientProperties(propertyText(folder), password);
}

QString LabSpec::profile() const {
    QStringList bootstrap;
    QString list;
    for (const LabNode& node : nodes()) {
        if (node.zookeeper())
            continue;
        if (node.broker)
            bootstrap << fill("\"%1:%2\"", node.address(), brokerPort);
        const QString controller =
            fill(", controller: \"%1%2:%3\"", secured() ? "PLAINTEXT://" : "", node.address(), controllerPort);
        list += fill("  - {id: %1, zone: %2, ssh: {host: %3}%4}\n", node.id, node.zone, node.address(),
                     node.controller ? controller : QString());
    }
    return fill(
        "version: 1\nname: lab\nnetwork: lab\nbootstrap: [%1]\n%4"
        "ssh: {user: drill, port: %2, key: client_key, known_hosts: known_hosts, config: /dev/null, sudo: false}\n"
        "nodes:\n%3",
        bootstrap.join(", "), sshPort, list, access().profileLines());
}

QByteArray LabSpec::toJson() const {
    QJsonObject overrides;
    for (const auto& [key, value] : settings.asKeyValueRange())
        overrides[key] = value;
    return QJsonDocument(QJsonObject{{"topology", topology},
                                     {"controllers", controllers},
                                     {"dynamicQuorum", dynamicQuorum},
                                     {"kafka", kafka},
                                     {"fast", fast},
                                     {"publishFrom", publishFrom},
                                     {"security", security},
                                     {"classPath", classPath},
                                     {"logDirs", logDirs},
                                     {"settings", overrides}})
        .toJson();
}

LabSpec LabSpec::fromJson(const QByteArray& json) {
    const QJsonDocument stored = QJsonDocument::fromJson(json);
    LabSpec spec;
    spec.topology = stored["topology"].toString(spec.topology);
    spec.controllers = stored["controllers"].toInt(spec.controllers);
    spec.kafka = stored["kafka"].toString(spec.kafka);
    spec.fast = stored["fast"].toBool();
    spec.publishFrom = stored["publishFrom"].toInt();
    spec.dynamicQuorum = stored["dynamicQuorum"].toBool();
    spec.security = stored["security"].toString(spec.security);
    spec.logDirs = stored["logDirs"].toInt();
    spec.classPath = stored["classPath"].toString();
    const QJsonObject overrides = stored["settings"].toObject();
    for (const QString& key : overrides.keys())
        spec.settings[key] = overrides[key].toString();
    return spec;
}

} // namespace bd
