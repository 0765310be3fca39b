#pragma once

#include "core/hosts/node_access.h"
#include "ssh/keyring.h"

namespace bd {

/// Shells over libssh2, which become root through sudo where they must. Make one before any other thread uses SSH, and
/// keep it for as long as its shells.
class SshAccess : public NodeAccess {
public:
    explicit SshAccess(Prompter& prompter);

    /// The host that the node advertises, unless the profile names another.
    Result<QString> addressOf(const Profile& profile, const NodeRoles& node) const override;
    Host hostAt(const NodeProfile& node, const QString& address) const override;
    std::unique_ptr<RemoteShell> shell(const Host& host, const Sockets& sockets, Rights rights) override;

private:
    Keyring m_keyring;
};

} // namespace bd
