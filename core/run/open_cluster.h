#pragma once

#include "core/config/cluster.h"

namespace bd {

/// Loads "lab", the name of a saved profile, or the path of a profile.
Result<Profile> findProfile(const QString& reference);
/// As `unlockAccess`, it may ask the operator.
Result<Cluster> openCluster(const Profile& profile, Prompter& prompter, const std::stop_token& stop = {},
                            const Settings& secrets = {});

} // namespace bd
