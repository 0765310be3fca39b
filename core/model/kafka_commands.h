#pragma once

#include "core/model/profile.h"

namespace bd {

/// How Kafka's own tools get into a cluster. It holds no secret.
struct ToolLogin {
    QString file;          ///< A Java client's settings; empty if the cluster has no security.
    QStringList commands;  ///< They write that file, if it is not there already.
    QStringList variables; ///< The environment variables that those commands read.

    bool operator==(const ToolLogin&) const = default;
};

/// A call of one of Kafka's own tools against the cluster, as one line of shell.
QString kafkaCommand(const Profile& profile, const QString& tool, const QStringList& arguments);
/// The same with these addresses, and with that file of settings unless it is empty.
QString kafkaCommand(const QString& bootstrap, const QString& settingsFile, const QString& tool,
                     const QStringList& arguments);

/// The one that carries out the plan in that file.
QString reassignCommand(const Profile& profile, const QString& file);

/// Prints the id of the process that listens on that port.
QString findListenerCommand(int port);

} // namespace bd
