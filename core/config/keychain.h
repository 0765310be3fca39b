#pragma once

#include "core/base/error.h"

#include <optional>
#include <stop_token>

namespace bd {

// The desktop's keychain (GNOME Keyring, KWallet, KeePassXC), through libsecret's secret-tool. It may ask to be
// unlocked, so these can block for as long as the user takes.

/// Nothing if the keychain has no such entry.
Result<std::optional<QString>> readKeychain(const QString& entry, const std::stop_token& stop);
/// `label` is what the keychain shows.
Result<> writeKeychain(const QString& entry, const QString& label, const QString& secret, const std::stop_token& stop);

} // namespace bd
