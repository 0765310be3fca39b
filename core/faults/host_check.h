#pragma once

#include "core/analysis/readiness.h"
#include "core/config/cluster.h"
#include "core/hosts/node_access.h"
#include "core/model/role_snapshot.h"

namespace bd {

/// How far a node's host lets us in.
struct HostCheck {
    int node = 0;
    Result<> login;
    std::optional<Result<>> rights; ///< To stop and restart its Kafka process. Not tried without a login.
};

/// Logs in to every node's host, side by side, and changes nothing there.
QList<HostCheck> checkHosts(const Cluster& cluster, const RoleSnapshot& roles, ShellFactory& shells,
                            const std::stop_token& stop);

/// Only logs in, and becomes root where the profile says so. Gives the hosts on which that fails.
QList<HostProblem> tryLogins(const Cluster& cluster, const RoleSnapshot& roles, ShellFactory& shells,
                             const std::stop_token& stop);

} // namespace bd
