#include "core/net/tcp.h"

#include "core/base/text.h"

#include <fcntl.h>
#include <future>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <thread>

namespace bd {
namespace {

using Addresses = std::shared_ptr<addrinfo>;

/// How long a wait may go without looking at its stop token.
constexpr auto slice = 25ms;

Result<Addresses> lookUp(const Endpoint& endpoint, int flags) {
    const addrinfo hints{.ai_flags = flags, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(qUtf8Printable(endpoint.host), QByteArray::number(endpoint.port).constData(), &hints, &found) != 0)
        return unavailable(Text::tr("the name does not resolve"),
                           Text::tr("Check the name, and this machine's DNS, VPN or /etc/hosts."));
    return Addresses(found, freeaddrinfo);
}

Result<Addresses> resolve(const Endpoint& endpoint, const Deadline& deadline) {
    if (auto numeric = lookUp(endpoint, AI_NUMERICHOST))
        return numeric;
    // getaddrinfo cannot be interrupted, so it gets a thread that can be left behind.
    std::packaged_task<Result<Addresses>()> task([endpoint] { return lookUp(endpoint, 0); });
    auto answer = task.get_future();
    std::thread(std::move(task)).detach();
    while (answer.wait_for(slice) != std::future_status::ready) {
        if (deadline.passed())
            return unavailable(Text::tr("the name look-up timed out"));
    }
    return answer.get();
}

Result<FileDescriptor> connectTo(const SocketFactory& sockets, const addrinfo& address, const Deadline& deadline) {
    BD_TRY(socket, sockets.open(address.ai_family));
    const int on = 1;
    setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    fcntl(socket.get(), F_SETFL, O_NONBLOCK);
    if (::connect(socket.get(), address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS)
        return unavailable(qt_error_string(errno));
    BD_CHECK(awaitSocket(socket.get(), POLLOUT, deadline));
    int problem = 0;
    socklen_t size = sizeof problem;
    getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &problem, &size);
    if (problem != 0)
        return unavailable(qt_error_string(problem));
    return std::move(socket);
}

} // namespace

Result<FileDescriptor> connectTcp(const SocketFactory& sockets, const Endpoint& endpoint, const Deadline& deadline) {
    BD_TRY(addresses, resolve(endpoint, deadline));
    for (const addrinfo* address = addresses.get();; address = address->ai_next) {
        // A silent first address leaves half of the time to the others.
        const Instant now = Clock::now();
        const Deadline share{address->ai_next ? now + (deadline.at - now) / 2 : deadline.at, deadline.stop};
        auto socket = connectTo(sockets, *address, share);
        if (socket || !address->ai_next)
            return socket;
    }
}

Result<> awaitSocket(int socket, short events, const Deadline& deadline) {
    pollfd watched{.fd = socket, .events = events};
    while (poll(&watched, 1, int(slice.count())) <= 0) {
        if (deadline.passed())
            return unavailable(Text::tr("no answer in time"));
    }
    return {};
}

Result<> sendAll(int socket, QByteArrayView bytes, const Deadline& deadline) {
    while (!bytes.isEmpty()) {
        const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent >= 0)
            bytes = bytes.sliced(sent);
        else if (errno == EAGAIN || errno == EINTR)
            BD_CHECK(awaitSocket(socket, POLLOUT, deadline));
        else
            return unavailable(qt_error_string(errno));
    }
    return {};
}

Result<QByteArray> receiveExactly(int socket, qsizetype count, const Deadline& deadline) {
    QByteArray bytes(count, Qt::Uninitialized);
    for (qsizetype have = 0; have < count;) {
        const ssize_t got = recv(socket, bytes.data() + have, count - have, 0);
        if (got > 0)
            have += got;
        else if (got == 0)
            return unavailable(Text::tr("the other side closed the connection"));
        else if (errno == EAGAIN || errno == EINTR)
            BD_CHECK(awaitSocket(socket, POLLIN, deadline));
        else
            return unavailable(qt_error_string(errno));
    }
    return bytes;
}

} // namespace bd
