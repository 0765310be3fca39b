#pragma once

#include <QDateTime>
#include <QStringList>

#include <openssl/types.h>

namespace bd {

/// What is told of a certificate.
struct Certificate {
    QString subject;
    QStringList hosts; ///< The names and addresses that it is made out to.
    QDateTime from;
    QDateTime until;
    bool ours = false; ///< The client shows it.

    static Certificate of(const X509* certificate, bool ours = false);
    /// A phrase that says whose it is, and when it ended or will begin. Empty if it is valid now.
    QString whyNotValid() const;
};

/// "2027-01-31 12:00 UTC"
QString certificateTime(const QDateTime& time);

} // namespace bd
