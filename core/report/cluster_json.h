#pragma once

#include "core/analysis/run_model.h"

#include <QJsonObject>

namespace bd {

/// The fields of a run's JSON that are about the whole cluster: "topics", "groups", "not_seen" and "displaced_leaders".
QJsonObject clusterJson(const RunModel& model);

} // namespace bd
