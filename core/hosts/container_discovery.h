#pragma once

#include "core/hosts/container_engine.h"
#include "core/hosts/host_facts.h"

namespace bd {

struct KafkaContainer {
    ContainerInfo container;
    int node = 0;
    QString clusterId;
    HostFacts facts;
};

struct DiscoveredCluster {
    QString name;
    QList<KafkaContainer> nodes;
    Result<Profile> profile; ///< Or why this machine cannot use it.
    QStringList notes;

    /// "kafka-1, kafka-2"
    QString containerNames() const;
};

/// "docker", or "podman" on a machine that has only that.
QString installedEngine();

/// The clusters among the engine's running containers. Finding none is an error.
Result<QList<DiscoveredCluster>> discoverClusters(const QString& program, const std::stop_token& stop = {});

/// Sorts containers into clusters, and finds the listeners that this machine can use.
QList<DiscoveredCluster> clustersOf(const QString& engine, QList<KafkaContainer> containers);

} // namespace bd
