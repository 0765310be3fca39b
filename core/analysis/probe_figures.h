#pragma once

#include "core/analysis/figure_definition.h"
#include "core/model/events.h"

namespace bd {

struct ProbeTraffic;

/// Of any probe that sends.
const QList<FigureDefinition>& sendFigures();
/// What a transactional producer has besides.
const QList<FigureDefinition>& transactionFigures();
/// Of any probe that reads.
const QList<FigureDefinition>& readFigures();
const QList<FigureDefinition>& topicWatchFigures();
const QList<FigureDefinition>& groupWatchFigures();

/// The widest gap between two successes on any of the probe's partitions.
Figure measureGap(const RunModel& model, const ProbeTraffic& probe);

/// Why acknowledged records could not be looked for, as a sentence.
QString obstacleText(ReadObstacle obstacle, qint64 records);

} // namespace bd
