#pragma once

#include "core/analysis/run_model.h"
#include "core/model/table.h"

namespace bd {

/// A fault's commands for a person. Where one calls a function of resources/host, this gives the program that the
/// function runs, or a comment that says what it does.
QStringList readableCommands(const QStringList& commands);

/// What was run, and what the recovery took, for the next person to follow.
Table runbookTable(const RunModel& model);

} // namespace bd
