#pragma once

#include "core/analysis/checks.h"
#include "core/model/table.h"

// A drill file names its figures NAME.FIELD. A reader gets these phrases instead.

namespace bd {

/// "Smallest ISR in step 4, with brokers 2 and 3 stopped", or for a probe its figure's label and its name.
QString figurePhrase(const RunModel& model, const QString& name, const QString& field);

/// For a table's row: "Step 2: Kill broker 1 (leader of partition 0)", or a probe's name.
QString ownerTitle(const RunModel& model, const QString& name);

/// "more than 20 s", or "more than 0.3 s (step 2)" where it is compared with another figure.
QString expectedText(const RunModel& model, const Expectation& expectation, const Check& check);

/// As `runChecks`, whose titles of expectations are for scripts.
QList<Check> checksInWords(const RunModel& model);

/// The step's title, or else what it does. For a fault, it adds the nodes that it was injected into by then.
QString stepText(const RunModel& model, qsizetype step, Duration at);

/// The drill's steps by number, and when each began.
Table stepsTable(const RunModel& model);

} // namespace bd
