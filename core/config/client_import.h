#pragma once

#include "core/model/profile.h"

#include <QStringList>

namespace bd {

/// What a Java client.properties or a kcat file says, under librdkafka's names.
struct ClientImport {
    QString path;
    QList<Endpoint> bootstrap;
    Settings client;
    Settings secrets;
    Settings variables; ///< For secrets that the file itself leaves to an environment variable: its name.
    QStringList ignored;
    QStringList notes; ///< Sentences on what the user might not expect.
    bool java = false; ///< Nothing in it is librdkafka's alone.

    /// It holds no secret, but says that they are in the imported file.
    Profile profile(const QString& name) const;
};

/// Opens no connection. Relative paths in the file count from its folder.
Result<ClientImport> importClientFile(const QString& path);
Result<ClientImport> importClientText(const QString& text, const QString& path);

} // namespace bd
