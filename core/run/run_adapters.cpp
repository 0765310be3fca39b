#include "core/run/run_adapters.h"

#include "core/kafka/cluster_watch.h"
#include "core/probes/probe_kind.h"

namespace bd {

RunAdapters liveAdapters(const Cluster& cluster, ShellFactory& shells) {
    const auto view = std::make_shared<ClusterWatch>(cluster);
    return {cluster,
            systemScheduler(),
            shells,
            view,
            makeClusterAdmin(cluster, view),
            [](const QString& kind, const ProbeContext& context) { return findProbeKind(kind)->create(context); }};
}

} // namespace bd
