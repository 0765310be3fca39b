#pragma once

#include "core/base/prompter.h"
#include "core/model/profile.h"

#include <memory>
#include <openssl/types.h>

namespace bd {

/// How this console gets into a cluster, with the secrets and keys at hand. It lives in memory only.
///
/// Key stores are opened once, here, and both librdkafka and our own client are given the result. So they cannot
/// disagree on whom to trust, and a store that librdkafka could not read works all the same.
struct ClientAccess {
    Settings library;             ///< For librdkafka.
    std::shared_ptr<SSL_CTX> tls; ///< For our own client; empty without TLS.
    bool checkName = true;
    QString mechanism; ///< Empty without SASL.

    /// Whether our own client can log in this way. If not, all that we learn comes through librdkafka.
    bool ownClientLogsIn() const {
        return mechanism.isEmpty() || mechanism == "PLAIN" || mechanism.startsWith("SCRAM-SHA-");
    }
};

/// Fetches each secret that is needed from where the profile says, unless it is among those `given`, and opens the key
/// stores. It may ask the operator and run keytool, so it is not for the GUI thread.
Result<ClientAccess> unlockAccess(const Profile& profile, Prompter& prompter, const std::stop_token& stop = {},
                                  const Settings& given = {});

} // namespace bd
