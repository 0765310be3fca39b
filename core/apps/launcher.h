#pragma once

#include "core/apps/child_process.h"
#include "core/config/cluster.h"
#include "core/model/workload.h"

#include <stop_token>

namespace bd {

/// Whether the user's programs run on this machine's own network. They do, but on a lab that is not published.
bool appsRunOutside(const Profile& profile);

/// Makes ready a command of a workload that has been fitted to the cluster: an application's, or a sink's. It fills in
/// what only the cluster or the environment can tell. It may block.
Result<Launch> launchOfApp(const Cluster& cluster, const Workload& workload, const QStringList& command,
                           const Settings& env, const std::stop_token& stop = {});

/// The same for a probe's `client`, which on the lab is always inside.
Result<Launch> launchOfClient(const Cluster& cluster, const Workload& workload, const QStringList& client);

} // namespace bd
