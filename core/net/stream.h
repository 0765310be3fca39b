#pragma once

#include "core/base/owned.h"
#include "core/net/certificate.h"
#include "core/net/tcp.h"

#include <openssl/types.h>

namespace bd {

/// A TCP connection, in the clear or under TLS. As with TCP's, the causes of its errors are short phrases. Those that
/// the user can fix carry a remedy, and those that trying again will not fix are of the kind Refused.
class Stream {
public:
    /// With `tls`, shakes hands, and with `checkName` the certificate must name the endpoint's host.
    static Result<Stream> open(const SocketFactory& sockets, const Endpoint& endpoint, SSL_CTX* tls, bool checkName,
                               const Deadline& deadline);

    Result<> send(QByteArrayView bytes, const Deadline& deadline);
    Result<QByteArray> receive(qsizetype count, const Deadline& deadline);
    /// Those that the connection rests on: the other side's up to the trusted CA, and then our own.
    QList<Certificate> certificates() const;

private:
    /// Calls an OpenSSL function until it no longer waits for the socket, and returns its result.
    template <class Call>
    Result<int> drive(Call call, const Deadline& deadline);
    Failure explain() const;

    QString m_host;
    FileDescriptor m_socket;
    std::shared_ptr<SSL> m_tls;
};

} // namespace bd
