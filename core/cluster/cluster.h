#pragma once

#include "core/access/client_access.h"
#include "core/net/socket_factory.h"

#include <QStringList>

namespace bd {

/// A profile together with the network on which its addresses hold, and the way in.
struct Cluster {
    Profile profile;
    Sockets sockets;
    ClientAccess access;
};

/// Loads "lab", the name of a saved profile, or the path of a profile.
Result<Profile> findProfile(const QString& reference);
/// As `unlockAccess`, it may ask the operator.
Result<Cluster> openCluster(const Profile& profile, Prompter& prompter, const std::stop_token& stop = {},
                            const Settings& secrets = {});

QStringList savedProfiles();
QString savedProfilePath(const QString& name);

/// The refusal for a request that an authorizer turned down. `what` completes "Kafka did not ...".
Failure lacksAcl(const QString& what, const QString& right);

} // namespace bd
