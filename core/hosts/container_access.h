#pragma once

#include "core/hosts/node_access.h"

namespace bd {

/// For brokers in containers, through the operator's own "docker" or "podman" program and with its rights. The wardens
/// run on the operator's machine, and nothing runs on the engine's host but what the engine starts.
class ContainerAccess : public NodeAccess {
public:
    Result<QString> addressOf(const Profile& profile, const NodeRoles& node) const override;
    Host hostAt(const NodeProfile& node, const QString& address) const override;
    std::unique_ptr<RemoteShell> shell(const Host& host, const Sockets& sockets, Rights rights) override;
};

} // namespace bd
