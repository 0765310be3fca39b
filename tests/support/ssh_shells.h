#pragma once

#include "ssh/ssh_access.h"

namespace bd::test {

/// Real SSH, as the program has it.
class SshShells : public ShellFactory {
public:
    explicit SshShells(Prompter& prompter) { add("ssh", std::make_unique<SshAccess>(prompter)); }

    using ShellFactory::shell;
    std::unique_ptr<RemoteShell> shell(const SshLogin& login, const Sockets& sockets) const {
        return shell(hostAt({.ssh = login}, login.host).value(), sockets);
    }
};

} // namespace bd::test
