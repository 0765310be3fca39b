#pragma once

#include "core/report/report_content.h"

// A role snapshot as tables, for the window's tabs and for `roles`.

namespace bd {

/// "up", "not answering", "fenced"...
Cell nodeStatus(const NodeRoles& node);

Table nodesTable(const RoleSnapshot& roles);
Table partitionsTable(const QList<TopicRoles>& topics);
Table groupsTable(const RoleSnapshot& roles);

} // namespace bd
