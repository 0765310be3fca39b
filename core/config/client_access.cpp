#include "core/config/client_access.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/profile_secrets.h"
#include "core/config/tls_access.h"
#include "core/login/kerberos.h"
#include "core/login/msk_iam.h"
#include "core/login/oidc.h"

#include <QUuid>

namespace bd {
namespace {

bool isKeyMaterial(const QString& key) {
    return key.startsWith("ssl.") && key != "ssl.crl.location" && (isPath(key) || key.endsWith(".pem"));
}

/// From here on we get the credentials, and librdkafka is only handed them.
void takeOverLogin(ClientAccess& access, Credentials::Fetch fetch) {
    access.credentials = std::make_shared<Credentials>(std::move(fetch));
    access.library.removeIf([](const Settings::iterator& each) {
        return each.key().startsWith("https.") ||
               (each.key().contains("sasl.") && each.key() != "sasl.kerberos.service.name");
    });
    access.library["sasl.mechanism"] = access.byToken() ? "OAUTHBEARER" : "GSSAPI";
    if (!access.byToken())
        access.library["sasl.kerberos.min.time.before.relogin"] = "0"; // it would run kinit
}

Result<> addOidc(ClientAccess& access, ProfileSecrets& secrets) {
    const auto setting = [&](const char* name) { return secrets.setting(QString("sasl.oauthbearer.") + name); };
    OidcClient client{.url = setting("token.endpoint.url"),
                      .id = setting("client.id"),
                      .scope = setting("scope"),
                      .audience = setting("audience"),
                      .encodeLogin = setting("header.urlencode").toLower() == "true"};
    if (!client.url.startsWith("file:")) {
        BD_TRY(secret,
               secrets.secret("sasl.oauthbearer.client.secret", fill(Text::tr("the OAuth client %1"), client.id)));
        access.login["sasl.oauthbearer.client.secret"] = client.secret = secret;
    }
    BD_TRY(trusted, trustedBy(secrets, "https.ca"));
    client.trusted = trusted;
    if (!(secrets.setting("https.ca.location") + secrets.setting("https.ca.pem")).isEmpty())
        access.login["https.ca.pem"] = trusted;
    takeOverLogin(access, [client](const std::stop_token& stop) { return client.fetchToken(stop); });
    return {};
}

Result<> addSasl(ClientAccess& access, ProfileSecrets& secrets) {
    const Profile& profile = secrets.profile;
    const auto setting = [&](const char* key) { return secrets.setting(key); };
    access.mechanism = profile.client.value("sasl.mechanism", "GSSAPI");
    if (access.byPassword()) {
        if (setting("sasl.username").isEmpty())
            return badInput(fill(Text::tr("SASL %1 needs a user."), access.mechanism),
                            Text::tr("Give one as sasl.username."));
        BD_TRY(password, secrets.secret("sasl.password", fill(Text::tr("the Kafka user %1 on %2"),
                                                              setting("sasl.username"), profile.name)));
        access.library["sasl.password"] = password;
        return {};
    }
    access.login = profile.client;
    if (access.mechanism == "GSSAPI") {
        useKerberosSettings(setting("sasl.kerberos.config.location"));
        KerberosLogin login{setting("sasl.kerberos.keytab"), setting("sasl.kerberos.principal"),
                            setting("sasl.kerberos.cache")};
        if (!login.keytab.isEmpty())
            login.cache = "MEMORY:" + QUuid::createUuid().toString(QUuid::Id128);
        takeOverLogin(access, [login](const std::stop_token&) { return login.fetchTicket(); });
        return {};
    }
    if (access.mechanism == iamMechanism) {
        const IamLogin login{profile.bootstrap.value(0).host,  setting("sasl.aws.region"),
                             setting("sasl.aws.profile"),      setting("sasl.aws.role"),
                             setting("sasl.aws.role.session"), setting("sasl.aws.role.external.id")};
        takeOverLogin(access, [login](const std::stop_token& stop) { return login.fetchToken(stop); });
        return {};
    }
    const QString server = setting("sasl.oauthbearer.token.endpoint.url");
    const bool otherGrant = !(profile.client.keys() + secrets.keys())
                                 .filter(QRegularExpression(R"(oauthbearer\.(assertion|metadata)\.)"))
                                 .isEmpty();
    if (access.mechanism == "OAUTHBEARER" && !server.isEmpty() && !otherGrant)
        return addOidc(access, secrets);
    if (access.mechanism == "OAUTHBEARER" && server.isEmpty() && !otherGrant &&
        setting("enable.sasl.oauthbearer.unsecure.jwt").isEmpty())
        return badInput(fill(Text::tr("%1 logs in by OAUTHBEARER, and has no way to get its token."), profile.name),
                        Text::tr("It needs sasl.oauthbearer.token.endpoint.url, and a client id with its secret."));
    for (const QString& key : secrets.keys()) {
        if (key.startsWith("sasl.")) {
            BD_TRY(value, secrets.secret(key, key));
            access.library[key] = value;
        }
    }
    return {};
}

} // namespace

QStringList ClientAccess::tokenExtensions() const {
    QStringList words;
    for (const QString& pair : login.value("sasl.oauthbearer.extensions").split(',', Qt::SkipEmptyParts))
        words << pair.section('=', 0, 0).trimmed() << pair.section('=', 1).trimmed();
    return words;
}

Result<> ClientAccess::awaitCredentials(const std::stop_token& stop) const {
    if (credentials)
        BD_CHECK(credentials->current(Deadline::in(90s, stop)));
    return {};
}

Result<ClientAccess> unlockAccess(const Profile& profile, Prompter& prompter, const std::stop_token& stop,
                                  const Settings& given, const Sockets& sockets) {
    ProfileSecrets secrets(profile, prompter, stop, given);
    ClientAccess access;
    const QString protocol = secrets.setting("security.protocol").toLower();
    for (const auto& [key, value] : profile.client.asKeyValueRange()) {
        if (isAboutAccess(key) && !isKeyMaterial(key) && !isOwnSetting(key))
            access.library[key] = value;
    }
    if (protocol.endsWith("ssl"))
        BD_CHECK(addTls(access, secrets, sockets));
    if (protocol.startsWith("sasl_"))
        BD_CHECK(addSasl(access, secrets));
    return access;
}

} // namespace bd
