#pragma once

#include "core/model/kafka_commands.h"

namespace bd {

/// Puts the profile's security into a Java client's words. Secrets are left to environment variables, or to the file
/// that the profile takes them from.
ToolLogin toolLoginOf(const Profile& profile);

} // namespace bd
