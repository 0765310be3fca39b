#include "core/config/client_access.h"

#include "core/base/files.h"
#include "core/base/owned.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/client_keys.h"
#include "core/config/key_store.h"
#include "core/config/keychain.h"

#include <QFileInfo>

#include <openssl/pem.h>
#include <openssl/ssl.h>

namespace bd {
namespace {

class Unlocker {
public:
    Unlocker(const Profile& profile, Prompter& prompter, std::stop_token stop, Settings given)
        : m_profile(profile), m_prompter(prompter), m_stop(std::move(stop)), m_secrets(std::move(given)) {}

    Result<ClientAccess> unlock() {
        ClientAccess access;
        const QString protocol = setting("security.protocol").toLower();
        for (const auto& [key, value] : m_profile.client.asKeyValueRange()) {
            if (isAboutAccess(key) && !isKeyMaterial(key))
                access.library[key] = value;
        }
        if (protocol.endsWith("ssl"))
            BD_CHECK(addTls(access));
        if (protocol.startsWith("sasl_"))
            BD_CHECK(addSasl(access));
        return access;
    }

private:
    static bool isKeyMaterial(const QString& key) {
        return key.startsWith("ssl.") && key != "ssl.crl.location" && (isPath(key) || key.endsWith(".pem"));
    }
    QString setting(const QString& key) const { return m_profile.client.value(key); }
    bool hasSecret(const QString& key) const { return m_secrets.contains(key) || m_profile.secrets.contains(key); }

    Result<QString> secret(const QString& key, const QString& of) {
        if (m_secrets.contains(key))
            return m_secrets[key];
        const QString source = m_profile.secrets.value(key);
        const QString place = source.section(':', 1);
        if (source.startsWith("env:")) {
            if (!qEnvironmentVariableIsSet(qUtf8Printable(place)))
                return badInput(
                    fill(Text::tr("The profile names the environment variable %1, which is not set."), place),
                    Text::tr("Set it, or remove it from the profile to be asked."));
            return m_secrets[key] = qEnvironmentVariable(qUtf8Printable(place));
        }
        if (source.startsWith("file:")) {
            BD_TRY(imported, importClientFile(place));
            if (!imported.secrets.contains(key))
                return badInput(fill(Text::tr("%1 no longer holds the secret %2."), place, key),
                                Text::tr("Import it again, or change \"secrets\" in the profile."));
            return m_secrets[key] = imported.secrets[key];
        }
        if (source.startsWith("keychain:")) {
            BD_TRY(kept, readKeychain(place, m_stop));
            if (kept)
                return m_secrets[key] = *kept;
        }
        const auto typed = m_prompter.secret(fill(Text::tr("Password for %1:"), of), m_stop);
        if (!typed)
            return refused(fill(Text::tr("The password for %1 was not given."), of),
                           fill(Text::tr("Where nobody can be asked, name an environment variable in the profile: "
                                         "secrets: {%1: \"env:NAME\"}."),
                                key));
        return m_secrets[key] = *typed;
    }

    /// What the setting `stem`.pem holds, or the file that `stem`.location names.
    Result<KeyStore> open(const QString& stem, bool withKey) {
        const QString path = setting(stem + ".location");
        const QString name = path.isEmpty() ? stem + ".pem" : path;
        BD_TRY(content, !path.isEmpty() ? readFile(path, 16 << 20)
                        : withKey       ? secret(name, name).map([](const QString& pem) { return pem.toUtf8(); })
                                        : setting(name).toUtf8());
        // Java lets a key's password default to its store's. Users give whichever of the two they have.
        const auto password = [&](bool ofKey) {
            const QString first = ofKey ? "ssl.key.password" : "ssl.keystore.password";
            const QString second = ofKey ? "ssl.keystore.password" : "ssl.key.password";
            return secret(stem == "ssl.ca"                         ? trustStorePassword
                          : hasSecret(first) || !hasSecret(second) ? first
                                                                   : second,
                          name);
        };
        return KeyStore::read(content, name, withKey, password, m_stop);
    }

    Result<> addTrust(ClientAccess& access) {
        SSL_CTX* tls = access.tls.get();
        QString location = setting("ssl.ca.location");
        if (location.isEmpty() && setting("ssl.ca.pem").isEmpty()) {
            // The system's own bundle has the company's CAs; the one that comes with our OpenSSL does not.
            for (const QString& bundle :
                 {qEnvironmentVariable("SSL_CERT_FILE"), QString("/etc/ssl/certs/ca-certificates.crt"),
                  QString("/etc/pki/tls/certs/ca-bundle.crt"), QString("/etc/ssl/ca-bundle.pem")}) {
                if (SSL_CTX_load_verify_file(tls, qUtf8Printable(bundle)) == 1) {
                    access.library["ssl.ca.location"] = bundle;
                    break;
                }
            }
        } else if (QFileInfo(location).isDir()) {
            SSL_CTX_load_verify_dir(tls, qUtf8Printable(location));
            access.library["ssl.ca.location"] = location;
        } else {
            BD_TRY(trusted, open("ssl.ca", false));
            for (const auto& certificate : certificatesIn(trusted.certificates))
                X509_STORE_add_cert(SSL_CTX_get_cert_store(tls), certificate.get());
            access.library["ssl.ca.pem"] = trusted.certificates;
        }
        if (const QString list = setting("ssl.crl.location"); !list.isEmpty()) {
            if (SSL_CTX_load_verify_file(tls, qUtf8Printable(list)) != 1)
                return badInput(fill(Text::tr("%1 holds no revocation list."), list), Text::tr("Give it as PEM."));
            X509_STORE_set_flags(SSL_CTX_get_cert_store(tls), X509_V_FLAG_CRL_CHECK);
        }
        return {};
    }

