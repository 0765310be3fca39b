#pragma once

#include "core/faults/fault_kind.h"

// Which ports and addresses are Kafka's, on a host as it is. The live sockets decide; the broker's settings and the
// cluster's metadata only tell which of them is which.

namespace bd {

/// The ports on which the node serves Kafka's protocol.
QList<int> ownPorts(const FaultContext& context);
/// The one of them that our clients reach; on a dedicated controller, its controller port.
Result<int> clientPort(const FaultContext& context);
/// The one of them from which other brokers fetch, if its settings name that listener.
std::optional<int> replicationPort(const FaultContext& context);

/// The client port, if no other broker fetches from it.
std::optional<int> portOfClientsAlone(const FaultContext& context);
/// The refusal where there is none, and clients cannot be told from peers by their address either.
Failure clientsShareThePort(const FaultContext& context);

/// On a published lab, the one that clients outside it reach.
std::optional<int> publishedPort(const FaultContext& context);

/// The ports on which it reaches other brokers, controllers and ZooKeeper.
QList<int> peerPorts(const FaultContext& context);
/// The IP addresses of a node, as the fault's host sees them.
QStringList addressesOf(const FaultContext& context, int node);

/// The addresses of all other nodes, and of whatever else the node has connected to on their ports.
Result<QStringList> clusterAddresses(const FaultContext& context);

} // namespace bd
