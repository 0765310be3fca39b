#pragma once

#include "ssh/keyring.h"

namespace bd {

/// Shells over libssh2, which become root through sudo where they must. Make one before any other thread uses SSH, and
/// keep it for as long as its shells.
class SshShells : public ShellFactory {
public:
    explicit SshShells(Prompter& prompter);

    std::unique_ptr<RemoteShell> shell(const SshLogin& login, const Sockets& sockets) override;

private:
    Keyring m_keyring;
};

} // namespace bd
