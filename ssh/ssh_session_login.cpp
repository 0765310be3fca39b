#include "core/base/files.h"
#include "core/base/text.h"
#include "ssh/ssh_session.h"

#include <QFileInfo>

#include <cstring>

// The ways of proving who we are, in the order that asks the operator least.

namespace bd {
namespace {

bool isEncrypted(const QByteArray& key) {
    // OpenSSH's own format starts with its cipher's name; this is the base64 of the header that names "none".
    return key.contains("ENCRYPTED") ||
           (key.contains("OPENSSH PRIVATE KEY") && !key.contains("b3BlbnNzaC1rZXktdjEAAAAABG5vbmU"));
}

bool isUnreadableKey(int code) {
    return code == LIBSSH2_ERROR_FILE || code == LIBSSH2_ERROR_KEYFILE_AUTH_FAILED;
}

bool isRefusal(int code) {
    return code == LIBSSH2_ERROR_AUTHENTICATION_FAILED || code == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED ||
           code == LIBSSH2_ERROR_PASSWORD_EXPIRED || code == LIBSSH2_ERROR_METHOD_NONE ||
           code == LIBSSH2_ERROR_ALGO_UNSUPPORTED;
}

} // namespace

Result<> SshSession::logIn(Keyring& keyring) {
    const QByteArray user = m_destination.user.toUtf8();
    QString offered;
    const int code = retry([&] {
        offered = libssh2_userauth_list(m_session, user.constData(), user.size());
        return !offered.isEmpty() || libssh2_userauth_authenticated(m_session) ? 0
                                                                               : libssh2_session_last_errno(m_session);
    });
    if (code != 0)
        return broken(code);

    QStringList keys = m_destination.keys;
    keys.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    if (!m_destination.profileKey.isEmpty())
        keys.prepend(m_destination.profileKey);
    keys.removeDuplicates();

    QList<std::function<Result<bool>()>> ways{[this] { return libssh2_userauth_authenticated(m_session) != 0; }};
    if (offered.contains("publickey")) {
        for (const QString& key : keys)
            ways << [&, key] { return tryKey(key, keyring, false); };
        ways << [this] { return tryAgent(); };
        for (const QString& key : keys)
            ways << [&, key] { return tryKey(key, keyring, true); };
    }
    for (const auto& way : ways) {
        BD_TRY(in, way());
        if (in)
            return {};
    }

    const QString name = m_destination.name();
    const QString refusal =
        keys.isEmpty()
            ? fill(Text::tr("The SSH login %1 was refused: there is no key that it takes."), name)
            : fill(Text::tr("The SSH login %1 was refused: it does not take the key %2."), name, keys.join(", "));
    const QString remedy = Text::tr("Check \"user\" and \"key\" in the profile, and that user's authorized_keys.");
    if (!offered.contains("password") && !offered.contains("keyboard-interactive"))
        return refused(refusal, remedy);
    bool asked = false;
    const auto password = keyring.unlock(
        {"login " + name, m_destination.passwordVariable, "password_env", fill(Text::tr("SSH password for %1:"), name),
         fill(Text::tr("The SSH login %1 was refused: the password is wrong."), name)},
        [&](const QString& secret) {
            asked = true;
            return tryPassword(secret, !offered.contains("password"));
        },
        m_stop);
    if (!password && !asked && m_destination.passwordVariable.isEmpty())
        return refused(refusal, remedy + ' ' + password.error().remedy);
    BD_CHECK(password);
    return {};
}

Result<bool> SshSession::tryAgent() {
    const std::unique_ptr<LIBSSH2_AGENT, decltype(&libssh2_agent_free)> agent(libssh2_agent_init(m_session),
                                                                              libssh2_agent_free);
    if (!m_destination.agentSocket.isEmpty())
        libssh2_agent_set_identity_path(agent.get(), qUtf8Printable(m_destination.agentSocket));
    if (!m_destination.useAgent || libssh2_agent_connect(agent.get()) != 0 ||
        libssh2_agent_list_identities(agent.get()) != 0)
        return false;
    const QByteArray user = m_destination.user.toUtf8();
    for (libssh2_agent_publickey* identity = nullptr;
         libssh2_agent_get_identity(agent.get(), &identity, identity) == 0;) {
        const int code = retry([&] { return libssh2_agent_userauth(agent.get(), user.constData(), identity); });
        if (code == 0)
            return true;
        if (!isRefusal(code) && code != LIBSSH2_ERROR_AGENT_PROTOCOL)
            return broken(code);
    }
    return false;
}

Result<bool> SshSession::tryKey(const QString& path, Keyring& keyring, bool mayAsk) {
    BD_TRY(key, readFile(path));
    if (isEncrypted(key) != mayAsk)
        return false;
    const QByteArray user = m_destination.user.toUtf8();
    int code = 0;
    const auto attempt = [&](const QString& passphrase) -> Result<bool> {
        code = retry([&] {
            return libssh2_userauth_publickey_fromfile_ex(m_session, user.constData(), user.size(), nullptr,
                                                          qUtf8Printable(path), qUtf8Printable(passphrase));
        });
        return !isUnreadableKey(code);
    };
    if (mayAsk) {
        const auto unlocked = keyring.unlock({"key " + path, m_destination.passphraseVariable, "passphrase_env",
                                              fill(Text::tr("Passphrase for the key %1:"), path),
                                              fill(Text::tr("The passphrase for the key %1 is wrong."), path)},
                                             attempt, m_stop);
        // A key that merely lies in ~/.ssh may be passed over, for the password.
        if (!unlocked)
            return path == m_destination.profileKey || !m_destination.passphraseVariable.isEmpty()
                       ? Failure(unlocked.error())
                       : Result<bool>(false);
    } else if (!*attempt("") && path == m_destination.profileKey) {
        return badInput(fill(Text::tr("%1 is not a private key that can be read."), path),
                        Text::tr("Name the private key, not the .pub file, in OpenSSH's or PEM format."));
    }
    if (code != 0 && !isRefusal(code) && !isUnreadableKey(code))
        return broken(code);
    return code == 0;
}

Result<bool> SshSession::tryPassword(const QString& password, bool interactive) {
    const QByteArray user = m_destination.user.toUtf8();
    m_typed = password.toUtf8();
    const auto answer = [](const char*, int, const char*, int, int prompts, const LIBSSH2_USERAUTH_KBDINT_PROMPT*,
                           LIBSSH2_USERAUTH_KBDINT_RESPONSE* responses, void** self) {
        // Only the first question gets the password; a second factor is not something that we can give.
        if (prompts > 0) {
            const QByteArray typed = std::exchange(static_cast<SshSession*>(*self)->m_typed, {});
            responses[0] = {strdup(typed.constData()), unsigned(typed.size())};
        }
    };
    const int code = retry([&] {
        return interactive ? libssh2_userauth_keyboard_interactive_ex(m_session, user.constData(), user.size(), answer)
                           : libssh2_userauth_password_ex(m_session, user.constData(), user.size(), m_typed.constData(),
                                                          m_typed.size(), nullptr);
    });
    m_typed.clear();
    if (code != 0 && !isRefusal(code))
        return broken(code);
    return code == 0;
}

} // namespace bd
