#pragma once

#include "core/config/active_settings.h"
#include "core/model/profile.h"

#include <QStringList>

namespace bd {

/// What an application's or a tool's file says of its Kafka client, under a profile's names.
struct ClientImport {
    QString path;
    QList<Endpoint> bootstrap;
    Settings client;
    Settings secrets;
    Settings variables; ///< For secrets that the file itself leaves to an environment variable: its name.
    QStringList ignored;
    QStringList notes; ///< Sentences on what the user might not expect.
    bool java = false; ///< Nothing in it is librdkafka's alone.

    QString choice;    ///< As in ImportChoice, if one was made.
    bool plain = true; ///< The file is as a Kafka client itself would read it.

    /// It holds no secret, but says that they are in the imported file.
    Profile profile(const QString& name) const;
};

/// Opens no connection. Relative paths in the file count from its folder.
Result<ClientImport> importClientFile(const QString& path, const ImportChoice& choice = {});
Result<ClientImport> importClientText(const QString& text, const QString& path, const ImportChoice& choice = {});
/// For the secrets of a file that a profile names as "PATH" or "PATH#CHOICE". It passes over what an import would not
/// understand, since the profile says how to connect.
Result<ClientImport> rereadClientFile(const QString& place);

} // namespace bd
