#pragma once

#include "core/model/profile.h"

namespace bd {

/// The YAML that `loadProfile` reads back as this profile.
QByteArray profileYaml(const Profile& profile);

/// Writes a profile of containers. One that is there already gets the brokers and nodes and keeps the rest, with a copy
/// of it as "PATH~". Any other file is refused.
Result<Profile> saveDiscovered(const Profile& found, const QString& path);

/// Moves secrets into the system keychain, and has the profile look for them there.
Result<> keepInKeychain(Profile& profile, const Settings& secrets, const std::stop_token& stop = {});

} // namespace bd
