#pragma once

#include "core/analysis/advice.h"
#include "core/model/table.h"
#include "core/report/client_advice.h"
#include "core/report/report_content.h"

namespace bd {

// What a run means for the people who run the application: the first page of a report, and the tables behind it.

/// A sentence or two each.
QStringList whatWasDone(const RunModel& model);
QList<Cell> whatItCost(const RunModel& model);
QStringList whatToChange(const Runs& runs);

Table phasesTable(const RunModel& model);
Table outagesTable(const RunModel& model);
Table watchesTable(const RunModel& model);
Table notesTable(const RunModel& model);
Table laterNotesTable(const RunModel& model);

} // namespace bd
