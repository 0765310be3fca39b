#pragma once

#include "core/model/profile.h"
#include "core/net/endpoint.h"

namespace bd {

Result<Profile> loadProfile(const QString& path);

/// Addresses with commas or spaces between them.
Result<QList<Endpoint>> parseBootstrap(const QString& text);

QStringList savedProfiles();
QString savedProfilePath(const QString& name);

} // namespace bd
