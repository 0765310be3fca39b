#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/lab/lab_exec.h"
#include "core/lab/lab_socket.h"
#include "core/lab/unflushed.h"
#include "core/net/endpoint.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace bd {
namespace {

QCommandLineOption kafkaOption() {
    return {"kafka", fill(Text::tr("The Kafka version; %1 by default."), LabSpec().kafka), "VERSION"};
}

/// What the options say, on top of `spec`.
Result<LabSpec> readSpec(CommandLine& line, const QString& name, LabSpec spec) {
    BD_CHECK(line.parse(
        {"lab " + name + " [OPTION]...",
         {{"topology", Text::tr("\"dedicated\" controllers, the default; \"combined\" nodes; or \"zookeeper\"."),
           "NAME"},
          {"controllers", Text::tr("How many dedicated controllers; 1 by default."), "N"},
          {"quorum", Text::tr("\"static\", the default, with a fixed list of voters; or \"dynamic\"."), "KIND"},
          kafkaOption(),
          {"security",
           Text::tr("What clients need: \"plaintext\", the default, \"tls\", \"mtls\", \"scram\", \"oauth\" or "
                    "\"kerberos\"."),
           "KIND"},
          {"fast", Text::tr("Shorten Kafka's timeouts, and its retention and cleaner intervals.")},
          {"publish", Text::tr("Also serve the brokers on 127.0.0.1:9092 to 9094, for programs outside the lab.")},
          {"publish-port", Text::tr("Publish them on this port and the next two."), "PORT"},
          {"log-dirs", Text::tr("Give each broker this many log folders, each on a file system of 256 MB in memory."),
           "N"},
          {"classpath", Text::tr("A jar or a folder of classes for the nodes, such as a plug-in. May be repeated."),
           "PATH"},
          {"set", Text::tr("Override a server setting. May be repeated."), "KEY=VALUE"}}}));
    if (line.has("topology")) {
        spec.topology = line.value("topology");
        spec.controllers = 1;
        spec.dynamicQuorum = spec.dynamicQuorum && spec.topology != "zookeeper";
        spec.kafka = spec.topology == "zookeeper" ? LabSpec::lastKafkaWithZooKeeper : LabSpec::newestKafka;
    }
    if (line.has("controllers")) {
        BD_TRY(count, line.number("controllers"));
        spec.controllers = count;
    }
    if (line.has("log-dirs")) {
        BD_TRY(count, line.number("log-dirs"));
        spec.logDirs = count;
    }
    if (line.has("quorum")) {
        if (const QStringList kinds{"static", "dynamic"}; !kinds.contains(line.value("quorum")))
            return badInput(fill(Text::tr("\"%1\" is not known."), line.value("quorum")),
                            suggestion(line.value("quorum"), kinds));
        spec.dynamicQuorum = line.value("quorum") == "dynamic";
    }
    if (line.has("kafka"))
        spec.kafka = line.value("kafka");
    if (line.has("security"))
        spec.security = line.value("security");
    spec.fast = spec.fast || line.has("fast");
    if (line.has("publish-port")) {
        BD_TRY(port, line.number("publish-port"));
        spec.publishFrom = port == 0 ? -1 : port;
    } else if (line.has("publish") && spec.publishFrom == 0) {
        spec.publishFrom = LabSpec::brokerPort;
    }
    QStringList paths;
    for (const QString& path : line.values("classpath")) {
        if (!QFileInfo::exists(path) || QFileInfo(path).absoluteFilePath().contains(':'))
            return badInput(fill(Text::tr("%1 does not exist, or has a colon in its path."), path),
                            Text::tr("Check the path and its permissions."));
        paths << QFileInfo(path).absoluteFilePath();
    }
    if (!paths.isEmpty())
        spec.classPath = paths.join(':');
    for (const QString& setting : line.values("set")) {
        if (!setting.contains('='))
            return badInput(fill(Text::tr("\"%1\" has no value."), setting),
                            Text::tr("Write --set KEY=VALUE, such as --set min.insync.replicas=1."));
        spec.settings[setting.section('=', 0, 0).trimmed()] = setting.section('=', 1);
    }
    BD_CHECK(spec.validate());
    return spec;
}

Result<int> printStatus(const CommandLine& line) {
    const auto spec = runningLab();
    QJsonArray bootstrap;
    QJsonArray nodes;
    Table table{.header = {Text::tr("Node"), Text::tr("Address"), Text::tr("Zone"), Text::tr("Roles")}};
    for (const LabNode& node : spec ? spec->nodes() : QList<LabNode>()) {
        QStringList roles;
        if (node.broker) {
            roles << "broker";
            bootstrap << Endpoint{node.address(), LabSpec::brokerPort}.text();
        }
        if (node.controller || node.zookeeper())
            roles << (node.controller ? "controller" : "zookeeper");
        nodes << QJsonObject{{"id", node.id},
                             {"address", node.address()},
                             {"zone", node.zone},
                             {"roles", QJsonArray::fromStringList(roles)}};
        table.rows << QList<Cell>{QString::number(node.id), node.address(), node.zone, roles.join(", ")};
    }
    QJsonObject status{{"running", spec.has_value()}, {"bootstrap", bootstrap}, {"nodes", nodes}};
    QStringList published;
    std::ranges::transform(spec.value_or(LabSpec()).published(), std::back_inserter(published), &Endpoint::text);
    status["published"] = QJsonArray::fromStringList(published);
    if (spec) {
        table.title = fill(spec->fast ? Text::tr("The lab is running: Kafka %1, %2, fast timeouts.")
                                      : Text::tr("The lab is running: Kafka %1, %2."),
                           spec->kafka, spec->topology);
        status["kafka"] = spec->kafka;
        status["topology"] = spec->topology;
        status["fast"] = spec->fast;
        status["log_dirs"] = spec->logDirs;
        status["quorum"] = spec->topology == "zookeeper" ? QJsonValue() : spec->dynamicQuorum ? "dynamic" : "static";
        status["security"] = spec->security;
        status["client_properties"] = labDirectory() + "/client.properties";
        if (spec->secured())
            table.title += ' ' + fill(Text::tr("Clients need %1: see %2."), spec->security,
                                      status["client_properties"].toString());
        status["profile"] = labProfilePath();
        if (!published.isEmpty()) {
            status["published_properties"] = labDirectory() + "/published.properties";
            table.title += '\n' + fill(Text::tr("Programs on this machine reach it at %1. Their settings are in %2."),
                                       published.join(','), status["published_properties"].toString());
        }
    }
    if (line.json())
        printJson(status);
    else
        printOut(spec ? tableText(table) : Text::tr("The lab is not running."));
    return Passed;
}

Result<int> start(const CommandLine& line, const LabSpec& spec) {
    BD_CHECK(interruptible([&](const std::stop_token& stop) {
        return startLab(spec, QCoreApplication::applicationFilePath(), printErr, stop);
    }));
    return printStatus(line);
}

Result<int> up(CommandLine& line) {
    BD_TRY(spec, readSpec(line, "up", {}));
    const auto running = runningLab();
    if (!running)
        return start(line, spec);
    if (*running != spec)
        return refused(Text::tr("The lab is already running, with other options."),
                       Text::tr("Run \"brokerdrill lab down\" first; its data will be lost."));
    return printStatus(line);
}

Result<int> reset(CommandLine& line) {
    BD_TRY(spec, readSpec(line, "reset", runningLab().value_or(LabSpec())));
    return start(line, spec);
}

Result<int> down(CommandLine& line) {
    BD_CHECK(line.parse({"lab down"}));
    BD_CHECK(stopLab());
    return printStatus(line);
}

Result<int> status(CommandLine& line) {
    BD_CHECK(line.parse({"lab status"}));
    return printStatus(line);
}

Result<QStringList> jarsFor(CommandLine& line, const QString& name, LabSpec spec) {
    QList<QCommandLineOption> options{kafkaOption()};
    if (name == "fetch")
        options << QCommandLineOption("token-server", Text::tr("Also download what --security oauth needs."));
    BD_CHECK(line.parse({"lab " + name + " [OPTION]...", options}));
    if (line.has("kafka"))
        spec.kafka = line.value("kafka");
    BD_CHECK(spec.validate());
    return interruptible([&](const std::stop_token& stop) { return fetchKafka(spec.kafka, printErr, stop); });
}

Result<int> fetch(CommandLine& line) {
    BD_TRY(jars, jarsFor(line, "fetch", {}));
    if (line.has("token-server"))
        BD_CHECK(interruptible([](const std::stop_token& stop) { return fetchTokenServer(printErr, stop); }));
    const QString folder = QFileInfo(jars.first()).absolutePath();
    if (line.json())
        printJson(QJsonObject{{"folder", folder}});
    else
        printOut(fill(Text::tr("Kafka is in %1."), folder));
    return Passed;
}

Result<int> classpath(CommandLine& line) {
    BD_TRY(jars, jarsFor(line, "classpath", runningLab().value_or(LabSpec())));
    if (line.json())
        printJson(QJsonObject{{"classpath", jars.join(':')}});
    else
        printOut(jars.join(':'));
    return Passed;
}

Result<int> exec(CommandLine& line) {
    BD_CHECK(line.parse({"lab exec [--node ID] -- COMMAND...",
                         {{"node", Text::tr("Run on this node, not on the client network."), "ID"}},
                         1,
                         1 << 20}));
    if (!line.has("node"))
        return execInLab(std::nullopt, line.words());
    BD_TRY(node, line.number("node"));
    return execInLab(node, line.words());
}

} // namespace

