#pragma once

#include "core/analysis/checks.h"
#include "core/model/figure.h"
#include "core/report/wording.h"

namespace bd {

/// A headline number.
struct Headline {
    QString value;
    QString label;
    Tone tone = Tone::Plain;
    QString id;                   ///< As in JSON.
    std::optional<qint64> number; ///< A count, or milliseconds.
    Figure figure = Figure::exact(0);
    QString subject; ///< Who bore it, if that is not a probe.
};

Tone toneOf(Verdict verdict);
/// Why the verdict is what it is, in a sentence or two.
QString verdictSummary(const QList<Check>& checks);
/// The cluster, the wall-clock start and the length.
QString runByline(const RunModel& model);
/// The election gap, the write gap, acknowledged, lost and duplicated; then those of the application, where there are
/// any.
QList<Headline> headlineFigures(const RunModel& model);

/// The longest outage of any of the user's topics and groups, if there was one.
std::optional<Headline> worstOutageFigure(const RunModel& model);
/// That one first, and then the others.
QList<Headline> reportFigures(const RunModel& model);

/// Without the drill's expectations that were met, for where those have a table of their own.
QList<Check> ownChecks(QList<Check> checks);
Table checksTable(const QList<Check>& checks);
Table clusterTable(const RunModel& model);
/// For each fault, the nodes whose roles it changed.
Table faultRolesTable(const RunModel& model);
Table faultsTable(const RunModel& model);
Table electionsTable(const RunModel& model);
Table gapsTable(const RunModel& model);
Table ledgerTable(const RunModel& model);
Table impactTable(const RunModel& model);

Table storyTable(const RunModel& model);

} // namespace bd
