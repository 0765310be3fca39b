#pragma once

#include "core/hosts/shell.h"
#include "core/model/role_snapshot.h"

#include <QMap>

namespace bd {

/// What inspection found out about one Kafka process and its host.
struct HostFacts {
    struct Neighbour {
        bool broker = false;
        int uid = 0;
        QString cgroup;
    };
    struct Container {
        QString engine;
        QString id;
        bool removedOnExit = false;
    };

    QString host;
    int pid = 0;
    QString started; ///< In clock ticks since boot; with the pid, it names the process for good.
    bool paused = false;
    int uid = 0;
    QString cgroup;
    QList<int> listeners;
    QList<Endpoint> talksTo; ///< The connections that it has opened.
    QMap<QString, QString> settings;

    std::optional<Container> container;
    QString unit;        ///< Its systemd unit.
    QString supervisord; ///< Its "group:program" there.
    QString parent;      ///< The name of its parent process, unless that is process 1.

    QStringList obstacles; ///< What would keep us from signalling it or starting it again.
    QStringList missing;   ///< Programs that the host lacks.
    QStringList firewalls; ///< Those of iptables, ip6tables and nft that we may use.
    bool ownNetwork = false;
    bool ipv6 = false;
    QStringList devices;
    QMap<QString, QString> qdiscs; ///< By device, those that someone has set up.
    QList<Neighbour> neighbours; ///< Other Java programs on its network, and other users of the ports that it talks to.
    QList<int> neighbourListeners;
    QMultiMap<QString, QString> addresses; ///< By host name, as this host resolves it.

    Result<> needs(const QStringList& programs) const;
};

/// A line of shell, for a person on that host, that prints the broker's process id. Empty if no host was inspected.
QString findProcessCommand(const HostFacts& facts);

/// Finds the one process that is this node of this cluster. None, or several, is a refusal.
Result<HostFacts> inspectHost(RemoteShell& shell, int node, const RoleSnapshot& roles, const std::stop_token& stop);
Result<HostFacts> parseInspection(const QString& output, const QString& host, int node, const QString& clusterId);

} // namespace bd
