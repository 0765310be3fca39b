#pragma once

#include "core/analysis/checks.h"
#include "core/report/wording.h"

namespace bd {

struct Cell {
    QString text;
    Tone tone = Tone::Plain;

    Cell(QString text = {}, Tone tone = Tone::Plain) : text(std::move(text)), tone(tone) {}
    bool operator==(const Cell&) const = default;
};

/// A table of plain text, for the window, the terminal and the PDF to lay out as suits them.
struct Table {
    QString title;
    QString note;
    QStringList header;
    QList<QList<Cell>> rows;
    bool code = false; ///< The last column holds commands.

    bool operator==(const Table&) const = default;
};

/// A headline number.
struct Figure {
    QString value;
    QString label;
    Tone tone = Tone::Plain;
};

Tone toneOf(Verdict verdict);
/// Why the verdict is what it is, in a sentence or two.
QString verdictSummary(const QList<Check>& checks);
/// The cluster, the wall-clock start and the length.
QString runByline(const RunModel& model);
QList<Figure> headlineFigures(const RunModel& model);

/// Without the drill's expectations that were met, for where those have a table of their own.
QList<Check> ownChecks(QList<Check> checks);
Table checksTable(const QList<Check>& checks);
Table clusterTable(const RunModel& model);
Table faultsTable(const RunModel& model);
Table electionsTable(const RunModel& model);
Table gapsTable(const RunModel& model);
Table ledgerTable(const RunModel& model);
Table impactTable(const RunModel& model);
Table commandsTable(const RunModel& model);
Table storyTable(const RunModel& model);

} // namespace bd
