#pragma once

#include "core/drill/drill.h"

namespace bd {

/// One of the user's topics or groups that the operator has picked for the next runs, with its stop rules.
struct Watched {
    QString name;
    bool group = false;
    Duration stopAtIdle{}; ///< Zero for no such rule.
    qint64 stopAtLag = 0;

    bool operator==(const Watched&) const = default;
};

/// Each is a client of its own.
inline constexpr int mostWatched = 12;

/// The drill with these watches and stop rules besides its own.
Drill watching(Drill drill, const QList<Watched>& list);

} // namespace bd
