#include "ssh/keyring.h"

#include "core/base/text.h"

namespace bd {

std::optional<QString> Keyring::known(const QString& id) {
    const std::scoped_lock lock(m_mutex);
    return m_secrets.contains(id) ? std::optional(m_secrets[id]) : std::nullopt;
}

void Keyring::remember(const QString& id, const std::optional<QString>& secret) {
    const std::scoped_lock lock(m_mutex);
    if (secret)
        m_secrets[id] = *secret;
    else
        m_secrets.remove(id);
}

std::unique_lock<std::timed_mutex> Keyring::takeTurn(const std::stop_token& stop) {
    std::unique_lock turn(m_asking, std::defer_lock);
    while (!turn && !stop.stop_requested())
        std::ignore = turn.try_lock_for(50ms);
    return turn;
}

Result<QString> Keyring::unlock(const Need& need, const Attempt& attempt, const std::stop_token& stop) {
    std::unique_lock asking(m_asking, std::defer_lock);
    std::optional<QString> secret = known(need.id);
    if (!need.variable.isEmpty()) {
        if (!qEnvironmentVariableIsSet(qUtf8Printable(need.variable)))
            return badInput(
                fill(Text::tr("The profile names the environment variable %1, which is not set."), need.variable),
                Text::tr("Set it, or remove it from the profile to be asked."));
        secret = qEnvironmentVariable(qUtf8Printable(need.variable));
    }
    while (!secret && !stop.stop_requested() && !asking.try_lock_for(50ms))
        secret = known(need.id);
    if (!secret)
        secret = known(need.id);
    if (secret) {
        BD_TRY(right, attempt(*secret));
        if (right)
            return *secret;
        return refused(need.wrong,
                       need.variable.isEmpty() ? QString() : fill(Text::tr("Check the value of %1."), need.variable));
    }

    for (int tries = 0; tries < 3; ++tries) {
        secret = m_prompter.secret(tries == 0 ? need.question : need.wrong + '\n' + need.question, stop);
        if (!secret)
            return refused(
                fill(Text::tr("No answer was given to \"%1\""), need.question),
                fill(Text::tr("Where nobody can be asked, name an environment variable with \"%1\" in the profile."),
                     need.profileKey));
        BD_TRY(right, attempt(*secret));
        if (right) {
            const std::scoped_lock lock(m_mutex);
            return m_secrets[need.id] = *secret;
        }
    }
    return refused(need.wrong);
}

} // namespace bd
