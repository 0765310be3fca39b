#pragma once

#include "core/net/endpoint.h"
#include "core/net/socket_factory.h"

#include <thread>

namespace bd {

/// A socket that listens on 127.0.0.1, on this machine's network. With port 0 the system picks a free one.
/// The cause of an error is a short phrase.
Result<FileDescriptor> listenOnLoopback(int port);
int localPort(const FileDescriptor& socket);

/// Passes the connections that come to a socket on to an address on a factory's network.
///
/// It is to blur a fault as little as it can. A target that is silent leaves the client waiting, with no timeout of the
/// relay's own; one that refuses or resets has the client's connection reset; one that reads slowly slows the client.
class Relay {
public:
    Relay(FileDescriptor listener, Sockets sockets, Endpoint target);

    int port() const { return localPort(m_listener); }

private:
    FileDescriptor m_listener;
    std::jthread m_thread;
};

} // namespace bd
