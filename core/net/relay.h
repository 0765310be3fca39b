#pragma once

#include "core/net/endpoint.h"
#include "core/net/socket_factory.h"

#include <QTcpServer>

namespace bd {

/// Passes the connections to a loopback port on to an address on a factory's network. It needs an event loop.
class Relay {
public:
    Relay(const Sockets& sockets, const Endpoint& target);

    int port() const { return m_server.serverPort(); }

private:
    QTcpServer m_server;
};

} // namespace bd
