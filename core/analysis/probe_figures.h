#pragma once

#include "core/analysis/figure_definition.h"
#include "core/model/events.h"

namespace bd {

/// Of any probe that sends.
const QList<FigureDefinition>& sendFigures();
/// Of any probe that reads.
const QList<FigureDefinition>& readFigures();
const QList<FigureDefinition>& topicWatchFigures();
const QList<FigureDefinition>& groupWatchFigures();

/// Why acknowledged records could not be looked for, as a sentence.
QString obstacleText(ReadObstacle obstacle, qint64 records);

} // namespace bd
