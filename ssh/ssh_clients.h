#pragma once

#include "ssh/openssh_login.h"

#include <map>

namespace bd {

/// Logs in with libssh2 where that can do as ssh would without a question, and else with the user's own ssh program.
/// For any thread.
class SshClients {
public:
    SshClients(Prompter& prompter, bool onlyOpenSsh) : m_keyring(prompter), m_onlyOpenSsh(onlyOpenSsh) {}

    Result<std::shared_ptr<SshConnection>> connect(const SshLogin& login, const QList<SshDestination>& route,
                                                   const SocketFactory& sockets, Duration timeout,
                                                   const std::stop_token& stop);
    Keyring& keyring() { return m_keyring; }

private:
    std::shared_ptr<OpenSshLogin> openSshLogin(const SshLogin& login, const SshDestination& destination);

    Keyring m_keyring;
    bool m_onlyOpenSsh;
    std::mutex m_mutex;
    std::map<QStringList, std::shared_ptr<OpenSshLogin>> m_logins;
};

} // namespace bd
