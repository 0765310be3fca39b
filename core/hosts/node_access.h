#pragma once

#include "core/hosts/shell.h"
#include "core/model/profile.h"
#include "core/model/role_snapshot.h"
#include "core/net/socket_factory.h"

#include <map>

namespace bd {

/// Where a node's commands run.
struct Host {
    NodeProfile node;
    QString address;    ///< Enough to find it again when the cluster no longer lists the node.
    QString login;      ///< The same for all nodes that one shell can serve.
    int accessPort = 0; ///< The TCP port on it that the shell uses, if any. No fault may close it.
};

enum class Rights { Root, OfTheLogin };

/// One way to reach nodes. To add one, implement this and name it in app/shells.cpp. It is used from any thread.
class NodeAccess {
public:
    virtual ~NodeAccess() = default;

    /// It is a refusal if the profile says that nodes cannot be reached this way.
    virtual Result<QString> addressOf(const Profile& profile, const NodeRoles& node) const = 0;
    virtual Host hostAt(const NodeProfile& node, const QString& address) const = 0;
    /// It connects when it is first used.
    virtual std::unique_ptr<RemoteShell> shell(const Host& host, const Sockets& sockets, Rights rights) = 0;
};

/// Gives a shell on any node, through the access that the node's profile names. Once that is added, it may be used from
/// any thread.
class ShellFactory {
public:
    using MakeShell = std::function<std::unique_ptr<RemoteShell>()>;

    /// `onConsole` makes shells on the operator's own machine.
    explicit ShellFactory(MakeShell onConsole = localShell) : m_onConsole(std::move(onConsole)) {}
    void add(const QString& name, std::unique_ptr<NodeAccess> access) { m_access[name] = std::move(access); }

    Result<Host> hostOf(const Profile& profile, const NodeRoles& node) const;
    /// For an address that was noted earlier.
    Result<Host> hostAt(const NodeProfile& node, const QString& address) const;

    std::unique_ptr<RemoteShell> shell(const Host& host, const Sockets& sockets, Rights rights = Rights::Root) const;
    std::unique_ptr<RemoteShell> consoleShell() const { return m_onConsole(); }

private:
    Result<NodeAccess*> accessTo(const NodeProfile& node) const;

    MakeShell m_onConsole;
    std::map<QString, std::unique_ptr<NodeAccess>> m_access;
};

} // namespace bd
