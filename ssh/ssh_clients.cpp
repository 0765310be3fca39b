#include "ssh/ssh_clients.h"

#include "core/base/text.h"
#include "ssh/ssh_session.h"

namespace bd {

Result<std::shared_ptr<SshConnection>> SshClients::connect(const SshLogin& login, const QList<SshDestination>& route,
                                                           const SocketFactory& sockets, Duration timeout,
                                                           const std::stop_token& stop) {
    QString beyond = m_onlyOpenSsh ? "access: openssh" : "";
    for (const SshDestination& hop : route)
        beyond = beyond.isEmpty() ? hop.beyondLibrary : beyond;
    // ssh would look for the lab's addresses on this machine's own network.
    if (!sockets.isSystem() && (m_onlyOpenSsh || beyond == "proxycommand"))
        return badInput(
            fill(Text::tr("\"%1\" needs the ssh program, which cannot reach the lab's network."), beyond),
            Text::tr("Take \"network: lab\" out of the profile, and run brokerdrill through \"lab exec\"."));
    if (!sockets.isSystem())
        return SshSession::open(route, sockets, m_keyring, timeout, stop);

    std::shared_ptr<OpenSshLogin> program = openSshLogin(login, route.last());
    std::optional<Error> refusal;
    if (beyond.isEmpty() && !program->proven()) {
        NobodyToAsk nobody;
        Keyring quiet(nobody);
        bool hopeless = false;
        auto session = SshSession::open(route, sockets, quiet, timeout, stop, &hopeless);
        if (session || hopeless || stop.stop_requested())
            return session;
        refusal = session.error();
    }
    BD_CHECK(program->connect(timeout, stop, refusal));
    return program;
}

std::shared_ptr<OpenSshLogin> SshClients::openSshLogin(const SshLogin& login, const SshDestination& destination) {
    const std::scoped_lock lock(m_mutex);
    auto& known = m_logins[sshArguments(login) << login.key << login.knownHosts << login.jump << login.passwordVariable
                                               << login.passphraseVariable];
    if (!known)
        known = std::make_shared<OpenSshLogin>(login, destination, m_keyring);
    return known;
}

} // namespace bd
