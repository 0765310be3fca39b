#include "core/config/profile_writer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/keychain.h"
#include "core/config/profile_file.h"

#include <QFileInfo>
#include <QUuid>

#include <yaml-cpp/yaml.h>

namespace bd {
namespace {

void setText(YAML::Node& map, const char* key, const QString& text, const QString& inherited = {}) {
    if (text != inherited)
        map[key] = text.toStdString();
}

void setMap(YAML::Node& map, const char* key, const Settings& settings) {
    for (const auto& [name, value] : settings.asKeyValueRange())
        map[key][name.toStdString()] = value.toStdString();
}

/// Writes what differs from `base`.
void setHost(YAML::Node& map, const NodeProfile& node, const NodeProfile& base) {
    YAML::Node ssh;
    for (const auto& [key, field] : {std::pair("host", &SshLogin::host),
                                     {"user", &SshLogin::user},
                                     {"key", &SshLogin::key},
                                     {"known_hosts", &SshLogin::knownHosts},
                                     {"config", &SshLogin::config},
                                     {"jump", &SshLogin::jump},
                                     {"password_env", &SshLogin::passwordVariable},
                                     {"passphrase_env", &SshLogin::passphraseVariable},
                                     {"sudo_password_env", &SshLogin::sudoPasswordVariable}})
        setText(ssh, key, node.ssh.*field, base.ssh.*field);
    if (node.ssh.port != base.ssh.port && node.ssh.port != 0)
        ssh["port"] = node.ssh.port;
    if (node.ssh.sudo != base.ssh.sudo)
        ssh["sudo"] = node.ssh.sudo;
    if (ssh.size() > 0)
        map["ssh"] = ssh;
    setText(map, "access", node.access, base.access);
    setText(map, "container", node.container);
    if (node.sudo != base.sudo && node.access == "local")
        map["sudo"] = node.sudo;
    setText(map, "start", node.startCommand, base.startCommand);
    setText(map, "stop", node.stopCommand, base.stopCommand);
}

} // namespace

QByteArray profileYaml(const Profile& profile) {
    YAML::Node root;
    root["version"] = Profile::formatVersion;
    setText(root, "name", profile.name);
    if (profile.lab)
        root["network"] = "lab";
    for (const Endpoint& endpoint : profile.bootstrap)
        root["bootstrap"].push_back(endpoint.text().toStdString());
    if (profile.readOnly)
        root["read_only"] = true;
    setText(root, "probe_topic", profile.probeTopic);
    setMap(root, "client", profile.client);
    if (profile.javaApplication)
        root["application"] = "java";
    setMap(root, "secrets", profile.secrets);
    setHost(root, profile.defaults, {});
    if (!profile.hasSsh)
        root["ssh"] = "none";
    for (const NodeProfile& node : profile.nodes) {
        YAML::Node entry;
        entry["id"] = node.id;
        setText(entry, "zone", node.zone);
        if (!node.controller.isEmpty())
            setText(entry, "controller", (node.plainController ? "PLAINTEXT://" : "") + node.controller.text());
        setText(entry, "instance", node.instance);
        setHost(entry, node, profile.defaults);
        root["nodes"].push_back(entry);
    }
    return QByteArray::fromStdString(YAML::Dump(root)) + '\n';
}

Result<Profile> saveDiscovered(const Profile& found, const QString& path) {
    Profile profile = found;
    if (QFileInfo::exists(path)) {
        const auto earlier = loadProfile(path);
        if (!earlier || !earlier->defaults.throughEngine())
            return badInput(fill(Text::tr("%1 already exists, and is not a profile of containers."), path),
                            Text::tr("Choose another name, or delete it first."));
        profile = *earlier;
        profile.bootstrap = found.bootstrap;
        profile.defaults.access = found.defaults.access;
        profile.nodes = found.nodes;
        for (NodeProfile& node : profile.nodes)
            node.zone = earlier->node(node.id).zone;
        if (profileYaml(profile) == profileYaml(*earlier))
            return profile;
        BD_TRY(text, readFile(path));
        BD_CHECK(writeFile(path + '~', text));
    }
    BD_CHECK(makeDirectory(QFileInfo(path).path()));
    BD_CHECK(writeFile(path, profileYaml(profile)));
    return profile;
}

Result<> keepInKeychain(Profile& profile, const Settings& secrets, const std::stop_token& stop) {
    for (const auto& [key, secret] : secrets.asKeyValueRange()) {
        // Not by the profile's name: two files may share one, and one cluster would get the other's password.
        QString& source = profile.secrets[key];
        if (!source.startsWith("keychain:"))
            source = "keychain:" + QUuid::createUuid().toString(QUuid::Id128).left(12);
        BD_CHECK(writeKeychain(source.section(':', 1), profile.name + ", " + key, secret, stop));
    }
    return {};
}

} // namespace bd
