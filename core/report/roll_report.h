#pragma once

#include "core/analysis/run_model.h"
#include "core/model/table.h"

#include <QJsonArray>

namespace bd {

/// One for each roll that has begun, with a row for each node.
QList<Table> rollTables(const RunModel& model);
QJsonArray rollsJson(const RunModel& model);

} // namespace bd
