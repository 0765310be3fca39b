#pragma once

#include "ssh/ssh_destination.h"

namespace bd {

/// What the known_hosts files say about one host. Keys are blobs in SSH's wire format.
///
/// libssh2's own reader takes "@revoked" for a host name and gives up at the first line that it does not understand, so
/// the lines are found by OpenSSH's "ssh-keygen -F", which also knows hashes, ports and patterns.
class KnownHosts {
public:
    enum class Standing { Trusted, Unknown, Changed, Revoked };

    static Result<KnownHosts> lookUp(const SshDestination& destination);

    Standing standing(const QByteArray& key) const;
    bool hasAuthorities() const { return !m_authorities.isEmpty(); }
    /// Trusts a key for which a valid certificate was shown, if its signer is an authority for this host.
    void trustCertified(const QByteArray& key, const QByteArray& signer);
    /// The host key algorithms to ask for, those of known keys first.
    QByteArray algorithms() const;
    /// Adds the key to the user's file.
    static Result<> remember(const SshDestination& destination, const QByteArray& key);

private:
    Result<> read(const QString& name, const QStringList& files, QList<QByteArray>& keys);

    QList<QByteArray> m_keys;
    QList<QByteArray> m_otherPortKeys;
    QList<QByteArray> m_authorities;
    QList<QByteArray> m_revoked;
};

/// "ssh-ed25519"
QByteArray keyType(const QByteArray& key);
/// "SHA256:...", as OpenSSH prints it.
QString fingerprint(const QByteArray& key);

} // namespace bd
