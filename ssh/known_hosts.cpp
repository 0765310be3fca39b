#include "ssh/known_hosts.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>

namespace bd {

QByteArray keyType(const QByteArray& key) {
    QByteArray type;
    QDataStream in(key);
    in >> type;
    return type;
}

QString fingerprint(const QByteArray& key) {
    return "SHA256:" +
           QCryptographicHash::hash(key, QCryptographicHash::Sha256).toBase64(QByteArray::OmitTrailingEquals);
}

Result<KnownHosts> KnownHosts::lookUp(const SshDestination& destination) {
    KnownHosts known;
    BD_CHECK(known.read(destination.keyName, destination.knownHosts, known.m_keys));
    // Like OpenSSH, accept on another port a key that is known for the bare name, but do not hold it against the host.
    if (destination.keyName.startsWith('[') && known.m_keys.isEmpty())
        BD_CHECK(known.read(destination.endpoint.host, destination.knownHosts, known.m_otherPortKeys));
    return known;
}

Result<> KnownHosts::read(const QString& name, const QStringList& files, QList<QByteArray>& keys) {
    for (const QString& file : files) {
        if (!QFileInfo(file).isFile())
            continue;
        BD_TRY(output, runProgram({"ssh-keygen", "-F", name, "-f", file}, 8s));
        if (output.status > 1) // 1 is "not found"
            return unavailable(fill(Text::tr("Cannot read %1: %2."), file, output.err.simplified()),
                               Text::tr("Check the path and its permissions."));
        for (const QString& line : output.out.split('\n', Qt::SkipEmptyParts)) {
            const QStringList words = line.simplified().split(' ');
            const QString& marker = words.first();
            if (marker.startsWith('#'))
                continue;
            const QByteArray key = QByteArray::fromBase64(words.value(marker.startsWith('@') ? 3 : 2).toLatin1());
            (marker == "@revoked" ? m_revoked : marker == "@cert-authority" ? m_authorities : keys) << key;
        }
    }
    return {};
}

KnownHosts::Standing KnownHosts::standing(const QByteArray& key) const {
    if (m_revoked.contains(key))
        return Standing::Revoked;
    if (m_keys.contains(key) || m_otherPortKeys.contains(key))
        return Standing::Trusted;
    return m_keys.isEmpty() ? Standing::Unknown : Standing::Changed;
}

void KnownHosts::trustCertified(const QByteArray& key, const QByteArray& signer) {
    if (m_revoked.contains(signer))
        m_revoked << key;
    if (m_revoked.contains(signer) || m_authorities.contains(signer))
        m_keys.prepend(key);
}

QByteArray KnownHosts::algorithms() const {
    // Left alone, libssh2 prefers ECDSA, and a host that is known by its ed25519 key would look changed.
    QList<QByteArray> types;
    for (const QByteArray& key : m_keys + m_otherPortKeys)
        types << keyType(key);
    types << "ssh-ed25519" << "ecdsa-sha2-nistp256" << "ecdsa-sha2-nistp384" << "ecdsa-sha2-nistp521" << "ssh-rsa";
    QList<QByteArray> names;
    for (const QByteArray& type : std::as_const(types)) {
        const QByteArray name = type == "ssh-rsa" ? QByteArray("rsa-sha2-512,rsa-sha2-256") : type;
        if (!names.contains(name))
            names << name;
    }
    return names.join(',');
}

Result<> KnownHosts::remember(const SshDestination& destination, const QByteArray& key) {
    QFile file(destination.knownHosts.value(0));
    BD_CHECK(makeDirectory(QFileInfo(file).absolutePath()));
    const bool opened = file.open(QIODevice::ReadWrite | QIODevice::Append);
    const bool lineOpen = opened && file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n";
    if (!opened ||
        file.write((lineOpen ? "\n" : "") + destination.keyName.toUtf8() + ' ' + keyType(key) + ' ' + key.toBase64() +
                   '\n') < 0 ||
        !file.flush())
        return unavailable(fill(Text::tr("Cannot write %1: %2."), file.fileName(), file.errorString()),
                           Text::tr("Check the path and its permissions."));
    return {};
}

} // namespace bd
