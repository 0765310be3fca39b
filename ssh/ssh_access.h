#pragma once

#include "core/hosts/node_access.h"
#include "ssh/ssh_clients.h"

namespace bd {

/// Shells over SSH, which become root through sudo where they must. Make one before any other thread uses SSH, and
/// keep it for as long as its shells.
class SshAccess : public NodeAccess {
public:
    enum class Client { AsNeeded, OpenSsh };

    explicit SshAccess(Prompter& prompter, Client client = Client::AsNeeded);

    /// The host that the node advertises, unless the profile names another.
    Result<QString> addressOf(const Profile& profile, const NodeRoles& node) const override;
    Host hostAt(const NodeProfile& node, const QString& address) const override;
    std::unique_ptr<RemoteShell> shell(const Host& host, const Sockets& sockets, Rights rights) override;

private:
    SshClients m_clients;
};

} // namespace bd
