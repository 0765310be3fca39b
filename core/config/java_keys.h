#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <optional>

namespace bd {

// How the settings of Java's client, its login modules and its plug-ins compare with a profile's.

/// A profile's name for the setting.
QString profileKeyFor(const QString& javaKey);
/// The same for an option of a login module; empty if it has none.
QString profileKeyForOption(const QString& option);

/// It decides how a producer fares in an outage.
bool isAboutPatience(const QString& key);
bool bearsOnSecurity(const QString& key);
/// The security setting that it is a slip for, if any.
QString securityKeyMeant(const QString& key);
/// It is known, and a connection without it is no weaker.
bool canDoWithout(const QString& key, const QString& value);
bool canDoWithoutOption(const QString& option);

/// OpenSSL's names for those of Java's cipher suites that are for TLS 1.2. Nothing if one is not known.
std::optional<QStringList> opensslCiphers(const QString& javaSuites);

} // namespace bd
