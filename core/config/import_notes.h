#pragma once

#include "core/base/settings.h"
#include "core/net/endpoint.h"

#include <QStringList>

namespace bd {

/// Sentences on what a user might not expect of a profile with these settings.
QStringList importNotes(const Settings& client, const QList<Endpoint>& brokers);

} // namespace bd
