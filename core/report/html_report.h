#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// One file that replays the run in a browser, with the verdict first and the report's tables below.
QByteArray htmlReport(const RunModel& run);

/// Pages by their file names: "index.html", and one for each lesson, which asks its question first.
QMap<QString, QByteArray> htmlCourse(const QList<std::pair<QString, RunModel>>& lessons);

} // namespace bd
