#pragma once

#include "core/lab/lab_spec.h"

namespace bd {

/// Writes everything that a lab starts from into an empty folder: scripts, fresh SSH keys, accounts, the nodes'
/// settings and the profile.
Result<> writeLabFiles(const LabSpec& spec, const QString& folder, const QString& searchPath);

/// Fills the folder with scripts that start Kafka's own tools, under their usual names.
Result<> writeLabTools(const QString& folder, const QString& java, const QStringList& jars);

} // namespace bd
