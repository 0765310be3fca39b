#include "core/config/client_identity.h"

#include "core/base/text.h"
#include "core/config/profile_secrets.h"
#include "core/net/stream.h"

#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace bd {
namespace {

struct Identity {
    KeyStore::Key stored;
    std::shared_ptr<EVP_PKEY> key;
    QList<X509*> chain; ///< The key's own certificate, and those that have signed it in turn.

    QString name() const { return stored.alias.isEmpty() ? Certificate::of(chain.first()).subject : stored.alias; }
};

Identity identityOf(const KeyStore::Key& stored, const std::vector<Owned<X509, X509_free>>& certificates) {
    const Owned<BIO, BIO_vfree> buffer(BIO_new_mem_buf(stored.pem.constData(), int(stored.pem.size())));
    Identity identity{stored, {PEM_read_bio_PrivateKey(buffer.get(), nullptr, nullptr, nullptr), EVP_PKEY_free}};
    const auto comesNext = [&](const auto& each) {
        return identity.chain.isEmpty()
                   ? X509_check_private_key(each.get(), identity.key.get()) == 1
                   : !identity.chain.contains(each.get()) && X509_self_signed(identity.chain.last(), 0) != 1 &&
                         X509_check_issued(each.get(), identity.chain.last()) == X509_V_OK;
    };
    for (auto next = std::ranges::find_if(certificates, comesNext); next != certificates.end();
         next = std::ranges::find_if(certificates, comesNext))
        identity.chain << next->get();
    return identity;
}

/// Those whose CA the first broker that answers names in its handshake. Nothing if none answers, or it wants no
/// certificate.
std::optional<QList<Identity>> acceptedByBroker(const QList<Identity>& all, const ClientAccess& access,
                                                const ProfileSecrets& secrets, const SocketFactory& sockets) {
    std::optional<QList<Identity>> accepted;
    std::function<void(const STACK_OF(X509_NAME)*)> note = [&](const STACK_OF(X509_NAME) * authorities) {
        const auto isNamed = [&](const X509* certificate) {
            for (int i = 0; i < sk_X509_NAME_num(authorities); ++i) {
                if (X509_NAME_cmp(sk_X509_NAME_value(authorities, i), X509_get_issuer_name(certificate)) == 0)
                    return true;
            }
            return sk_X509_NAME_num(authorities) <= 0;
        };
        accepted = all;
        accepted->removeIf([&](const Identity& each) { return std::ranges::none_of(each.chain, isNamed); });
    };
    SSL_CTX_set_cert_cb(
        access.tls.get(),
        [](SSL* session, void* noting) {
            (*static_cast<decltype(note)*>(noting))(SSL_get0_peer_CA_list(session));
            return 1;
        },
        &note);
    for (const Endpoint& broker : secrets.profile.bootstrap) {
        if (Stream::open(sockets, broker, access.tls.get(), access.checkName, Deadline::in(4s, secrets.stop)) ||
            accepted)
            break;
    }
    SSL_CTX_set_cert_cb(access.tls.get(), nullptr, nullptr);
    return accepted;
}

Result<Identity> chooseIdentity(const QList<Identity>& all, const ClientAccess& access, ProfileSecrets& secrets,
                                const Sockets& sockets) {
    QStringList names;
    std::ranges::transform(all, std::back_inserter(names), &Identity::name);
    if (const QString alias = secrets.setting("ssl.key.alias"); !alias.isEmpty()) {
        if (!names.contains(alias, Qt::CaseInsensitive))
            return badInput(fill(Text::tr("The key store has no key \"%1\"."), alias), suggestion(alias, names));
        return all[names.indexOf(alias, 0, Qt::CaseInsensitive)];
    }
    // A cluster that is down must not keep its hosts from being healed.
    auto accepted = all.size() > 1 && sockets ? acceptedByBroker(all, access, secrets, *sockets) : std::nullopt;
    if (!accepted || accepted->isEmpty())
        return all.first();
    const auto outOfDate = [](const Identity& each) {
        return !Certificate::of(each.chain.first()).whyNotValid().isEmpty();
    };
    if (!std::ranges::all_of(*accepted, outOfDate))
        accepted->removeIf(outOfDate);
    names.clear();
    for (const Identity& each : std::as_const(*accepted)) {
        if (accepted->size() == 1 ||
            secrets.prompter.agrees(
                fill(Text::tr("The brokers accept several keys of the store. Use \"%1\", which is made out to %2?"),
                     each.name(), Certificate::of(each.chain.first()).subject),
                secrets.stop))
            return each;
        names << each.name();
    }
    return refused(fill(Text::tr("The brokers accept several keys of the store: %1."), names.join("; ")),
                   Text::tr("Name one in the profile, as ssl.key.alias."));
}

} // namespace

std::vector<Owned<X509, X509_free>> certificatesIn(const QByteArray& pem) {
    const Owned<BIO, BIO_vfree> buffer(BIO_new_mem_buf(pem.constData(), int(pem.size())));
    std::vector<Owned<X509, X509_free>> certificates;
    while (X509* certificate = PEM_read_bio_X509(buffer.get(), nullptr, nullptr, nullptr))
        certificates.emplace_back(certificate);
    return certificates;
}

Result<> addIdentity(ClientAccess& access, ProfileSecrets& secrets, const Sockets& sockets) {
    const bool apart = !secrets.setting("ssl.key.location").isEmpty() || secrets.keys().contains("ssl.key.pem");
    if (!apart && secrets.setting("ssl.keystore.location").isEmpty())
        return {};
    BD_TRY(store, secrets.open(apart ? "ssl.key" : "ssl.keystore", true));
    if (!(secrets.setting("ssl.certificate.location") + secrets.setting("ssl.certificate.pem")).isEmpty()) {
        BD_TRY(chain, secrets.open("ssl.certificate", false));
        store.certificates = chain.certificates;
    }
    const auto certificates = certificatesIn(store.certificates);
    QList<Identity> all;
    for (const KeyStore::Key& key : std::as_const(store.keys))
        all << identityOf(key, certificates);
    all.removeIf([](const Identity& each) { return each.chain.isEmpty(); });
    const auto unusable = [] {
        return badInput(Text::tr("The client's key has no certificate, or one that is too weak or not its own."),
                        Text::tr("Check ssl.certificate.location and ssl.key.location, or the key store."));
    };
    if (all.isEmpty())
        return unusable();
    BD_TRY(own, chooseIdentity(all, access, secrets, sockets));
    if (SSL_CTX_use_cert_and_key(access.tls.get(), own.chain.first(), own.key.get(), nullptr, 1) != 1)
        return unusable();

    const Owned<BIO, BIO_vfree> pem(BIO_new(BIO_s_mem()));
    for (X509* certificate : std::as_const(own.chain)) {
        PEM_write_bio_X509(pem.get(), certificate);
        if (certificate != own.chain.first())
            SSL_CTX_add1_chain_cert(access.tls.get(), certificate);
    }
    QByteArray chain(qsizetype(BIO_ctrl_pending(pem.get())), 0);
    BIO_read(pem.get(), chain.data(), int(chain.size()));
    access.library["ssl.certificate.pem"] = chain;
    access.library["ssl.key.pem"] = own.stored.pem;
    return {};
}

} // namespace bd
