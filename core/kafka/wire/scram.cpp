#include "core/kafka/wire/scram.h"

#include "core/base/text.h"

#include <QMessageAuthenticationCode>

#include <openssl/evp.h>

namespace bd {
namespace {

QByteArray scramField(const QByteArray& message, const char* start) {
    for (const QByteArray& field : message.split(',')) {
        if (field.startsWith(start))
            return field.mid(2);
    }
    return {};
}

Failure impostor() {
    return refused(Text::tr("it does not keep to SCRAM, or does not know the password itself"),
                   Text::tr("Check that this address is the broker that you mean."));
}

} // namespace

Scram::Scram(const QString& mechanism, const QString& user, const QString& password, const QByteArray& nonce)
    : m_hash(mechanism.endsWith("512") ? QCryptographicHash::Sha512 : QCryptographicHash::Sha256),
      m_password(password.toUtf8()),
      m_nonce(nonce),
      m_greeting("n=" + user.toUtf8().replace('=', "=3D").replace(',', "=2C") + ",r=" + nonce) {}

Result<QByteArray> Scram::proof(const QByteArray& challenge) {
    const QByteArray nonce = scramField(challenge, "r=");
    const QByteArray salt = QByteArray::fromBase64(scramField(challenge, "s="));
    const int rounds = scramField(challenge, "i=").toInt();
    // Kafka's own bounds. Fewer rounds would make the password cheap to guess, and more could stall this thread.
    if (!nonce.startsWith(m_nonce) || rounds < 4096 || rounds > 16'384)
        return impostor();

    QByteArray salted(QCryptographicHash::hashLength(m_hash), 0);
    PKCS5_PBKDF2_HMAC(m_password.constData(), int(m_password.size()), reinterpret_cast<const uchar*>(salt.constData()),
                      int(salt.size()), rounds, m_hash == QCryptographicHash::Sha512 ? EVP_sha512() : EVP_sha256(),
                      int(salted.size()), reinterpret_cast<uchar*>(salted.data()));
    const auto sign = [this](const QByteArray& key, const QByteArray& message) {
        return QMessageAuthenticationCode::hash(message, key, m_hash);
    };
    const QByteArray reply = "c=biws,r=" + nonce;
    const QByteArray transcript = m_greeting + ',' + challenge + ',' + reply;
    QByteArray proof = sign(salted, "Client Key");
    const QByteArray mask = sign(QCryptographicHash::hash(proof, m_hash), transcript);
    for (qsizetype i = 0; i < proof.size(); ++i)
        proof[i] = char(proof[i] ^ mask[i]);
    m_signature = sign(sign(salted, "Server Key"), transcript);
    return reply + ",p=" + proof.toBase64();
}

Result<> Scram::verify(const QByteArray& signature) const {
    if (m_signature.isEmpty() || QByteArray::fromBase64(scramField(signature, "v=")) != m_signature)
        return impostor();
    return {};
}

} // namespace bd
