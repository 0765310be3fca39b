#pragma once

#include "core/model/profile.h"

namespace bd {

/// The YAML that `loadProfile` reads back as this profile.
QByteArray profileYaml(const Profile& profile);

/// Moves secrets into the system keychain, and has the profile look for them there.
Result<> keepInKeychain(Profile& profile, const Settings& secrets, const std::stop_token& stop = {});

} // namespace bd
