#include "core/config/profile_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/yaml_value.h"
#include "core/config/client_keys.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace bd {
namespace {

Endpoint readEndpoint(const YamlValue& place, const QString& text, int defaultPort) {
    const auto endpoint = Endpoint::parse(text, defaultPort);
    if (!endpoint)
        place.fail(fill(Text::tr("\"%1\" is not an address."), text),
                   Text::tr("Write host:port, or \"[address]:port\" in quotes for IPv6."));
    return endpoint.value_or(Endpoint{});
}

SshLogin readLogin(const YamlValue& value, SshLogin login, const QString& folder) {
    for (const QString secret : {"password", "passphrase", "sudo_password"}) {
        if (value[secret].present())
            value[secret].fail(
                Text::tr("a profile holds no secrets."),
                fill(Text::tr("Name an environment variable with \"%1_env\", or leave it out to be asked."), secret));
    }
    value.onlyKeys({"host", "port", "user", "key", "known_hosts", "config", "jump", "sudo", "password_env",
                    "passphrase_env", "sudo_password_env"});
    login.host = value["host"].text(login.host);
    if (login.host.contains('@') || login.host.count(':') == 1)
        value["host"].fail(fill(Text::tr("\"%1\" is more than a host name."), login.host),
                           Text::tr("Give the user and the port under their own keys."));
    login.port = value["port"].integer(1, 65535, login.port);
    login.user = value["user"].text(login.user);
    login.key = expandPath(value["key"].text(login.key), folder);
    login.knownHosts = expandPath(value["known_hosts"].text(login.knownHosts), folder);
    login.config = expandPath(value["config"].text(login.config), folder);
    login.jump = value["jump"].text(login.jump);
    login.sudo = value["sudo"].boolean(login.sudo);
    login.passwordVariable = value["password_env"].text(login.passwordVariable);
    login.passphraseVariable = value["passphrase_env"].text(login.passphraseVariable);
    login.sudoPasswordVariable = value["sudo_password_env"].text(login.sudoPasswordVariable);
    return login;
}

/// What a node can say for itself, and the top level for all.
void readHost(const YamlValue& value, NodeProfile& node) {
    node.access = value["access"].text(node.access).trimmed().toLower();
    node.sudo = value["sudo"].boolean(node.sudo);
    node.startCommand = value["start"].text(node.startCommand);
    node.stopCommand = value["stop"].text(node.stopCommand);
    if (value["sudo"].present() && node.access != "local")
        value["sudo"].fail(Text::tr("this is for \"access: local\"."),
                           Text::tr("For an SSH login, put it under \"ssh\"."));
    if (node.throughEngine() && !(node.startCommand + node.stopCommand).isEmpty())
        value[node.startCommand.isEmpty() ? "stop" : "start"].fail(
            Text::tr("a container is started and stopped by its engine."), Text::tr("Leave this out."));
}

NodeProfile readNode(const YamlValue& value, NodeProfile node, const QString& folder) {
    value.onlyKeys({"id", "zone", "controller", "access", "ssh", "start", "stop", "instance", "container", "sudo"});
    node.id = value.required("id", "1").integer(0, std::numeric_limits<int>::max());
    node.zone = value["zone"].text();
    if (const YamlValue controller = value["controller"]; controller.present())
        node.controller = readEndpoint(controller, controller.text(), 9093);
    node.plainController = value["controller"].text().startsWith("PLAINTEXT://", Qt::CaseInsensitive);
    readHost(value, node);
    node.ssh = readLogin(value["ssh"], node.ssh, folder);
    node.container = value["container"].text().trimmed();
    static const QRegularExpression containerName(R"(\A[A-Za-z0-9][\w.-]*\z)");
    if (value["container"].present() && !node.throughEngine())
        value["container"].fail(
            Text::tr("this is for \"access: docker\" and \"access: podman\"."),
            nearest(node.access, {"docker", "podman"}).isEmpty()
                ? QString(Text::tr("Add one of them. Over SSH, a container is found without its name."))
                : suggestion(node.access, {"docker", "podman"}));
    if (value["container"].present() && !node.container.contains(containerName))
        value["container"].fail(fill(Text::tr("\"%1\" is not the name of a container."), node.container),
                                fill(Text::tr("\"%1 ps\" lists them."), node.access));
    node.instance = value["instance"].text();
    return node;
}

Settings readClient(const YamlValue& value, const QString& folder) {
    Settings client;
    for (auto&& [typed, text] : value.settings().asKeyValueRange()) {
        const QString key = typed == "sasl.mechanisms" ? "sasl.mechanism" : typed;
        if (isSecret(key) || text.contains("PRIVATE KEY"))
            value[typed].fail(
                Text::tr("a profile holds no secrets."),
                fill(Text::tr("Say where it is, as in secrets: {%1: \"env:NAME\"}, or leave it out to be asked."),
                     key));
        else if (const auto checked = checkProfileSetting(key, text); !checked)
            value[typed].fail(checked.error().cause, checked.error().remedy);
        else if (key == "bootstrap.servers" || key == "metadata.broker.list")
            value[typed].fail(Text::tr("the brokers have a key of their own."),
                              Text::tr("List them under \"bootstrap\"."));
        client[key] = isPath(key) ? expandPath(text, folder) : key == "sasl.mechanism" ? text.toUpper() : text;
    }
    return client;
}

Settings readSecretSources(const YamlValue& value, const QString& folder) {
    static const QRegularExpression form(R"(\A(prompt|(keychain|env):\s*[\w-]+|file:.+)\z)");
    Settings sources;
    for (const YamlValue& entry : value.entries()) {
        // Without quotes around it, YAML reads "env: NAME" in braces as a key and a value.
        const QList<YamlValue> pair = entry.isMap() ? entry.entries() : QList<YamlValue>();
        const QString source = pair.size() == 1 ? pair.first().key() + ':' + pair.first().text() : entry.text();
        if (!isSecret(entry.key()) || !checkProfileSetting(entry.key(), "x"))
            entry.fail(Text::tr("this is not a setting that holds a secret."),
                       suggestion(entry.key(),
                                  {"sasl.password", "ssl.key.password", "ssl.keystore.password", trustStorePassword}));
        // The text is not repeated: it may be the secret itself.
        if (!source.contains(form))
            entry.fail(Text::tr("this must say where the secret is, and not hold it."),
                       Text::tr("Write prompt, \"env:NAME\", \"keychain:ENTRY\" or \"file:PATH\"."));
        const QString place = source.section(':', 1).trimmed();
        sources[entry.key()] =
            source.startsWith("file:") ? "file:" + expandPath(place, folder) : QString(source).remove(' ');
    }
    return sources;
}

} // namespace

