#pragma once

#include "core/config/properties.h"

namespace bd {

/// A file of properties or of YAML, with each value under its whole, dotted key.
struct SettingsFile {
    QList<QList<Property>> documents;
    bool yaml = false;
    bool kcat = false;

    /// Refuses any other format, by its name.
    static Result<SettingsFile> parse(const QString& text, const QString& path);
    static Result<SettingsFile> read(const QString& path);
};

/// The cause continues a sentence that names the property's place.
Failure wrongProperty(const Property& property, const QString& cause, const QString& remedy);
/// A key with only its letters and digits, in lower case, as frameworks compare them.
QString squashed(const QString& key);

} // namespace bd
