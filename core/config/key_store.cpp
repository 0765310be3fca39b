#include "core/config/key_store.h"

#include "core/base/files.h"
#include "core/base/owned.h"
#include "core/base/process.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

namespace bd {
namespace {

using Buffer = Owned<BIO, BIO_vfree>;
using PrivateKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using OwnedCertificate = Owned<X509, X509_free>;

Buffer bufferOf(const QByteArray& bytes) {
    return Buffer(BIO_new_mem_buf(bytes.constData(), int(bytes.size())));
}

template <class Write>
QByteArray written(Write write) {
    const Buffer buffer(BIO_new(BIO_s_mem()));
    write(buffer.get());
    QByteArray bytes(qsizetype(BIO_ctrl_pending(buffer.get())), 0);
    BIO_read(buffer.get(), bytes.data(), int(bytes.size()));
    return bytes;
}

QByteArray pemOf(const X509* certificate) {
    return written([&](BIO* out) { PEM_write_bio_X509(out, certificate); });
}

QByteArray pemOf(const EVP_PKEY* key) {
    return written([&](BIO* out) { PEM_write_bio_PrivateKey(out, key, nullptr, nullptr, 0, nullptr, nullptr); });
}

Failure wrongPassword(const QString& name) {
    return refused(fill(Text::tr("The password for %1 is wrong."), name),
                   Text::tr("Check it, and where the profile takes it from."));
}

/// Refuses if OpenSSL's last failure was over a cipher that it has retired.
Result<> checkCipher(const QString& name, const QString& remedy) {
    static const QRegularExpression algorithm(R"(Algorithm \((\S*(?:RC2|RC4|DES|BF|MD2|MD4|PBKDF1)\S*) :)");
    const char* detail = nullptr;
    while (ERR_get_error_all(nullptr, nullptr, nullptr, &detail, nullptr) != 0) {
        if (const auto match = algorithm.match(QString::fromUtf8(detail)); match.hasMatch())
            return badInput(fill(Text::tr("%1 is encrypted with the outdated cipher %2."), name, match.captured(1)),
                            remedy);
    }
    return {};
}

Result<KeyStore> readPem(const QByteArray& content, const QString& name, bool withKey,
                         const KeyStore::Password& password) {
    KeyStore store;
    const Buffer buffer = bufferOf(content);
    while (const OwnedCertificate certificate{PEM_read_bio_X509(buffer.get(), nullptr, nullptr, nullptr)})
        store.certificates += pemOf(certificate.get());
    if (!withKey || !content.contains("PRIVATE KEY-----"))
        return store;

    BD_TRY(secret, content.contains("ENCRYPTED") ? password(true) : Result<QString>());
    QByteArray phrase = secret.toUtf8();
    ERR_clear_error();
    const Buffer keys = bufferOf(content);
    while (const PrivateKey key{PEM_read_bio_PrivateKey(keys.get(), nullptr, nullptr, phrase.data())})
        store.keys << KeyStore::Key{{}, pemOf(key.get())};
    if (!store.keys.isEmpty())
        return store;
    BD_CHECK(checkCipher(name, Text::tr("Encrypt it anew with \"openssl pkey -provider legacy -provider default "
                                        "-aes256 -in OLD -out NEW\".")));
    if (content.contains("ENCRYPTED"))
        return wrongPassword(name);
    return store;
}

/// PKCS12_parse gives only the first. Programs put keys, each encrypted by itself, into the parts that are not.
QList<KeyStore::Key> allKeysIn(const PKCS12* file, const QByteArray& password) {
    QList<KeyStore::Key> keys;
    STACK_OF(PKCS7)* parts = PKCS12_unpack_authsafes(file);
    for (int i = 0; i < sk_PKCS7_num(parts); ++i) {
        STACK_OF(PKCS12_SAFEBAG)* bags = PKCS12_unpack_p7data(sk_PKCS7_value(parts, i));
        for (int j = 0; j < sk_PKCS12_SAFEBAG_num(bags); ++j) {
            PKCS12_SAFEBAG* bag = sk_PKCS12_SAFEBAG_value(bags, j);
            if (PKCS12_SAFEBAG_get_nid(bag) != NID_pkcs8ShroudedKeyBag)
                continue;
            const Owned<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free> opened(
                PKCS12_decrypt_skey(bag, password.constData(), -1));
            char* alias = PKCS12_get_friendlyname(bag);
            if (const PrivateKey key{opened ? EVP_PKCS82PKEY(opened.get()) : nullptr})
                keys << KeyStore::Key{QString::fromUtf8(alias), pemOf(key.get())};
            OPENSSL_free(alias);
        }
        sk_PKCS12_SAFEBAG_pop_free(bags, PKCS12_SAFEBAG_free);
    }
    sk_PKCS7_pop_free(parts, PKCS7_free);
    return keys;
}

Result<KeyStore> readDer(const QByteArray& content, const QString& name, const KeyStore::Password& password) {
    if (const OwnedCertificate alone{d2i_X509_bio(bufferOf(content).get(), nullptr)})
        return KeyStore{.certificates = pemOf(alone.get())};
    const Owned<PKCS12, PKCS12_free> file(d2i_PKCS12_bio(bufferOf(content).get(), nullptr));
    if (!file)
        return badInput(fill(Text::tr("%1 is not a PEM, PKCS#12 or JKS file."), name),
                        Text::tr("Check that it is the file you meant, and that it is whole."));

    const bool sealed = PKCS12_mac_present(file.get()) != 0;
    const bool open =
        !sealed || PKCS12_verify_mac(file.get(), "", 0) != 0 || PKCS12_verify_mac(file.get(), nullptr, 0) != 0;
    BD_TRY(secret, open ? Result<QString>() : password(false));
    EVP_PKEY* key = nullptr;
    X509* own = nullptr;
    STACK_OF(X509)* others = nullptr;
    ERR_clear_error();
    if (PKCS12_parse(file.get(), qUtf8Printable(secret), &key, &own, &others) != 1) {
        BD_CHECK(checkCipher(name, Text::tr("Copy it into a new store with \"keytool -importkeystore -srckeystore OLD "
                                            "-destkeystore NEW -deststoretype PKCS12\", on Java 17 or newer.")));
        return wrongPassword(name);
    }
    KeyStore store{.keys = allKeysIn(file.get(), secret.toUtf8())};
    if (const PrivateKey owned{key}; owned && store.keys.isEmpty())
        store.keys << KeyStore::Key{{}, pemOf(key)};
    if (const OwnedCertificate owned{own})
        store.certificates = pemOf(own);
    while (const OwnedCertificate other{sk_X509_shift(others)})
        store.certificates += pemOf(other.get());
    sk_X509_free(others);
    return store;
}

Result<KeyStore> readJava(const QByteArray& content, const QString& name, bool withKey,
                          const KeyStore::Password& password, const std::stop_token& stop) {
    if (findProgram("keytool").isEmpty())
        return badInput(fill(Text::tr("%1 is a JKS store, which takes Java's keytool to read."), name),
                        Text::tr("Install Java, or convert the store to PKCS#12 on a machine that has it."));
    const QTemporaryDir folder; // for its owner alone
    const QString source = folder.filePath("source");
    const QString type = content.startsWith("\xce\xce") ? "JCEKS" : "JKS";
    BD_CHECK(writeFile(source, content));
    // Passwords go through the environment: anyone can read a command line.
    const auto keytool = [&](const QStringList& arguments, const Settings& secrets) -> Result<QString> {
        BD_TRY(output,
               runProgram(QStringList{"keytool", "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1"} + arguments, 60s,
                          {}, stop, secrets));
        if (output.status == 0)
            return output.out;
        if (output.out.contains("password was incorrect") || output.out.contains("Cannot recover key"))
            return wrongPassword(name);
        return badInput(fill(Text::tr("keytool cannot read %1: %2."), name, output.out.simplified().right(200)),
                        Text::tr("Check that it is the file you meant, and that it is whole."));
    };
    // A JKS store does not encrypt its certificates.
    BD_TRY(listing, keytool({"-list", "-rfc", "-keystore", source, "-storetype", type}, {}));
    static const QRegularExpression keyEntry(R"(Alias name: (.*)\n.*\nEntry type: PrivateKeyEntry)");
    if (!withKey || !listing.contains(keyEntry))
        return readPem(listing.toUtf8(), name, false, password);

    BD_TRY(ofStore, password(false));
    BD_TRY(ofKey, password(true));
    const QString copy = folder.filePath("copy");
    const QString sealing = ofStore + "-copy-"; // keytool wants six characters
    // Keys may have passwords of their own, and those that ours does not open are not meant.
    Result<QString> outcome;
    for (const auto& entry : keyEntry.globalMatch(listing))
        outcome = keytool({"-importkeystore",    "-noprompt", "-srckeystore",     source,
                           "-srcstoretype",      type,        "-srcalias",        entry.captured(1),
                           "-srcstorepass:env",  "STORE",     "-srckeypass:env",  "KEY",
                           "-destkeystore",      copy,        "-deststoretype",   "PKCS12",
                           "-deststorepass:env", "COPY",      "-destkeypass:env", "COPY"},
                          {{"STORE", ofStore}, {"KEY", ofKey}, {"COPY", sealing}});
    if (!QFile::exists(copy))
        BD_CHECK(outcome);
    BD_TRY(converted, readFile(copy));
    return readDer(converted, name, [&](bool) { return QString(sealing); });
}

} // namespace

KeyStore::Format KeyStore::formatOf(const QByteArray& content) {
    if (content.startsWith("\xfe\xed\xfe\xed") || content.startsWith("\xce\xce\xce\xce"))
        return Format::Java;
    return content.contains("-----BEGIN ") ? Format::Pem : Format::Der;
}

Result<KeyStore> KeyStore::read(const QByteArray& content, const QString& name, bool withKey, const Password& password,
                                const std::stop_token& stop) {
    const Format format = formatOf(content);
    BD_TRY(store, format == Format::Java  ? readJava(content, name, withKey, password, stop)
                  : format == Format::Pem ? readPem(content, name, withKey, password)
                                          : readDer(content, name, password));
    if (withKey ? store.keys.isEmpty() : store.certificates.isEmpty())
        return badInput(
            fill(withKey ? Text::tr("%1 holds no private key.") : Text::tr("%1 holds no certificate."), name),
            Text::tr("Check that it is the file you meant, and that it is whole."));
    return store;
}

} // namespace bd
