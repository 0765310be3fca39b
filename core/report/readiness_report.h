#pragma once

#include "core/analysis/readiness.h"
#include "core/report/report_content.h"

#include <QJsonObject>

namespace bd {

Cell severityCell(Finding::Severity severity);
/// "1 error, 2 warnings", or that nothing was found.
Cell readinessSummary(const QList<Finding>& findings, bool complete);
Table findingsTable(const QList<Finding>& findings);
Table whatIfTable(const RoleSnapshot& roles, const QList<Loss>& losses);

QJsonObject findingJson(const Finding& finding);
QJsonObject readinessJson(const Survey& survey, const QList<Finding>& findings, const QList<Loss>& losses);

} // namespace bd
