#pragma once

#include "core/model/profile.h"
#include "core/model/table.h"
#include "core/report/report_content.h"

// A role snapshot as tables, for the window's tabs and for `roles`.

namespace bd {

/// "up", "not answering", "fenced"...
Cell nodeStatus(const NodeRoles& node);

Table nodesTable(const RoleSnapshot& roles);
Table partitionsTable(const QList<TopicRoles>& topics);
Table groupsTable(const RoleSnapshot& roles);

/// For each role on the map, who holds it and the command that tells the same. With a node, only its roles.
Table roleCommandsTable(const Profile& profile, const RoleSnapshot& roles, const QString& topic, int node = noNode);

} // namespace bd
