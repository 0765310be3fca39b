#pragma once

#include "core/cluster/profile.h"
#include "core/net/socket_factory.h"

namespace bd {

/// A profile together with the network on which its addresses hold.
struct Cluster {
    Profile profile;
    Sockets sockets;
};

/// Opens "lab", the name of a saved profile, or the path of a profile.
Result<Cluster> openCluster(const QString& reference);

} // namespace bd
