#pragma once

#include "core/hosts/node_access.h"

namespace bd {

/// For brokers that are processes on the operator's own machine.
class LocalAccess : public NodeAccess {
public:
    Result<QString> addressOf(const Profile& profile, const NodeRoles& node) const override;
    Host hostAt(const NodeProfile& node, const QString& address) const override;
    std::unique_ptr<RemoteShell> shell(const Host& host, const Sockets& sockets, Rights rights) override;
};

} // namespace bd
