#include "ssh/host_certificate.h"

#include "core/base/process.h"
#include "ssh/known_hosts.h"

#include <QDataStream>
#include <QDateTime>
#include <QIODevice>
#include <QRandomGenerator>
#include <QtEndian>

// RFC 4253 for the packets, RFC 8731 for the key exchange, and OpenSSH's PROTOCOL.certkeys. A QDataStream writes and
// reads a QByteArray exactly as SSH does a string.

namespace bd {
namespace {

enum Message : quint8 { KexInit = 20, EcdhInit = 30, EcdhReply = 31 };
constexpr auto certificateSuffix = "-cert-v01@openssh.com";
constexpr quint32 hostCertificate = 2;
constexpr qsizetype maxBytes = 1 << 16;

QByteArray packet(const QByteArray& payload) {
    const auto padding = quint8(4 + (8 - (payload.size() + 9) % 8) % 8);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << char(padding) + payload + QByteArray(padding, 0);
    return bytes;
}

QByteArray opening() {
    QByteArrayList hostKeys;
    for (const QByteArray type : {"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521",
                                  "rsa-sha2-512", "rsa-sha2-256"})
        hostKeys << type + certificateSuffix;
    const QByteArray ciphers =
        "chacha20-poly1305@openssh.com,aes256-gcm@openssh.com,aes128-gcm@openssh.com,aes256-ctr,aes128-ctr";
    const QByteArray macs = "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com,hmac-sha2-256,hmac-sha2-512";

    QByteArray offer;
    QDataStream out(&offer, QIODevice::WriteOnly);
    out << quint8(KexInit) << quint64(0) << quint64(0); // the cookie
    for (const QByteArray& list : QByteArrayList{"curve25519-sha256,curve25519-sha256@libssh.org", hostKeys.join(','),
                                                 ciphers, ciphers, macs, macs, "none", "none", "", ""})
        out << list;
    out << quint8(0) << quint32(0);

    QByteArray point(32, 0); // any 32 bytes are a public key on this curve
    for (char& byte : point)
        byte = char(QRandomGenerator::global()->generate());
    QByteArray exchange;
    QDataStream next(&exchange, QIODevice::WriteOnly);
    next << quint8(EcdhInit) << point;
    return "SSH-2.0-brokerdrill\r\n" + packet(offer) + packet(exchange);
}

/// The host key in what the server has sent so far, once it is there.
std::optional<QByteArray> findHostKey(const QByteArray& received) {
    const qsizetype greeting = received.indexOf("SSH-");
    const qsizetype lineEnd = greeting < 0 ? -1 : received.indexOf('\n', greeting);
    QDataStream packets(lineEnd < 0 ? QByteArray() : received.mid(lineEnd + 1));
    for (QByteArray body; (packets >> body).status() == QDataStream::Ok;) {
        if (body.size() > 2 && quint8(body[1]) == EcdhReply) {
            QByteArray key;
            QDataStream reply(body.mid(2));
            reply >> key;
            return key;
        }
    }
    return std::nullopt;
}

std::optional<HostCertificate> examine(const QByteArray& blob, const QString& name) {
    // ssh-keygen loads a certificate only if its signature is good.
    const auto listing = runProgram({"ssh-keygen", "-L", "-f", "-"}, 8s, keyType(blob) + ' ' + blob.toBase64() + '\n');
    if (!listing || listing->status != 0 || !listing->out.contains("Signing CA"))
        return std::nullopt;

    QDataStream in(blob);
    const auto text = [&] {
        QByteArray field;
        in >> field;
        return field;
    };
    HostCertificate certificate;
    QDataStream key(&certificate.key, QIODevice::WriteOnly);
    const QByteArray type = text().replace(certificateSuffix, "");
    text(); // nonce
    key << type << text();
    if (type != "ssh-ed25519")
        key << text();
    quint64 serial = 0;
    quint32 purpose = 0;
    in >> serial >> purpose;
    text(); // key id
    QDataStream principals(text());
    quint64 validFrom = 0;
    quint64 validUntil = 0;
    in >> validFrom >> validUntil;
    const QByteArray criticalOptions = text();
    text(); // extensions
    text(); // reserved
    certificate.signer = text();

    bool named = false;
    for (QByteArray principal; (principals >> principal).status() == QDataStream::Ok;)
        named = named || name.compare(QString::fromUtf8(principal), Qt::CaseInsensitive) == 0;
    const auto now = quint64(QDateTime::currentSecsSinceEpoch());
    if (in.status() != QDataStream::Ok || purpose != hostCertificate || !named || now < validFrom ||
        now >= validUntil || !criticalOptions.isEmpty())
        return std::nullopt;
    return certificate;
}

} // namespace

std::optional<HostCertificate> fetchHostCertificate(SshLink& link, const QString& name, const Deadline& deadline) {
    QByteArray unsent = opening();
    QByteArray received;
    QByteArray buffer(4096, 0);
    do {
        if (const ssize_t sent = unsent.isEmpty() ? 0 : link.write(unsent.constData(), unsent.size()); sent > 0)
            unsent.remove(0, sent);
        ssize_t got = 0;
        while (received.size() < maxBytes && (got = link.read(buffer.data(), buffer.size())) > 0)
            received += buffer.first(got);
        if (const auto key = findHostKey(received))
            return examine(*key, name);
        if (got != -EAGAIN)
            break; // a server with no certificate hangs up
    } while (link.idle(deadline));
    return std::nullopt;
}

} // namespace bd
