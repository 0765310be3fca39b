#pragma once

#include "core/hosts/shell.h"
#include "core/model/profile.h"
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
        QString name;
        bool removedOnExit = false;
        int mainPid = 0; ///< On the engine's host.
        QString image;   ///< Only where the engine is the way in.
    };

    QString host;
    bool onConsole = false; ///< The commands run on the operator's machine.
    bool throughEngine =
        false;          ///< They reach the broker only through its container's engine, and its pid is the one inside.
    Settings variables; ///< That the commands need.
    int pid = 0;
    QString started; ///< In clock ticks since boot; with the pid, it names the process for good.
    bool paused = false;
    int uid = 0;
    QString cgroup;
    QList<int> listeners;
    QList<Endpoint> talksTo; ///< The connections that it has opened.
    QMap<QString, QString> settings;

    std::optional<Container> container;
    QString unit; ///< Its systemd unit.
    bool unitRestarts = false;
    QString supervisord;       ///< Its "group:program" there.
    QStringList supervisorctl; ///< The words that reach that supervisord, if any do.
    QString parent;            ///< The name of its parent process, unless that is process 1.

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

    QMap<int, QStringList> nodeAddresses; ///< Of containers, whose advertised names need not be their own.

    /// Whether the broker is a process on the operator's machine, where its peers and clients are too.
    bool local() const { return onConsole && !throughEngine; }
    Result<> needs(const QStringList& programs) const;
    /// The entries of a setting that is a list.
    QStringList entries(const QString& setting) const;
    /// Takes in lines that resources/host/inspect.sh has printed.
    void read(const QString& lines);
};

/// A line of shell, for a person on that host, that prints the broker's process id. Empty if no host was inspected.
QString findProcessCommand(const HostFacts& facts);

/// Finds the one process that is this node of this cluster. None, or several, is a refusal.
Result<HostFacts> inspectHost(RemoteShell& shell, int node, const RoleSnapshot& roles, const Profile& profile,
                              const std::stop_token& stop);
Result<HostFacts> parseInspection(const QString& output, const QString& host, int node, const QString& clusterId);

} // namespace bd
