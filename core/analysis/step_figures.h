#pragma once

#include "core/analysis/figure_definition.h"
#include "core/base/time.h"

#include <QMap>

namespace bd {

/// The part of the run that a step stands for: a fault from its start until it is healed, any other step while it ran.
/// Nothing if the step was not carried out.
std::optional<Interval> stretchOf(const RunModel& model, qsizetype step);

/// What the probes and the roles did in that time.
const QList<FigureDefinition>& stretchFigures();
/// One of those, for any part of the run.
Figure measureDuring(const RunModel& model, const QString& field, Interval span);
/// Of a fault.
QList<FigureDefinition> electionFigures();

// For the figures that a step puts into its `Observed`.

const QMap<QString, qint64>& recordedFigures(const FigureQuery& query);
/// It is unknown if the step did not record it.
Figure measureRecorded(const FigureQuery& query);
/// It is 0 if the step did not record it: the step counts as it goes, and this never came up.
Figure measureCounted(const FigureQuery& query);

FigureDefinition recorded(const QString& name, const Translatable& label, Unit unit = Unit::Count);
FigureDefinition counted(const QString& name, const Translatable& label);
FigureDefinition zeroIfWell(FigureDefinition figure);
FigureDefinition firstOffsetFigure();

} // namespace bd
