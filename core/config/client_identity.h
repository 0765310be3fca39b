#pragma once

#include "core/base/owned.h"
#include "core/config/client_access.h"

#include <openssl/x509.h>

namespace bd {

class ProfileSecrets;

std::vector<Owned<X509, X509_free>> certificatesIn(const QByteArray& pem);

/// Gives both clients the profile's key and its certificates, if it has any. Of several keys it takes the one that
/// ssl.key.alias names, or else the one whose CA a broker accepts, or else it asks.
Result<> addIdentity(ClientAccess& access, ProfileSecrets& secrets, const Sockets& sockets);

} // namespace bd
