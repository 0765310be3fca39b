#pragma once

#include "core/config/active_settings.h"

namespace bd {

struct ClientLine : Property {
    QString
        name; ///< As a Kafka client would be given it, in lower case. Empty if it is not for the client that we take.
};

/// An application's settings, without the prefixes and spellings of Spring, Quarkus, Connect and MirrorMaker.
struct ClientLines {
    QList<ClientLine> lines; ///< Of several with one name, the last counts.
    QStringList notes;
    bool plain = true; ///< The file is as a Kafka client itself would read it.

    static Result<ClientLines> of(const SettingsFile& file, const QString& path, ImportChoice& choice);
};

} // namespace bd
