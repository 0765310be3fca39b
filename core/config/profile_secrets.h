#pragma once

#include "core/base/prompter.h"
#include "core/config/key_store.h"
#include "core/model/profile.h"

namespace bd {

/// Fetches a profile's secrets from where it says, each once, and opens its key stores with them.
class ProfileSecrets {
public:
    ProfileSecrets(const Profile& profile, Prompter& prompter, std::stop_token stop, Settings given)
        : profile(profile), prompter(prompter), stop(std::move(stop)), m_secrets(std::move(given)) {}

    QString setting(const QString& key) const { return profile.client.value(key); }
    QStringList keys() const { return profile.secrets.keys() + m_secrets.keys(); }
    /// `of` says, in a question, what it opens.
    Result<QString> secret(const QString& key, const QString& of);
    /// What the setting `stem`.pem holds, or the file that `stem`.location names.
    Result<KeyStore> open(const QString& stem, bool withKey);

    const Profile& profile;
    Prompter& prompter;
    const std::stop_token stop;

private:
    Settings m_secrets;
};

} // namespace bd
