#pragma once

#include "core/net/socket_factory.h"

#include <QStringList>

#include <optional>

// The only way into the lab's network is a Unix socket. Behind it sits process 1 of the lab, which makes TCP
// sockets inside and passes them out. No proxy stands between the console and a broker to blur a fault, and since the
// kernel ends a PID namespace with its first process, a socket that answers means a lab that is there, and the reverse.

namespace bd {

/// The folder of the lab's keys, settings, logs and data.
QString labDirectory();

/// Sockets on the lab's client network. When the lab is down, opening one fails: there is no falling back.
Sockets labSockets();

/// The pid, as this process sees it, of the lab's process 1; nothing if there is no lab.
std::optional<int> labProcess();

/// Has the lab pass the connections that come to this socket on to a broker, for as long as the lab runs.
Result<> publishBroker(int id, const FileDescriptor& listener);
/// The same for its token server or KDC, which has the same port inside.
Result<> publishLoginServer(const FileDescriptor& listener);

/// Is the lab's process 1: listens on that socket, starts `setUp`, and serves until it is killed.
Result<> serveLabSockets(const QStringList& setUp);

} // namespace bd
