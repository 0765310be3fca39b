#pragma once

#include "core/analysis/readiness.h"

namespace bd {

struct PlannedDrill {
    QString name; ///< For its file.
    QString title;
    QString reason;
    QString harm;      ///< What is predicted to move and to stop, in words.
    QStringList allow; ///< The harms that the guard would ask about.
    QByteArray yaml;
};

/// The five drills that would tell most about this cluster, the mildest first.
Result<QList<PlannedDrill>> planGameDay(const Survey& survey);

} // namespace bd
