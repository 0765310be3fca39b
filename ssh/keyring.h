#pragma once

#include "core/hosts/shell.h"

#include <QMap>

#include <mutex>

namespace bd {

/// Secrets that have worked, kept in memory only, so that reconnecting in mid-fault asks nobody.
class Keyring {
public:
    struct Need {
        QString id;         ///< What the secret opens.
        QString variable;   ///< The environment variable that the profile names for it.
        QString profileKey; ///< The key with which a profile would name one.
        QString question;
        QString wrong; ///< The cause to give if the secret is not taken.
    };
    /// Says whether the secret was right. An error means that it could not be tried.
    using Attempt = std::function<Result<bool>(const QString& secret)>;

    explicit Keyring(Prompter& prompter) : m_prompter(prompter) {}

    /// Tries the known secret, or the variable's, or up to three that the operator types. Returns the one that worked.
    Result<QString> unlock(const Need& need, const Attempt& attempt, const std::stop_token& stop);
    bool agrees(const QString& question, const std::stop_token& stop) { return m_prompter.agrees(question, stop); }

    // For a client that puts its own questions:
    std::optional<QString> known(const QString& id);
    void remember(const QString& id, const std::optional<QString>& secret);
    /// To be held from a login's first question until it is over. It owns nothing if a stop was requested.
    std::unique_lock<std::timed_mutex> takeTurn(const std::stop_token& stop);
    std::optional<QString> ask(const QString& question, const std::stop_token& stop) {
        return m_prompter.secret(question, stop);
    }

private:
    Prompter& m_prompter;
    std::mutex m_mutex;
    std::timed_mutex m_asking; ///< Held while asking, so that three hosts with one key ask once.
    QMap<QString, QString> m_secrets;
};

} // namespace bd
