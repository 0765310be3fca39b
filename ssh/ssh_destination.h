#pragma once

#include "core/model/profile.h"

#include <QStringList>

namespace bd {

/// A login with everything filled in from the user's SSH configuration.
struct SshDestination {
    Endpoint endpoint;
    QString user;
    QString keyName;    ///< The name under which known_hosts lists it.
    QString profileKey; ///< The key that the profile names, which must exist.
    QStringList keys;   ///< Keys to try if they exist.
    bool useAgent = true;
    QString agentSocket;
    QStringList knownHosts; ///< The first takes new keys.
    QString passwordVariable;
    QString passphraseVariable;

    QString beyondLibrary; ///< A keyword of its configuration that only OpenSSH can honour, if there is one.

    /// "user@host", with the port unless it is 22.
    QString name() const;
};

/// The hosts to log in to, in order: any jump hosts, then the host itself. OpenSSH's own "ssh -G" reads the
/// configuration, so Host, Match and Include mean what they mean to ssh.
Result<QList<SshDestination>> resolveRoute(const SshLogin& login);

/// The options and the host with which ssh is called for that login, but for its key and its known hosts.
QStringList sshArguments(const SshLogin& login);

} // namespace bd
