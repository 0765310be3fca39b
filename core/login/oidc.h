#pragma once

#include "core/login/credentials.h"

namespace bd {

/// A client of a token server, with the grant "client_credentials".
struct OidcClient {
    QString url; ///< With "file:", a file in which another program keeps the token.
    QString id;
    QString secret;
    QString scope;
    QString audience;
    bool encodeLogin = false; ///< As RFC 6749 wants it, and Kafka's clients by default do not.
    QByteArray trusted;       ///< As PEM.

    Result<Credential> fetchToken(const std::stop_token& stop) const;
};

} // namespace bd
