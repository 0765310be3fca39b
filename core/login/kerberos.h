#pragma once

#include "core/login/credentials.h"

namespace bd {

/// Where a ticket comes from: a keytab, or else a cache that the user fills with kinit.
struct KerberosLogin {
    QString keytab;
    QString principal; ///< By default the keytab's first.
    QString cache; ///< With a keytab, a cache in memory that is ours alone. Without, the default one if this is empty.

    Result<Credential> fetchTicket() const;
};

/// Has the whole process, and the programs that it starts, go by this krb5.conf; with none, by the one that it started
/// with.
void useKerberosSettings(const QString& path);
/// Has the calling thread's logins take their ticket from that cache.
void useTicketCache(const QString& cache);

/// Sends a token of SASL, and gives the answer.
using SaslExchange = std::function<Result<QByteArray>(const QByteArray&)>;
/// Logs in by SASL's GSSAPI to a service, such as "kafka", on that host. The cause of an error is a phrase.
Result<> logInByKerberos(const Credential& ticket, const QString& service, const QString& host,
                         const SaslExchange& exchange);

} // namespace bd