    Result<> addIdentity(ClientAccess& access) {
        const bool apart = !setting("ssl.key.location").isEmpty() || hasSecret("ssl.key.pem");
        if (!apart && setting("ssl.keystore.location").isEmpty())
            return {};
        BD_TRY(own, open(apart ? "ssl.key" : "ssl.keystore", true));
        if (!(setting("ssl.certificate.location") + setting("ssl.certificate.pem")).isEmpty()) {
            BD_TRY(chain, open("ssl.certificate", false));
            own.certificates = chain.certificates;
        }
        const Owned<BIO, BIO_vfree> buffer(BIO_new_mem_buf(own.key.constData(), int(own.key.size())));
        const Owned<EVP_PKEY, EVP_PKEY_free> key(PEM_read_bio_PrivateKey(buffer.get(), nullptr, nullptr, nullptr));
        const auto chain = certificatesIn(own.certificates);
        if (chain.empty() ||
            SSL_CTX_use_cert_and_key(access.tls.get(), chain.front().get(), key.get(), nullptr, 1) != 1)
            return badInput(Text::tr("The client's key has no certificate, or one that is too weak or not its own."),
                            Text::tr("Check ssl.certificate.location and ssl.key.location, or the key store."));
        for (size_t i = 1; i < chain.size(); ++i)
            SSL_CTX_add1_chain_cert(access.tls.get(), chain[i].get());
        access.library["ssl.certificate.pem"] = own.certificates;
        access.library["ssl.key.pem"] = own.key;
        return {};
    }

    Result<> addTls(ClientAccess& access) {
        access.tls.reset(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
        const bool verify =
            !QStringList{"false", "f", "0"}.contains(setting("enable.ssl.certificate.verification").toLower());
        SSL_CTX_set_verify(access.tls.get(), verify ? SSL_VERIFY_PEER : SSL_VERIFY_NONE, nullptr);
        access.checkName = setting("ssl.endpoint.identification.algorithm").toLower() != "none";
        if (const QString suites = setting("ssl.cipher.suites"); !suites.isEmpty())
            SSL_CTX_set_cipher_list(access.tls.get(), qUtf8Printable(suites));
        BD_CHECK(addTrust(access));
        return addIdentity(access);
    }

    Result<> addSasl(ClientAccess& access) {
        access.mechanism = m_profile.client.value("sasl.mechanism", "GSSAPI");
        if (access.ownClientLogsIn()) {
            if (setting("sasl.username").isEmpty())
                return badInput(fill(Text::tr("SASL %1 needs a user."), access.mechanism),
                                Text::tr("Give one as sasl.username."));
            BD_TRY(password, secret("sasl.password", fill(Text::tr("the Kafka user %1 on %2"), setting("sasl.username"),
                                                          m_profile.name)));
            access.library["sasl.password"] = password;
            return {};
        }
        // librdkafka would put the principal into a shell command as it is, and cannot run kinit with no keytab.
        if (const QString keytab = setting("sasl.kerberos.keytab"); !keytab.isEmpty())
            access.library["sasl.kerberos.kinit.cmd"] =
                shellLine({"kinit", "-k", "-t", keytab, "--",
                           m_profile.client.value("sasl.kerberos.principal", "kafkaclient")})
                    .remove("%{");
        else if (access.mechanism == "GSSAPI")
            access.library["sasl.kerberos.min.time.before.relogin"] = "0";
        for (const QString& key : m_profile.secrets.keys() + m_secrets.keys()) {
            if (key.startsWith("sasl.")) {
                BD_TRY(value, secret(key, key));
                access.library[key] = value;
            }
        }
        return {};
    }

    static std::vector<Owned<X509, X509_free>> certificatesIn(const QByteArray& pem) {
        const Owned<BIO, BIO_vfree> buffer(BIO_new_mem_buf(pem.constData(), int(pem.size())));
        std::vector<Owned<X509, X509_free>> certificates;
        while (X509* certificate = PEM_read_bio_X509(buffer.get(), nullptr, nullptr, nullptr))
            certificates.emplace_back(certificate);
        return certificates;
    }

    const Profile& m_profile;
    Prompter& m_prompter;
    std::stop_token m_stop;
    Settings m_secrets;
};

} // namespace

Result<ClientAccess> unlockAccess(const Profile& profile, Prompter& prompter, const std::stop_token& stop,
                                  const Settings& given) {
    return Unlocker(profile, prompter, stop, given).unlock();
}

} // namespace bd
