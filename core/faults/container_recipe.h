#pragma once

#include "core/faults/process_recipe.h"

// The steps of faults that go through a container engine. The functions that they call are in
// resources/host/containers.sh.

namespace bd {

/// An engine does not restart a container that it was told to signal, whatever the restart policy.
QString endContainerCommand(const HostFacts::Container& container, KillSignal ending);
/// `grace` is the least number of seconds for which it stays down, and `port` the one on which it must listen again.
Recipe endAndRestartContainer(const HostFacts::Container& container, KillSignal ending, bool held, int grace,
                              const QString& port);
Recipe pauseContainer(const HostFacts::Container& container);

// Kafka's images have neither iptables nor the right to use it. So a helper container of the broker's own image joins
// its network with NET_ADMIN, and runs the programs of the engine's host, whose files it sees.

/// A recipe that starts the helper first, and removes it last.
Recipe recipeWithHelper(const FaultContext& context);
QStringList inHelper(const FaultContext& context, const QStringList& command);
/// The same in a helper that ends with the command. `network` is as for "docker run --network".
QStringList inPassingHelper(const HostFacts::Container& container, const QString& network, const QStringList& command);

} // namespace bd
