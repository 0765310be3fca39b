#pragma once

#include "core/base/scheduler.h"
#include "core/hosts/node_access.h"
#include "core/kafka/cluster_admin.h"
#include "core/probes/probe.h"

namespace bd {

/// All through which a run meets the world, but for its file and a recovery drill's streams.
struct RunAdapters {
    Cluster cluster;
    Scheduler& scheduler;
    ShellFactory& shells;
    std::shared_ptr<ClusterView> view;
    std::shared_ptr<ClusterAdmin> admin;
    std::function<Result<std::unique_ptr<Probe>>(const QString& kind, const ProbeContext&)> makeProbe;
};

/// For a real cluster, in real time. It starts to observe the cluster.
RunAdapters liveAdapters(const Cluster& cluster, ShellFactory& shells);

} // namespace bd
