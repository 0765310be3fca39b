#include "core/net/certificate.h"

#include "core/base/owned.h"
#include "core/base/text.h"

#include <QTimeZone>

#include <arpa/inet.h>
#include <openssl/x509v3.h>

namespace bd {
namespace {

QDateTime timeOf(const ASN1_TIME* time) {
    tm parts{};
    ASN1_TIME_to_tm(time, &parts);
    return QDateTime::fromSecsSinceEpoch(timegm(&parts), QTimeZone::UTC);
}

QStringList hostsOf(const X509* certificate) {
    const Owned<GENERAL_NAMES, GENERAL_NAMES_free> names(
        static_cast<GENERAL_NAMES*>(X509_get_ext_d2i(certificate, NID_subject_alt_name, nullptr, nullptr)));
    QStringList hosts;
    for (int i = 0; i < sk_GENERAL_NAME_num(names.get()); ++i) {
        int type = 0;
        const auto* value =
            static_cast<const ASN1_STRING*>(GENERAL_NAME_get0_value(sk_GENERAL_NAME_value(names.get(), i), &type));
        if (type != GEN_DNS && type != GEN_IPADD)
            continue;
        const QByteArray bytes(reinterpret_cast<const char*>(ASN1_STRING_get0_data(value)), ASN1_STRING_length(value));
        std::array<char, INET6_ADDRSTRLEN> address{};
        if (type == GEN_DNS)
            hosts << QString::fromLatin1(bytes);
        else if (bytes.size() == 4 || bytes.size() == 16)
            hosts << inet_ntop(bytes.size() == 4 ? AF_INET : AF_INET6, bytes.constData(), address.data(),
                               address.size());
    }
    return hosts;
}

} // namespace

Certificate Certificate::of(const X509* certificate, bool ours) {
    const Owned<BIO, BIO_vfree> subject(BIO_new(BIO_s_mem()));
    X509_NAME_print_ex(subject.get(), X509_get_subject_name(certificate), 0, XN_FLAG_RFC2253 & ~ASN1_STRFLGS_ESC_MSB);
    QByteArray text(qsizetype(BIO_ctrl_pending(subject.get())), 0);
    BIO_read(subject.get(), text.data(), int(text.size()));
    return {QString::fromUtf8(text), hostsOf(certificate), timeOf(X509_get0_notBefore(certificate)),
            timeOf(X509_get0_notAfter(certificate)), ours};
}

QString Certificate::whyNotValid() const {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (now > until)
        return fill(ours ? Text::tr("our own certificate, \"%1\", expired on %2")
                         : Text::tr("the certificate \"%1\" expired on %2"),
                    subject, certificateTime(until));
    if (now < from)
        return fill(ours ? Text::tr("our own certificate, \"%1\", is not valid before %2")
                         : Text::tr("the certificate \"%1\" is not valid before %2"),
                    subject, certificateTime(from));
    return {};
}

QString certificateTime(const QDateTime& time) {
    return time.toUTC().toString("yyyy-MM-dd HH:mm 'UTC'");
}

} // namespace bd
