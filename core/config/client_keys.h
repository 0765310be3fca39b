#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"

namespace bd {

// What is known of single client settings, under librdkafka's names.

inline constexpr auto trustStorePassword = "ssl.truststore.password";
inline constexpr auto iamMechanism = "AWS_MSK_IAM";

/// It is ours and not librdkafka's, which cannot do that by itself.
bool isOwnSetting(const QString& key);
bool isSecret(const QString& key);
/// The same settings, with the values of those that hold secrets replaced.
Settings maskSecrets(Settings settings);
/// It says how to reach and log in to the cluster, so it holds for every client that we make.
bool isAboutAccess(const QString& key);
/// It names a file.
bool isPath(const QString& key);
/// It would have librdkafka load or run a program of the file's choosing.
bool runsCode(const QString& key);
/// Whether librdkafka takes it. The cause continues a sentence that names the place.
Result<> checkLibrarySetting(const QString& key, const QString& value);
/// The same, for a profile, which may have our own settings too.
Result<> checkProfileSetting(const QString& key, const QString& value);

} // namespace bd
