#pragma once

#include "core/config/client_access.h"

namespace bd {

class ProfileSecrets;

/// Gives both clients the profile's trusted CAs, and its key.
Result<> addTls(ClientAccess& access, ProfileSecrets& secrets, const Sockets& sockets);
/// The certificates that `stem`.location or `stem`.pem gives, or else the system's, as PEM.
Result<QByteArray> trustedBy(ProfileSecrets& secrets, const QString& stem);

} // namespace bd
