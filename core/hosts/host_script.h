#pragma once

#include "core/hosts/shell.h"

namespace bd {

/// The named files of resources/host, one after another.
QString hostLibrary(const QStringList& names);

/// Runs a script that must succeed, and returns what it printed.
Result<QString> runOnHost(RemoteShell& shell, const QString& script, const std::stop_token& stop,
                          Duration timeout = 10s);

} // namespace bd
