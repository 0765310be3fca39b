#pragma once

#include "core/analysis/run_model.h"

#include <QJsonArray>

namespace bd {

QJsonArray appsJson(const RunModel& model);
QJsonArray roundsJson(const RunModel& model);
QJsonArray mishapsJson(const RunModel& model, qsizetype producer);
QJsonArray rebalancesJson(const RunModel& model, int consumer);

} // namespace bd
