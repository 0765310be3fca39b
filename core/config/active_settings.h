#pragma once

#include "core/config/settings_file.h"

#include <QStringList>

#include <functional>

namespace bd {

/// Which of a file's alternatives is meant: a profile of Spring or Quarkus, or a cluster of MirrorMaker.
struct ImportChoice {
    QString name;
    /// Asked where the file leaves that open, and none is named. It may give nothing.
    std::function<QString(const QStringList& names)> ask;

    /// The name, which is one of these, or a refusal that lists them.
    Result<QString> among(const QStringList& names, const QString& path);
};

/// The properties that an application would go by, the weightiest last.
struct ActiveSettings {
    QList<Property> properties;
    QStringList notes;

    /// Applies Spring's and Quarkus's profiles, with the files that they have beside `path`.
    static Result<ActiveSettings> of(const SettingsFile& file, const QString& path, ImportChoice& choice);

    /// The last value of a key, in any of its relaxed spellings.
    std::optional<QString> value(const QString& key) const;
    /// Fills in "${NAME}" and "${NAME:default}" from the environment and the other properties, and leaves those that it
    /// cannot.
    Result<QString> expanded(const Property& property);
};

} // namespace bd
