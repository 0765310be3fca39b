#pragma once

#include "core/model/script.h"
#include "core/model/table.h"

// A drill in words, before it has run.
namespace bd {

/// What the step does and, for a fault, for how long.
QString outlineStep(const StepText& step, const Script& script);
/// The harm that it allows, what it watches, what it expects and when it stops. Each has a title, and only rows.
QList<Table> outlineTerms(const Workload& workload, const Script& script, const QStringList& allowed);

} // namespace bd
