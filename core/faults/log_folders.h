#pragma once

#include "core/faults/fault_kind.h"

namespace bd {

struct LogFolder {
    QString path;
    int partitions = 0;
    QString fileSystem; ///< Its type, as "stat -f" names it.
    QString mountPoint;
    bool onRoot = false; ///< The host itself depends on that file system.
};

/// Those that are online, in the order of their paths. It refuses a node that has none that its host can see.
Result<QList<LogFolder>> findLogFolders(const FaultContext& context);

FaultOption folderOption();
/// The one that this option names, or else the first that holds a partition.
Result<LogFolder> chosenLogFolder(const FaultContext& context);

/// A recipe with no effect yet, whose undo, after `repair`, stops the broker if it still runs and starts it. Kafka
/// takes a log folder back in no other way.
Result<Recipe> repairAndRestart(const FaultContext& context, const QString& repair);

/// For the lab alone: a recipe that kills the broker, and then runs `command` with its log folders in place of "{}".
Result<Recipe> killAndDamage(const FaultContext& context, const QStringList& command);

} // namespace bd
