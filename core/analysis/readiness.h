#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/model/finding.h"
#include "core/model/impact.h"

namespace bd {

/// What can be learnt of a cluster without changing it.
struct Survey {
    RoleSnapshot roles;
    QMap<QString, Settings> topicSettings;
    Settings brokerSettings;
    QList<PartitionRef> moving;
    QList<Error> unknowns; ///< What could not be learnt, and why.

    MinIsr minIsr() const;
};

/// The gravest first.
QList<Finding> assessReadiness(const Survey& survey);

/// What the loss of one node, or of a whole zone, would do.
struct Loss {
    QString zone; ///< Empty for a single node.
    QList<int> nodes;
    Impact impact;
    QStringList stoppedGroups; ///< They get no new coordinator that can store offsets.
};

/// Every node, then every zone.
QList<Loss> whatIf(const Survey& survey);

} // namespace bd
