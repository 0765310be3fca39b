#include "core/config/profile_secrets.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/client_keys.h"
#include "core/config/keychain.h"

namespace bd {

Result<QString> ProfileSecrets::secret(const QString& key, const QString& of) {
    if (m_secrets.contains(key))
        return m_secrets[key];
    const QString source = profile.secrets.value(key);
    const QString place = source.section(':', 1);
    const auto fromEnvironment = [&](const QString& variable) -> Result<QString> {
        if (!qEnvironmentVariableIsSet(qUtf8Printable(variable)))
            return badInput(
                fill(Text::tr("The profile names the environment variable %1, which is not set."), variable),
                Text::tr("Set it, or remove it from the profile to be asked."));
        return m_secrets[key] = qEnvironmentVariable(qUtf8Printable(variable));
    };
    if (source.startsWith("env:"))
        return fromEnvironment(place);
    if (source.startsWith("file:")) {
        BD_TRY(imported, rereadClientFile(place));
        if (imported.variables.contains(key))
            return fromEnvironment(imported.variables[key]);
        if (!imported.secrets.contains(key))
            return badInput(fill(Text::tr("%1 no longer holds the secret %2."), place, key),
                            Text::tr("Import it again, or change \"secrets\" in the profile."));
        return m_secrets[key] = imported.secrets[key];
    }
    if (source.startsWith("keychain:")) {
        BD_TRY(kept, readKeychain(place, stop));
        if (kept)
            return m_secrets[key] = *kept;
    }
    const auto typed = prompter.secret(fill(Text::tr("Password for %1:"), of), stop);
    if (!typed)
        return refused(fill(Text::tr("The password for %1 was not given."), of),
                       fill(Text::tr("Where nobody can be asked, name an environment variable in the profile: "
                                     "secrets: {%1: \"env:NAME\"}."),
                            key));
    return m_secrets[key] = *typed;
}

Result<KeyStore> ProfileSecrets::open(const QString& stem, bool withKey) {
    const QString path = setting(stem + ".location");
    const QString name = path.isEmpty() ? stem + ".pem" : path;
    BD_TRY(content, !path.isEmpty() ? readFile(path, 16 << 20)
                    : withKey       ? secret(name, name).map([](const QString& pem) { return pem.toUtf8(); })
                                    : setting(name).toUtf8());
    // Java lets a key's password default to its store's. Users give whichever of the two they have.
    const auto password = [&](bool ofKey) {
        const QString first = ofKey ? "ssl.key.password" : "ssl.keystore.password";
        const QString second = ofKey ? "ssl.keystore.password" : "ssl.key.password";
        return secret(stem == "ssl.ca"                                     ? trustStorePassword
                      : stem == "https.ca"                                 ? "https.truststore.password"
                      : keys().contains(first) || !keys().contains(second) ? first
                                                                           : second,
                      name);
    };
    return KeyStore::read(content, name, withKey, password, stop);
}

} // namespace bd
