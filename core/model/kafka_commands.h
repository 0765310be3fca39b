#pragma once

#include "core/model/profile.h"

namespace bd {

/// A call of one of Kafka's own tools against the cluster, as one line of shell.
QString kafkaCommand(const Profile& profile, const QString& tool, const QStringList& arguments);

/// The one that carries out the plan in that file.
QString reassignCommand(const Profile& profile, const QString& file);

} // namespace bd
