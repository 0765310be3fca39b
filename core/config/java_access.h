#pragma once

#include "core/config/client_access.h"

namespace bd {

/// The way into the cluster under a Java client's names, with its secrets. Keys and certificates are given as text.
Result<Settings> javaAccessSettings(const ClientAccess& access);

} // namespace bd
