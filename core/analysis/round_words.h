#pragma once

#include <QString>

namespace bd {

struct RoundWords {
    QString title;  ///< "Leader crash"
    QString action; ///< A sentence.
};

/// For a round that this release does not know, its name.
RoundWords roundWords(const QString& round);

} // namespace bd
