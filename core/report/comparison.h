#pragma once

#include "core/analysis/advice.h"
#include "core/report/report_content.h"

#include <QJsonObject>

namespace bd {

// Several runs side by side.

Verdict worstVerdict(const Runs& runs);
/// A row for each run, with its verdict and headline figures.
Table runsTable(const Runs& runs);
/// For each drill that was run more than once, the median and the worst of each headline figure.
Table repeatsTable(const Runs& runs);
/// By what they did, whatever their titles.
bool areOfOneDrill(const RunModel& a, const RunModel& b);
/// With one run, that run's own document.
QJsonObject runsJson(const Runs& runs);

/// The time of its first fault, or 0.
Duration alignmentOf(const RunModel& run);
/// Empty if the faults of both hit the same nodes.
QString differingNodesText(const RunModel& a, const RunModel& b);
Table comparedFigures(const RunModel& a, const RunModel& b);
/// Those that were watched or had an outage, in either run.
Table comparedTopicsAndGroups(const RunModel& a, const RunModel& b);
Table differingSettings(const RunModel& a, const RunModel& b);
QJsonObject comparisonJson(const RunModel& a, const RunModel& b);

} // namespace bd
