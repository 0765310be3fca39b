#include "ssh/ssh_session.h"

#include "core/base/text.h"
#include "ssh/host_certificate.h"
#include "ssh/known_hosts.h"

#include <array>
#include <sys/socket.h>

namespace bd {
namespace {

constexpr qsizetype maxOutput = 8 << 20;

/// A connection that a jump host makes for us. The channel is freed with that host's session.
class ChannelLink : public SshLink {
public:
    ChannelLink(LIBSSH2_CHANNEL* channel, int socket) : m_channel(channel), m_socket(socket) {}

    ssize_t read(void* buffer, size_t size) override {
        const ssize_t got = libssh2_channel_read(m_channel, static_cast<char*>(buffer), size);
        return got == 0 && !libssh2_channel_eof(m_channel) ? -EAGAIN : orErrno(got);
    }
    ssize_t write(const void* buffer, size_t size) override {
        const ssize_t sent = libssh2_channel_write(m_channel, static_cast<const char*>(buffer), size);
        return sent == 0 ? -EAGAIN : orErrno(sent);
    }
    int socket() const override { return m_socket; }

private:
    static ssize_t orErrno(ssize_t result) {
        return result >= 0 ? result : result == LIBSSH2_ERROR_EAGAIN ? -EAGAIN : -ECONNRESET;
    }

    LIBSSH2_CHANNEL* m_channel;
    int m_socket;
};

template <class Function>
void setCallback(LIBSSH2_SESSION* session, int type, Function* function) {
    libssh2_session_callback_set2(session, type, reinterpret_cast<libssh2_cb_generic*>(function));
}

} // namespace

Result<std::unique_ptr<SshSession>> SshSession::open(const QList<SshDestination>& route, const SocketFactory& sockets,
                                                     Keyring& keyring, Duration timeout, const std::stop_token& stop,
                                                     bool* hopeless) {
    std::unique_ptr<SshSession> session;
    StartupBackOff backOff(Deadline::in(timeout, stop));
    for (qsizetype hop = 0; hop < route.size();) {
        auto next = std::make_unique<SshSession>();
        next->m_jump = std::move(session);
        next->m_destination = route[hop];
        next->m_patience = timeout;
        next->m_stop = stop;
        const Result<> connected = next->connect(sockets, keyring);
        const bool dropped = next->m_link && !next->m_greeted;
        if (!connected && !(dropped && backOff.wait())) {
            if (hopeless)
                *hopeless = next->m_hopeless || dropped;
            return Failure(connected.error());
        }
        hop = connected ? hop + 1 : 0;
        if (connected)
            session = std::move(next);
    }
    return session;
}

SshSession::~SshSession() {
    if (!m_session)
        return;
    // With the socket shut, freeing cannot wait on a host that has gone silent.
    libssh2_session_disconnect(m_session, "done");
    shutdown(m_link->socket(), SHUT_RDWR);
    retry([this] { return libssh2_session_free(m_session); }, Deadline::in(100ms));
}

Result<std::unique_ptr<SshLink>> SshSession::dial(const SocketFactory& sockets) {
    const Endpoint& endpoint = m_destination.endpoint;
    const auto failed = [&](const QString& reason) {
        m_hopeless = true;
        return unavailable(fill(Text::tr("Cannot reach %1 over SSH: %2."), m_destination.name(), reason),
                           Text::tr("Check the node's SSH host and port in the profile, and that sshd is running."));
    };
    if (!m_jump) {
        auto link = dialDirectly(sockets, endpoint, Deadline::in(m_patience, m_stop));
        return link ? std::move(link) : failed(link.error().cause);
    }
    LIBSSH2_CHANNEL* channel = nullptr;
    m_jump->retry([&] {
        channel = libssh2_channel_direct_tcpip(m_jump->m_session, qUtf8Printable(endpoint.host), endpoint.port);
        return channel ? 0 : libssh2_session_last_errno(m_jump->m_session);
    });
    if (!channel)
        return failed(fill(Text::tr("the jump host %1 did not connect us"), m_jump->m_destination.name()));
    return std::make_unique<ChannelLink>(channel, m_jump->m_link->socket());
}

Result<> SshSession::connect(const SocketFactory& sockets, Keyring& keyring) {
    BD_TRY(known, KnownHosts::lookUp(m_destination));
    if (known.hasAuthorities()) {
        BD_TRY(probe, dial(sockets));
        const QString name =
            m_destination.keyName.startsWith('[') ? m_destination.endpoint.host : m_destination.keyName;
        if (const auto certificate = fetchHostCertificate(*probe, name, Deadline::in(m_patience / 2, m_stop)))
            known.trustCertified(certificate->key, certificate->signer);
    }
    BD_TRY(link, dial(sockets));
    m_link = std::move(link);
    m_session = libssh2_session_init_ex(nullptr, nullptr, nullptr, this);
    libssh2_session_set_blocking(m_session, 0);
    // libssh2 talks to the agent through these too.
    setCallback(
        m_session, LIBSSH2_CALLBACK_RECV, +[](int socket, void* buffer, size_t size, int flags, void** self) {
            SshLink& own = *static_cast<SshSession*>(*self)->m_link;
            return socket == own.socket() ? own.read(buffer, size) : recv(socket, buffer, size, flags);
        });
    setCallback(
        m_session, LIBSSH2_CALLBACK_SEND, +[](int socket, const void* buffer, size_t size, int flags, void** self) {
            SshLink& own = *static_cast<SshSession*>(*self)->m_link;
            return socket == own.socket() ? own.write(buffer, size) : send(socket, buffer, size, flags);
        });
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_HOSTKEY, known.algorithms().constData());
    const int code = retry([this] { return libssh2_session_handshake(m_session, m_link->socket()); });
    m_greeted = QByteArrayView(libssh2_session_banner_get(m_session)).startsWith("SSH-");
    if (code != 0)
        return broken(code);
    BD_CHECK(checkHostKey(known, keyring));
    return logIn(keyring);
}

