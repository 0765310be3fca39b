#pragma once

#include "core/base/settings.h"

#include <QStringList>

namespace bd {

struct FindingText {
    QString message;
    QString evidence;
    QString remedy;

    bool operator==(const FindingText&) const = default;
};

/// A weak point of a cluster. `findingText` puts it into words.
struct Finding {
    enum class Severity { Error, Warning, Info };

    QString id; ///< Users' scripts rely on these.
    Severity severity = Severity::Warning;
    QList<Settings> cases;  ///< The values that show it: one set for each topic or node, or one for the cluster.
    int moreCases = 0;      ///< Beyond those that are listed.
    QStringList repairable; ///< Topics that more replicas would fix.
    FindingText recorded;   ///< A run file of version 2 has the words, and no values.

    bool operator==(const Finding&) const = default;
};

} // namespace bd
