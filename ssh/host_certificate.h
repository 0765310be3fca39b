#pragma once

#include "ssh/ssh_link.h"

#include <optional>

namespace bd {

struct HostCertificate {
    QByteArray key;
    QByteArray signer;
};

/// The host's certificate, if it has one that is well signed, current, and made out to `name`.
///
/// libssh2 cannot take a certificate as a host key. So we begin a key exchange of our own, only far enough for the
/// server to show its certificate, and hang up. That proves nothing about the server, and need not: the certificate
/// speaks for itself, and the real session then proves that the server holds the key that it names.
std::optional<HostCertificate> fetchHostCertificate(SshLink& link, const QString& name, const Deadline& deadline);

} // namespace bd
