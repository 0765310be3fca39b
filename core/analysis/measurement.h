#pragma once

#include "core/analysis/run_model.h"
#include "core/model/figure.h"

namespace bd {

// The figures that a drill can name as NAME.FIELD, where NAME is a probe's or a step's.

/// A producer also has "errors.CODE".
QStringList producerFields();
QStringList consumerFields();

Figure measure(const RunModel& model, const QString& name, const QString& field);
Figure measureProducer(const RunModel& model, qsizetype producer, const QString& field);
Figure measureConsumer(const RunModel& model, qsizetype consumer, const QString& field);
Figure measureWatch(const RunModel& model, int watch, const QString& field);

/// Why acknowledged records could not be looked for, as a sentence.
QString obstacleText(ReadObstacle obstacle, qint64 records);

/// "17", "≥ 9.2 s", or `otherwise` for one that is unknown.
QString figureText(const QString& field, const Figure& figure, const QString& otherwise = "?");
/// "17", "9.2 s", or "none" for a stall that there was not.
QString formatFigure(const QString& field, qint64 value);
/// What it counts, in words.
QString fieldLabel(const QString& field);

} // namespace bd
