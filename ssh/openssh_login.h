#pragma once

#include "core/net/file_descriptor.h"
#include "ssh/keyring.h"
#include "ssh/ssh_connection.h"
#include "ssh/ssh_destination.h"

#include <QTemporaryDir>

namespace bd {

class OpenSshQuestions;

/// One login by the user's own ssh program, which all shells on that host share, so that it asks its questions once. It
/// ends with this object, or with this process. For any thread.
class OpenSshLogin : public SshConnection {
public:
    OpenSshLogin(SshLogin login, SshDestination destination, Keyring& keyring)
        : m_login(std::move(login)), m_destination(std::move(destination)), m_keyring(keyring) {}
    ~OpenSshLogin() override { end(); }

    /// Unless it is logged in. `instead` is the error to give if ssh fails too, without the operator having had a say.
    Result<> connect(Duration timeout, const std::stop_token& stop, const std::optional<Error>& instead = {});
    Result<CommandOutput> execute(const QString& command, QByteArray input, const Deadline& deadline) override;
    /// It has worked before, so there is no need to try libssh2 again.
    bool proven() const { return m_proven; }

private:
    Result<QStringList> arguments() const;
    Result<> start(const QStringList& arguments, const Settings& variables);
    Result<> awaitLogin(OpenSshQuestions& questions, Duration timeout, const std::stop_token& stop);
    bool running() const;
    void end();
    QString complaint() const;

    const SshLogin m_login;
    const SshDestination m_destination;
    Keyring& m_keyring;
    std::optional<QTemporaryDir> m_folder; ///< For its owner alone.
    std::timed_mutex m_mutex;
    QString m_socket; ///< Ours, or that of a master connection that the user has open.
    pid_t m_process = 0;
    FileDescriptor m_lifeline;
    std::atomic<bool> m_proven = false;
};

} // namespace bd
