#pragma once

#include "core/analysis/figure_definition.h"
#include "core/analysis/run_model.h"

namespace bd {

const QList<FigureDefinition>& pipelineFigures();
const QList<FigureDefinition>& appFigures();

/// The application's exits, but for the one at the run's end.
std::vector<std::pair<Duration, AppExited>> exitsOf(const RunModel& model, int app);
/// Of a pipeline or, in a trial, an HTTP probe.
bool wasStuck(const RunModel& model, qsizetype producer);
/// "exited with status 1", or "was ended by signal 9".
Translatable exitText(const AppExited& exit);
/// The last few lines of a program's output, on one line and in quotes. Empty if there are none.
QString lastLines(const QString& output);
/// What the pipeline had counted by that time.
PipelineCounted countedAt(const RunModel& model, int producer, Duration time);

} // namespace bd
