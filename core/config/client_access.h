#pragma once

#include "core/base/prompter.h"
#include "core/login/credentials.h"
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
    QString mechanism;                        ///< As the profile has it; empty without SASL.
    std::shared_ptr<Credentials> credentials; ///< For a login by token or by ticket.
    Settings login;     ///< The profile's settings for that, with their secrets, for a client that logs in by itself.
    QByteArray trusted; ///< The CAs that the profile names, as PEM.
    std::shared_ptr<FileDescriptor> trustFile; ///< A file in memory, which `library` may name.

    /// Whether our own client can log in this way. If not, all that we learn comes through librdkafka.
    bool ownClientLogsIn() const { return mechanism.isEmpty() || byPassword() || credentials; }
    bool byPassword() const { return mechanism == "PLAIN" || mechanism.startsWith("SCRAM-SHA-"); }
    bool byToken() const { return credentials && mechanism != "GSSAPI"; }
    /// The names and values that go along with a token, in turn.
    QStringList tokenExtensions() const;
    /// Waits until there is a first token or ticket, if the login needs one, or says why there is none.
    Result<> awaitCredentials(const std::stop_token& stop) const;
};

/// Fetches each secret that is needed from where the profile says, unless it is among those `given`, and opens the key
/// stores. It may ask the operator and run keytool, so it is not for the GUI thread. With `sockets`, a broker is asked
/// which of several keys it takes.
Result<ClientAccess> unlockAccess(const Profile& profile, Prompter& prompter, const std::stop_token& stop = {},
                                  const Settings& given = {}, const Sockets& sockets = {});

} // namespace bd
