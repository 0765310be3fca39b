#pragma once

#include "core/faults/fault_kind.h"

// The network that a broker is on, which is not its host's if it is in a container.

namespace bd {

/// What every fault on the node's traffic starts from. It refuses a node whose ports are not its alone.
Result<Recipe> beginNetworkRecipe(const FaultContext& context);

/// The host's facts, with the firewalls, devices and qdiscs of that network. Through an engine these are not known from
/// the inspection, since finding them out takes a helper container.
Result<HostFacts> factsOfNetwork(const FaultContext& context);

Failure lacksFirewall(const HostFacts& host);

QStringList inBrokerNetwork(const FaultContext& context, const QStringList& command);
/// A command for a network that ends with it, on the broker's kernel.
QStringList inEmptyNetwork(const FaultContext& context, const QStringList& command);

} // namespace bd
