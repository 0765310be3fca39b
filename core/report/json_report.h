#pragma once

#include "core/analysis/advice.h"
#include "core/analysis/run_model.h"

#include <QJsonArray>
#include <QJsonObject>

// The JSON that users' scripts read. Fields may be added, but never renamed or dropped.

namespace bd {

QJsonObject runJson(const RunModel& model);
/// Null if there is none.
QJsonValue adviceJson(const Advice& advice);
QJsonObject annotationsJson(const Annotations& annotations);
QJsonArray errorsJson(const QList<Error>& errors);

} // namespace bd
