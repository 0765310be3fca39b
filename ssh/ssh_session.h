#pragma once

#include "core/base/process.h"
#include "ssh/keyring.h"
#include "ssh/known_hosts.h"
#include "ssh/ssh_connection.h"
#include "ssh/ssh_destination.h"
#include "ssh/ssh_link.h"

#include <libssh2.h>

namespace bd {

/// One logged-in SSH connection, with those to its jump hosts beneath it. For one thread at a time. After any error it
/// is of no more use.
class SshSession : public SshConnection {
public:
    /// `timeout` is for each exchange with a server; the time that the operator takes to answer does not count.
    /// `hopeless` is set if no other client would fare better: the host is out of reach, or its key is not to be
    /// trusted.
    static Result<std::unique_ptr<SshSession>> open(const QList<SshDestination>& route, const SocketFactory& sockets,
                                                    Keyring& keyring, Duration timeout, const std::stop_token& stop,
                                                    bool* hopeless = nullptr);
    ~SshSession() override;

    Result<CommandOutput> execute(const QString& command, QByteArray input, const Deadline& deadline) override;

private:
    Result<> connect(const SocketFactory& sockets, Keyring& keyring);
    Result<std::unique_ptr<SshLink>> dial(const SocketFactory& sockets);
    Result<> checkHostKey(const class KnownHosts& known, Keyring& keyring);

    // In ssh_session_login.cpp. Each says whether we are now logged in.
    Result<> logIn(Keyring& keyring);
    Result<bool> tryAgent();
    Result<bool> tryKey(const QString& path, Keyring& keyring, bool mayAsk);
    Result<bool> tryPassword(const QString& password, bool interactive);

    /// Repeats a libssh2 call for as long as it would block.
    int retry(const std::function<int()>& call, const Deadline& deadline);
    int retry(const std::function<int()>& call) { return retry(call, Deadline::in(m_patience, m_stop)); }
    Failure broken(int code) const;

    std::unique_ptr<SshSession> m_jump;
    std::unique_ptr<SshLink> m_link;
    LIBSSH2_SESSION* m_session = nullptr;
    SshDestination m_destination;
    Duration m_patience{};
    std::stop_token m_stop;
    bool m_hopeless = false;
    bool m_greeted = false;
    QByteArray m_typed; ///< The password, while a keyboard-interactive login asks for it.
};

} // namespace bd