Result<int> labCommand(CommandLine& line) {
    const QMap<QString, Command*> actions{{"up", up},       {"down", down}, {"reset", reset},        {"status", status},
                                          {"fetch", fetch}, {"exec", exec}, {"classpath", classpath}};
    const QString action = line.takeWord();
    if (actions.contains(action))
        return actions[action](line);
    if (action == "serve") { // not for users: the lab's own first process
        BD_CHECK(line.parse({"lab serve -- COMMAND...", {}, 1, 100}));
        return serveLabSockets(line.words()).map([] { return int(Passed); });
    }
    if (action == "drop-unflushed") { // not for users: a step of the fault "power-cut"
        BD_CHECK(line.parse({"lab drop-unflushed MILLISECONDS FOLDER...", {}, 2, 100}));
        const qint64 since = QDateTime::currentMSecsSinceEpoch() - line.words().first().toLongLong();
        for (const QString& folder : line.words().mid(1)) {
            if (!QFileInfo(folder).canonicalFilePath().startsWith(QFileInfo(labDirectory()).canonicalFilePath() +
                                                                  "/node"))
                return refused(Text::tr("This fault is only for the lab."));
            BD_CHECK(dropUnflushed(folder, since));
        }
        return Passed;
    }
    const QString usage = "brokerdrill lab " + actions.keys().join('|');
    if (action == "--help" || action == "-h") {
        printOut(usage);
        return Passed;
    }
    return badInput(action.isEmpty() ? Text::tr("An argument is missing.")
                                     : fill(Text::tr("\"%1\" is not a command."), "lab " + action),
                    suggestion(action, actions.keys()));
}

} // namespace bd
