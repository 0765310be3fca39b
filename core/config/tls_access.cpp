#include "core/config/tls_access.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_identity.h"
#include "core/config/profile_secrets.h"

#include <QFileInfo>

#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <sys/mman.h>

namespace bd {
namespace {

/// The system's own bundle has the company's CAs; the one that comes with our OpenSSL does not.
QString systemBundle() {
    for (const QString& bundle : {qEnvironmentVariable("SSL_CERT_FILE"), QString("/etc/ssl/certs/ca-certificates.crt"),
                                  QString("/etc/pki/tls/certs/ca-bundle.crt"), QString("/etc/ssl/ca-bundle.pem")}) {
        if (QFileInfo(bundle).isFile())
            return bundle;
    }
    return {};
}

/// To Java, each certificate of a trust store ends a chain. OpenSSL goes on to a root, unless the certificate is marked
/// as trusted, and librdkafka keeps that mark only from a file.
void trustEach(ClientAccess& access) {
    access.trustFile = std::make_shared<FileDescriptor>(memfd_create("trusted", MFD_CLOEXEC));
    const Owned<BIO, BIO_vfree> file(BIO_new_fd(access.trustFile->get(), BIO_NOCLOSE));
    for (const auto& certificate : certificatesIn(access.trusted)) {
        X509_add1_trust_object(certificate.get(), OBJ_nid2obj(NID_server_auth));
        X509_STORE_add_cert(SSL_CTX_get_cert_store(access.tls.get()), certificate.get());
        PEM_write_bio_X509_AUX(file.get(), certificate.get());
    }
    access.library["ssl.ca.location"] = fill("/proc/self/fd/%1", access.trustFile->get());
}

Result<> addTrust(ClientAccess& access, ProfileSecrets& secrets) {
    SSL_CTX* tls = access.tls.get();
    const QString location = secrets.setting("ssl.ca.location");
    if (location.isEmpty() && secrets.setting("ssl.ca.pem").isEmpty()) {
        if (SSL_CTX_load_verify_file(tls, qUtf8Printable(systemBundle())) == 1)
            access.library["ssl.ca.location"] = systemBundle();
    } else if (QFileInfo(location).isDir()) {
        SSL_CTX_load_verify_dir(tls, qUtf8Printable(location));
        access.library["ssl.ca.location"] = location;
    } else {
        BD_TRY(trusted, trustedBy(secrets, "ssl.ca"));
        access.trusted = trusted;
        trustEach(access);
    }
    if (const QString list = secrets.setting("ssl.crl.location"); !list.isEmpty()) {
        if (SSL_CTX_load_verify_file(tls, qUtf8Printable(list)) != 1)
            return badInput(fill(Text::tr("%1 holds no revocation list."), list), Text::tr("Give it as PEM."));
        X509_STORE_set_flags(SSL_CTX_get_cert_store(tls), X509_V_FLAG_CRL_CHECK);
    }
    return {};
}

} // namespace

Result<QByteArray> trustedBy(ProfileSecrets& secrets, const QString& stem) {
    const QString location = secrets.setting(stem + ".location");
    if ((location + secrets.setting(stem + ".pem")).isEmpty())
        return readFile(systemBundle(), 16 << 20).value_or("");
    return secrets.open(stem, false).map(&KeyStore::certificates);
}

Result<> addTls(ClientAccess& access, ProfileSecrets& secrets, const Sockets& sockets) {
    access.tls.reset(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    const bool verify =
        !QStringList{"false", "f", "0"}.contains(secrets.setting("enable.ssl.certificate.verification").toLower());
    SSL_CTX_set_verify(access.tls.get(), verify ? SSL_VERIFY_PEER : SSL_VERIFY_NONE, nullptr);
    access.checkName = secrets.setting("ssl.endpoint.identification.algorithm").toLower() != "none";
    if (const QString suites = secrets.setting("ssl.cipher.suites"); !suites.isEmpty())
        SSL_CTX_set_cipher_list(access.tls.get(), qUtf8Printable(suites));
    // librdkafka has no such setting. But it takes the newest version on offer, and connects only after our own client
    // has.
    if (!secrets.setting("ssl.enabled.protocols").isEmpty())
        SSL_CTX_set_min_proto_version(access.tls.get(), TLS1_3_VERSION);
    BD_CHECK(addTrust(access, secrets));
    return addIdentity(access, secrets, sockets);
}

} // namespace bd
