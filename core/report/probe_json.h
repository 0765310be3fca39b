#pragma once

#include "core/analysis/run_model.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bd {

/// Of a producer, an HTTP probe or a pipeline.
QJsonObject producerJson(const RunModel& model, qsizetype index);
QJsonArray watchesJson(const RunModel& model);
QJsonArray outagesJson(const RunModel& model);

} // namespace bd
