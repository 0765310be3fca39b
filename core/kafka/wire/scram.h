#pragma once

#include "core/base/error.h"

#include <QCryptographicHash>

namespace bd {

/// The client's side of one SCRAM login (RFC 5802). As in Kafka, the password is taken as UTF-8, and not normalised.
class Scram {
public:
    Scram(const QString& mechanism, const QString& user, const QString& password, const QByteArray& nonce);

    QByteArray greeting() const { return "n,," + m_greeting; }
    Result<QByteArray> proof(const QByteArray& challenge);
    /// Checks that the server knew the password too.
    Result<> verify(const QByteArray& signature) const;

private:
    QCryptographicHash::Algorithm m_hash;
    QByteArray m_password;
    QByteArray m_nonce;
    QByteArray m_greeting;
    QByteArray m_signature;
};

} // namespace bd
