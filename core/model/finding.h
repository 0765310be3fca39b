#pragma once

#include <QStringList>

namespace bd {

/// A weak point.
struct Finding {
    enum class Severity { Error, Warning, Info };

    QString id; ///< Users' scripts rely on these.
    Severity severity = Severity::Warning;
    QString message;
    QString evidence;
    QString remedy;
    QStringList repairable; ///< Topics that more replicas would fix.

    bool operator==(const Finding&) const = default;
};

} // namespace bd
