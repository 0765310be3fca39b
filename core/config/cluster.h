#pragma once

#include "core/config/client_access.h"
#include "core/net/socket_factory.h"

#include <QStringList>

namespace bd {

/// A profile together with the network on which its addresses hold, and the way in.
struct Cluster {
    Profile profile;
    Sockets sockets;
    ClientAccess access;
};

} // namespace bd
