#include "core/net/stream.h"

#include "core/base/text.h"

#include <arpa/inet.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <poll.h>

namespace bd {

template <class Call>
Result<int> Stream::drive(Call call, const Deadline& deadline) {
    for (;;) {
        ERR_clear_error();
        const int result = call();
        if (result > 0)
            return result;
        const int wanted = SSL_get_error(m_tls.get(), result);
        if (wanted != SSL_ERROR_WANT_READ && wanted != SSL_ERROR_WANT_WRITE)
            return explain();
        BD_CHECK(awaitSocket(m_socket.get(), wanted == SSL_ERROR_WANT_READ ? POLLIN : POLLOUT, deadline));
    }
}

Result<Stream> Stream::open(const SocketFactory& sockets, const Endpoint& endpoint, SSL_CTX* tls, bool checkName,
                            const Deadline& deadline) {
    BD_TRY(socket, connectTcp(sockets, endpoint, deadline));
    Stream stream;
    stream.m_host = endpoint.host;
    stream.m_socket = std::move(socket);
    if (!tls)
        return stream;

    stream.m_tls.reset(SSL_new(tls), SSL_free);
    SSL* session = stream.m_tls.get();
    SSL_set_fd(session, stream.m_socket.get());
    QByteArray host = endpoint.host.toUtf8();
    // Proxies route by the server name, which may not be an address.
    if (in_addr address{}; !host.contains(':') && inet_pton(AF_INET, host.constData(), &address) != 1)
        SSL_ctrl(session, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());
    if (checkName && SSL_set1_host(session, host.constData()) != 1)
        return stream.explain();
    BD_CHECK(stream.drive([&] { return SSL_connect(session); }, deadline));
    return stream;
}

Result<> Stream::send(QByteArrayView bytes, const Deadline& deadline) {
    if (!m_tls)
        return sendAll(m_socket.get(), bytes, deadline);
    const auto sent = drive([&] { return SSL_write(m_tls.get(), bytes.data(), int(bytes.size())); }, deadline);
    // Under TLS 1.3 a refusal of our certificate comes after the handshake, and lies unread behind a failed write.
    if (!sent)
        BD_CHECK(receive(1, deadline));
    BD_CHECK(sent);
    return {};
}

Result<QByteArray> Stream::receive(qsizetype count, const Deadline& deadline) {
    if (!m_tls)
        return receiveExactly(m_socket.get(), count, deadline);
    QByteArray bytes(count, Qt::Uninitialized);
    for (qsizetype have = 0; have < count;) {
        BD_TRY(got, drive([&] { return SSL_read(m_tls.get(), bytes.data() + have, int(count - have)); }, deadline));
        have += got;
    }
    return bytes;
}

QList<Certificate> Stream::certificates() const {
    if (!m_tls)
        return {};
    QList<Certificate> all;
    const auto add = [&](const STACK_OF(X509) * chain, bool ours) {
        for (int i = 0; i < sk_X509_num(chain); ++i)
            all << Certificate::of(sk_X509_value(chain, i), ours);
    };
    add(SSL_get0_verified_chain(m_tls.get()), false);
    if (const X509* own = SSL_get_certificate(m_tls.get())) {
        all << Certificate::of(own, true);
        STACK_OF(X509)* signers = nullptr;
        SSL_get0_chain_certs(m_tls.get(), static_cast<void*>(&signers));
        add(signers, true);
    }
    return all;
}

Failure Stream::explain() const {
    const int reason = ERR_GET_REASON(ERR_peek_error());
    const QString words = QString::fromUtf8(ERR_reason_error_string(ERR_peek_error()));
    const long verdict = SSL_get_verify_result(m_tls.get());
    const QList<Certificate> all = certificates();
    const auto outOfDate = [&](bool ours) -> Result<> {
        for (const Certificate& each : all) {
            if (each.ours == ours && !each.whyNotValid().isEmpty())
                return refused(each.whyNotValid(), Text::tr("Renew the certificate, or correct this machine's clock."));
        }
        return {};
    };
    if (reason == SSL_R_CERTIFICATE_VERIFY_FAILED) {
        const QString detail = QString::fromUtf8(X509_verify_cert_error_string(verdict));
        if (verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH)
            return refused(fill(Text::tr("its certificate is not made out to the host name %1, but to %2"), m_host,
                                all.value(0).hosts.isEmpty() ? all.value(0).subject : abridged(all.value(0).hosts)),
                           Text::tr("Connect by a name that is in the certificate, or add this one to it. Setting "
                                    "ssl.endpoint.identification.algorithm to none turns the check off."));
        if (const auto dated = outOfDate(false);
            !dated && (verdict == X509_V_ERR_CERT_HAS_EXPIRED || verdict == X509_V_ERR_CERT_NOT_YET_VALID))
            return Failure(dated.error());
        return refused(fill(Text::tr("its certificate is not signed by a trusted CA: %1"), detail),
                       Text::tr("Name the cluster's CA certificate or trust store in ssl.ca.location."));
    }
    // Under TLS 1.2 this is also the answer to a missing client certificate, and then it comes after the broker's own.
    const bool late = reason == SSL_R_SSLV3_ALERT_HANDSHAKE_FAILURE && SSL_get0_peer_certificate(m_tls.get());
    switch (late ? SSL_R_TLSV13_ALERT_CERTIFICATE_REQUIRED : reason) {
    case SSL_R_TLSV13_ALERT_CERTIFICATE_REQUIRED:
    case SSL_R_SSLV3_ALERT_BAD_CERTIFICATE:
    case SSL_R_SSLV3_ALERT_CERTIFICATE_UNKNOWN:
    case SSL_R_SSLV3_ALERT_CERTIFICATE_EXPIRED:
    case SSL_R_TLSV1_ALERT_UNKNOWN_CA:
        if (const auto dated = outOfDate(true); !dated)
            return Failure(dated.error());
        return refused(fill(Text::tr("it wants a client certificate that it trusts: %1"), words),
                       Text::tr("Name yours in ssl.keystore.location, or in ssl.certificate.location and "
                                "ssl.key.location."));
    case SSL_R_SSLV3_ALERT_HANDSHAKE_FAILURE:
    case SSL_R_TLSV1_ALERT_PROTOCOL_VERSION:
    case SSL_R_UNSUPPORTED_PROTOCOL:
    case SSL_R_DH_KEY_TOO_SMALL:
        return refused(fill(Text::tr("it offers only outdated TLS versions or ciphers: %1"), words),
                       Text::tr("Enable TLS 1.2 or 1.3 with AES-GCM on the listener."));
    default:
        break;
    }
    // A broker takes a greeting in TLS for an oversized request, and hangs up without a word.
    if (BIO_number_read(SSL_get_rbio(m_tls.get())) == 0 || reason == SSL_R_WRONG_VERSION_NUMBER)
        return unavailable(
            Text::tr("it does not answer in TLS"),
            Text::tr("Either this is a plaintext listener, and you need the port of a TLS one, or it is a "
                     "proxy whose broker is down."));
    const bool closed = words.isEmpty() || reason == SSL_R_UNEXPECTED_EOF_WHILE_READING;
    return unavailable(closed ? Text::tr("the other side closed the connection") : words);
}

} // namespace bd
