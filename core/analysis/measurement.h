#pragma once

#include "core/analysis/figure_definition.h"
#include "core/analysis/run_model.h"

namespace bd {

/// Those of the probe or step with that name; none if there is no such.
QList<FigureDefinition> figuresOf(const Workload& workload, const Script& script, const QString& name);

/// What NAME.FIELD measures, as a phrase.
Translatable figureLabel(const RunModel& model, const QString& name, const QString& field);

Figure measure(const RunModel& model, const QString& name, const QString& field);
Figure measureProducer(const RunModel& model, qsizetype producer, const QString& field);
Figure measureConsumer(const RunModel& model, qsizetype consumer, const QString& field);
Figure measureWatch(const RunModel& model, qsizetype watch, const QString& field);
Figure measureStep(const RunModel& model, qsizetype step, const QString& field);

} // namespace bd
