#pragma once

#include "core/base/error.h"

#include <QList>

namespace bd {

struct Property {
    QString key;
    QString value;
    int line = 0;
    QString file; ///< For messages.
};

// The causes of these errors start with the line, and never quote it: it may hold a secret.

/// The syntax of java.util.Properties: "=", ":" or a space after the key, escapes, and lines continued by a backslash.
Result<QList<Property>> parseJavaProperties(const QString& text);
/// kcat's: "key=value", with a backslash standing for itself.
Result<QList<Property>> parseKcatConfig(const QString& text);

} // namespace bd
