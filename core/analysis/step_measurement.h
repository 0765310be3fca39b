#pragma once

#include "core/analysis/measurement.h"

namespace bd {

// A named step stands for a stretch of the run: a fault from its start until it is healed, any other step while it ran.

/// What can be asked of every named step, and of a fault besides.
QStringList stretchFields();
QStringList faultFields();

Figure measureStep(const RunModel& model, int step, const QString& field);
/// One of the figures that a step of that kind found by itself.
Figure foundFigure(const QString& kind, const Observed& found, const QString& field);

} // namespace bd
