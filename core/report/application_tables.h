#pragma once

#include "core/report/report_content.h"

// What a run has found out about the user's application. Each table has no rows if there is nothing to tell.

namespace bd {

/// Over all pipelines: delivered, lost, duplicated and the longest stall. None if there is no pipeline.
QList<Headline> pipelineHeadline(const RunModel& model);
/// A sentence or two for each pipeline.
QList<Cell> costsToPipelines(const RunModel& model);
QStringList changesToApplication(const RunModel& model);

/// A row for each round.
Table trialTable(const RunModel& model);
Table pipelinesTable(const RunModel& model);
/// Lost, duplicated and waiting records by fault, with some of their ids.
Table mishapsTable(const RunModel& model);
Table appsTable(const RunModel& model);
Table appOutputTable(const RunModel& model);
Table rebalancesTable(const RunModel& model);

} // namespace bd
