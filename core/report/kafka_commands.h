#pragma once

#include "core/cluster/profile.h"
#include "core/report/report_content.h"

namespace bd {

/// A call of one of Kafka's own tools against the cluster, as one line of shell.
QString kafkaCommand(const Profile& profile, const QString& tool, const QStringList& arguments);

/// The one that carries out the plan in that file.
QString reassignCommand(const Profile& profile, const QString& file);

/// For each role on the map, who holds it and the command that tells the same. With a node, only its roles.
Table roleCommandsTable(const Profile& profile, const RoleSnapshot& roles, const QString& topic, int node = noNode);

} // namespace bd
