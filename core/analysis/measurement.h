#pragma once

#include "core/analysis/run_model.h"

namespace bd {

// The figures that a drill can name as NAME.FIELD, where NAME is a probe's or a step's.

struct Measurement {
    qint64 value = 0; ///< A count, or microseconds.
    bool lowerBound = false;
};

/// A producer also has "errors.CODE".
QStringList producerFields();
QStringList consumerFields();

/// The cause of an error says why there is no such figure.
Result<Measurement> measure(const RunModel& model, const QString& name, const QString& field);
/// For a producer that has fallen behind: the figure whoever is to blame, where `measure` would hold it back.
std::optional<Measurement> measureAsFelt(const RunModel& model, const QString& name, const QString& field);
/// "17", "9.2 s", or "none" for a stall that there was not.
QString formatFigure(const QString& field, qint64 value);
/// What it counts, in words.
QString fieldLabel(const QString& field);

} // namespace bd
