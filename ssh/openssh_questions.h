#pragma once

#include "core/net/file_descriptor.h"
#include "ssh/keyring.h"
#include "ssh/ssh_destination.h"

namespace bd {

/// Answers what ssh asks during one login, through pipes, so that no secret is in a file or on a command line.
class OpenSshQuestions {
public:
    OpenSshQuestions(SshDestination destination, Keyring& keyring, std::stop_token stop)
        : m_destination(std::move(destination)), m_keyring(keyring), m_stop(std::move(stop)) {}

    /// Makes the pipes in that folder, and gives the variables that lead ssh to them.
    Result<Settings> prepare(const QString& folder);
    /// Waits a moment for a question, and answers it. Says whether there was one.
    bool serve();
    /// The login has worked, so its passwords are kept for the next one. One-time codes are not.
    void keepAnswers();

    QString last() const { return m_last; }
    bool declined() const { return m_declined; }
    bool operatorAnswered() const { return m_operatorAnswered; }

private:
    std::optional<QString> answerTo(const QString& question);

    SshDestination m_destination;
    Keyring& m_keyring;
    std::stop_token m_stop;
    FileDescriptor m_questions;
    FileDescriptor m_answers;
    std::unique_lock<std::timed_mutex> m_turn;
    QByteArray m_heard;
    QString m_last;
    QMap<QString, int> m_asked;
    Settings m_given; ///< The passwords and passphrases, by their questions.
    bool m_declined = false;
    bool m_operatorAnswered = false;
};

} // namespace bd
