#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/net/endpoint.h"

#include <QList>
#include <QStringList>

#include <stop_token>

namespace bd {

/// The name of the brokers' listener that a published lab has for clients outside it.
inline constexpr auto publishedListener = "LAB_PUBLISHED";

/// How to log in to one host. Empty fields fall to the user's SSH configuration.
struct SshLogin {
    QString host;
    int port = 0;
    QString user;
    QString key;
    QString knownHosts;
    QString config;   ///< An ssh_config file to use instead of the user's.
    QString jump;     ///< Jump hosts, as for ssh -J.
    bool sudo = true; ///< Whether a user who is not root gains rights through sudo.
    // Secrets are never in a profile: these name the environment variables that hold them.
    QString passwordVariable;
    QString passphraseVariable;
    QString sudoPasswordVariable;
};

struct NodeProfile {
    int id = 0;
    QString zone;
    Endpoint controller;
    bool plainController = false; ///< That listener takes neither TLS nor SASL, whatever clients need.
    QString access = "ssh";       ///< The name of the way in which its host is reached.
    SshLogin ssh;
    QString container;    ///< Its name, where the access is a container engine.
    bool sudo = false;    ///< Where the access is "local": whether commands go through sudo.
    QString startCommand; ///< Starts the broker, in place of the way that the host is found to use.
    QString stopCommand;  ///< Stops it cleanly, in place of SIGTERM.
    QString instance;     ///< Its EC2 instance id.

    bool overSsh() const { return access == "ssh" || access == "openssh"; }
    bool throughEngine() const { return access == "docker" || access == "podman"; }
};

/// All that is needed to observe a cluster and to reach its hosts.
struct Profile {
    static constexpr int formatVersion = 1;

    QString name;
    bool lab = false; ///< Its addresses exist only on the lab's network.
    QList<Endpoint> bootstrap;
    bool readOnly = false;
    bool hasSsh = true;
    QString probeTopic; ///< An existing topic for runs to use, where they may not make their own.
    Settings client;    ///< Under librdkafka's names: how to get in, and the application's own timeouts.
    Settings secrets;   ///< By setting, where its value is kept: "keychain:ENTRY", "env:NAME", "file:PATH" or "prompt".
    NodeProfile defaults; ///< What holds for a node that is not listed.
    QList<NodeProfile> nodes;
    bool javaApplication = false; ///< The timeouts in `client` are those of a Java client.

    NodeProfile node(int id) const;
    /// The bootstrap addresses, as text.
    QStringList brokers() const;
    Result<> requireWritable() const;
    bool reachesHosts() const { return hasSsh || !defaults.overSsh(); }
};

} // namespace bd
