#include "core/net/relay.h"

#include "core/net/tcp.h"

#include <array>
#include <future>
#include <list>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

namespace bd {
namespace {

/// Has closing the socket reset its connection.
void resetOnClose(const FileDescriptor& socket) {
    const linger abortive{.l_onoff = 1, .l_linger = 0};
    setsockopt(socket.get(), SOL_SOCKET, SO_LINGER, &abortive, sizeof abortive);
}

/// Copies until `from` has no more. Says whether that was an orderly end.
bool copyStream(int from, int to, const Deadline& deadline) {
    std::array<char, 64 << 10> buffer{};
    while (awaitSocket(from, POLLIN, deadline)) {
        const ssize_t count = recv(from, buffer.data(), buffer.size(), 0);
        if (count == 0)
            return shutdown(to, SHUT_WR) == 0;
        if (count < 0 ? errno != EAGAIN && errno != EINTR : !sendAll(to, {buffer.data(), count}, deadline))
            break;
    }
    return false;
}

void relayConnection(FileDescriptor client, const Sockets& sockets, const Endpoint& target,
                     const std::stop_token& stop) {
    std::stop_source broken;
    const std::stop_callback onStop(stop, [&] { broken.request_stop(); });
    const Deadline never = Deadline::in(24h * 365, broken.get_token());
    const auto server = connectTcp(*sockets, target, never);
    if (server) {
        const auto copy = [&](int from, int to) { return copyStream(from, to, never) || broken.request_stop(); };
        const std::jthread replies(copy, server->get(), client.get());
        copy(client.get(), server->get());
    }
    if (!server || broken.stop_requested())
        resetOnClose(client);
}

} // namespace

Result<FileDescriptor> listenOnLoopback(int port) {
    FileDescriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    const int on = 1;
    setsockopt(listener.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(listener.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on); // for the connections that it accepts
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        listen(listener.get(), SOMAXCONN) != 0)
        return unavailable(qt_error_string(errno));
    return listener;
}

int localPort(const FileDescriptor& socket) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

Relay::Relay(FileDescriptor listener, Sockets sockets, Endpoint target)
    : m_listener(std::move(listener)),
      m_thread([this, sockets = std::move(sockets), target = std::move(target)](const std::stop_token& stop) {
          std::list<std::future<void>> connections;
          while (!stop.stop_requested()) {
              connections.remove_if([](const auto& each) { return each.wait_for(0s) == std::future_status::ready; });
              if (!awaitSocket(m_listener.get(), POLLIN, Deadline::in(1s, stop)))
                  continue;
              FileDescriptor client(accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
              if (client.valid())
                  connections.push_back(
                      std::async(std::launch::async, relayConnection, std::move(client), sockets, target, stop));
          }
      }) {}

} // namespace bd
