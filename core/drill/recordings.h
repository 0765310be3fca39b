#pragma once

#include "core/base/error.h"

#include <QStringList>

namespace bd {

/// The built-in drills of which a run, recorded on the lab, comes with the program.
QStringList recordedDrills();
/// The path of a copy in the user's cache: SQLite reads only real files.
Result<QString> recordingOf(const QString& drill);

} // namespace bd
