#pragma once

#include "core/cluster/cluster.h"
#include "core/cluster/role_snapshot.h"
#include "core/faults/remote_shell.h"

namespace bd {

/// How far a node's host lets us in.
struct HostCheck {
    int node = 0;
    Result<> login;
    std::optional<Result<>> rights; ///< To break and to mend its Kafka process. Not tried without a login.
};

/// Logs in to every node's host, side by side, and changes nothing there.
QList<HostCheck> checkHosts(const Cluster& cluster, const RoleSnapshot& roles, ShellFactory& shells,
                            const std::stop_token& stop);

} // namespace bd