Result<QList<Endpoint>> parseBootstrap(const QString& text) {
    static const QRegularExpression separators(R"([,\s]+)");
    QList<Endpoint> brokers;
    for (const QString& address : text.split(separators, Qt::SkipEmptyParts)) {
        const auto endpoint = Endpoint::parse(address, 9092);
        if (!endpoint) // a URL may have a password before its "@"
            return badInput(fill(Text::tr("\"%1\" is not an address."), address.section('@', -1).left(60)),
                            Text::tr("Write host:port, with commas between several, and no quotes or comment."));
        brokers << *endpoint;
    }
    return brokers;
}

Result<Profile> loadProfile(const QString& path) {
    BD_TRY(content, readFile(path));
    BD_TRY(root, YamlValue::parse(content, path));
    const QFileInfo file(path);
    root.requireVersion(Profile::formatVersion);
    root.onlyKeys({"version", "name", "network", "bootstrap", "access", "ssh", "start", "stop", "nodes", "read_only",
                   "probe_topic", "client", "secrets", "application", "sudo"});
    root.required("version", "1");

    Profile profile;
    profile.name = root["name"].text(file.completeBaseName());
    profile.lab = root["network"].choice({"system", "lab"}) == "lab";
    const YamlValue bootstrap = root.required("bootstrap", "[kafka1.example.com:9092]");
    for (const QString& address : bootstrap.words())
        profile.bootstrap << readEndpoint(bootstrap, address, 9092);
    if (profile.bootstrap.isEmpty())
        bootstrap.fail(Text::tr("the list is empty."), Text::tr("Give at least one broker as host:port."));
    profile.readOnly = root["read_only"].boolean(false);
    profile.probeTopic = root["probe_topic"].text();
    profile.client = readClient(root["client"], file.absolutePath());
    profile.javaApplication = root["application"].choice({"librdkafka", "java"}) == "java";
    profile.secrets = readSecretSources(root["secrets"], file.absolutePath());
    profile.hasSsh =
        root["ssh"].isMap() || !QStringList{"none", "false", "no", "off"}.contains(root["ssh"].text().toLower());
    if (profile.hasSsh)
        profile.defaults.ssh = readLogin(root["ssh"], {}, file.absolutePath());
    readHost(root, profile.defaults);
    for (const YamlValue& value : root["nodes"].items()) {
        const NodeProfile node = readNode(value, profile.defaults, file.absolutePath());
        if (std::ranges::count(profile.nodes, node.id, &NodeProfile::id) > 0)
            value["id"].fail(fill(Text::tr("node %1 is listed twice."), node.id), Text::tr("Keep one of them."));
        profile.nodes << node;
    }
    BD_CHECK(root.outcome());
    return profile;
}

QString savedProfilePath(const QString& name) {
    return configDirectory() + "/clusters/" + name + ".yaml";
}

QStringList savedProfiles() {
    QStringList names;
    for (const QFileInfo& file : QDir(configDirectory() + "/clusters").entryInfoList({"*.yaml"}, QDir::Files))
        names << file.completeBaseName();
    return names;
}

} // namespace bd