Result<> SshSession::checkHostKey(const KnownHosts& known, Keyring& keyring) {
    size_t size = 0;
    const char* bytes = libssh2_session_hostkey(m_session, &size, nullptr);
    const QByteArray key(bytes, qsizetype(size));
    const QString& host = m_destination.keyName;
    const QString shown = QString::fromLatin1(keyType(key)) + ' ' + fingerprint(key);
    const QString file = m_destination.knownHosts.value(0);
    m_hopeless =
        known.standing(key) == KnownHosts::Standing::Revoked || known.standing(key) == KnownHosts::Standing::Changed;
    switch (known.standing(key)) {
    case KnownHosts::Standing::Trusted:
        return {};
    case KnownHosts::Standing::Revoked:
        return refused(fill(Text::tr("The host key of %1 is revoked (%2)."), host, shown),
                       Text::tr("Give that host a new key."));
    case KnownHosts::Standing::Changed:
        return refused(
            fill(Text::tr("The host key of %1 has changed: it is now %2. Someone may be listening in."), host, shown),
            fill(Text::tr("If the change is known to be right, remove the old key from %1 with ssh-keygen -R."), file));
    case KnownHosts::Standing::Unknown:
        break;
    }
    const QString unknown = fill(Text::tr("The host key of %1 is not known (%2)."), host, shown);
    if (!keyring.agrees(unknown + ' ' + fill(Text::tr("Trust it, and add it to %1?"), file), m_stop))
        return refused(
            unknown, fill(Text::tr("Check that fingerprint, then accept it at a prompt or add the key to %1."), file));
    return KnownHosts::remember(m_destination, key);
}

Result<CommandOutput> SshSession::execute(const QString& command, QByteArray input, const Deadline& deadline) {
    LIBSSH2_CHANNEL* channel = nullptr;
    const QByteArray line = command.toUtf8();
    const auto opening = [&] {
        channel = libssh2_channel_open_session(m_session);
        return channel ? 0 : libssh2_session_last_errno(m_session);
    };
    if (const int code = retry(opening, deadline))
        return broken(code);
    if (const int code = retry([&] { return libssh2_channel_exec(channel, line.constData()); }, deadline))
        return broken(code);

    std::array<QByteArray, 2> streams;
    bool inputEnded = false;
    const auto converse = [&]() -> int {
        // A command may exit without reading its input, so a failure to send is left for the result to show.
        for (ssize_t sent = 1; !input.isEmpty() && sent > 0;) {
            sent = libssh2_channel_write(channel, input.constData(), input.size());
            input.remove(0, sent >= 0 ? sent : sent == LIBSSH2_ERROR_EAGAIN ? 0 : input.size());
        }
        if (input.isEmpty() && !inputEnded)
            inputEnded = libssh2_channel_send_eof(channel) != LIBSSH2_ERROR_EAGAIN;
        std::array<char, 8192> buffer{};
        for (int stream = 0; stream < 2; ++stream) {
            ssize_t got = 0;
            while (streams[stream].size() < maxOutput &&
                   (got = libssh2_channel_read_ex(channel, stream, buffer.data(), buffer.size())) > 0)
                streams[stream].append(buffer.data(), got);
            if (got < 0 && got != LIBSSH2_ERROR_EAGAIN)
                return int(got);
        }
        return libssh2_channel_eof(channel) ? 0 : LIBSSH2_ERROR_EAGAIN;
    };
    if (const int code = retry(converse, deadline))
        return broken(code);
    if (const int code = retry([&] { return libssh2_channel_wait_closed(channel); }, deadline))
        return broken(code);
    const int status = libssh2_channel_get_exit_status(channel);
    retry([&] { return libssh2_channel_free(channel); }, deadline);
    return CommandOutput{status, QString::fromUtf8(streams[0]), QString::fromUtf8(streams[1])};
}

int SshSession::retry(const std::function<int()>& call, const Deadline& deadline) {
    for (;;) {
        if (const int code = call(); code != LIBSSH2_ERROR_EAGAIN)
            return code;
        if (!m_link->idle(deadline))
            return LIBSSH2_ERROR_TIMEOUT;
    }
}

Failure SshSession::broken(int code) const {
    char* message = nullptr;
    libssh2_session_last_error(m_session, &message, nullptr, 0);
    return unavailable(fill(Text::tr("The SSH connection to %1 failed: %2."), m_destination.name(),
                            code == LIBSSH2_ERROR_TIMEOUT ? Text::tr("no answer in time") : QString::fromUtf8(message)),
                       Text::tr("Check the network, and that it is sshd that listens on that port."));
}

} // namespace bd
