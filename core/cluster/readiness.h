#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/cluster/impact.h"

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

/// A weak point.
struct Finding {
    enum class Severity { Error, Warning, Info };

    QString id; ///< Users' scripts rely on these.
    Severity severity = Severity::Warning;
    QString message;
    QString evidence;
    QString remedy;
    QStringList repairable; ///< Topics that more replicas would mend.

    bool operator==(const Finding&) const = default;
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
