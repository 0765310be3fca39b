#pragma once

#include "core/base/time.h"
#include "core/net/endpoint.h"
#include "core/net/socket_factory.h"

#include <stop_token>

namespace bd {

/// When to give up on the network: at a time, or earlier if the thread is asked to stop.
struct Deadline {
    Instant at;
    std::stop_token stop;

    static Deadline in(Duration timeout, std::stop_token stop = {}) {
        return {Clock::now() + timeout, std::move(stop)};
    }
    bool passed() const { return stop.stop_requested() || Clock::now() >= at; }
};

// The causes of these errors are short phrases ("Connection refused"), for the caller to put into a sentence.

/// A connected, non-blocking socket. The deadline covers the name look-up too.
Result<FileDescriptor> connectTcp(const SocketFactory& sockets, const Endpoint& endpoint, const Deadline& deadline);
/// Waits for poll(2) `events`.
Result<> awaitSocket(int socket, short events, const Deadline& deadline);
Result<> sendAll(int socket, QByteArrayView bytes, const Deadline& deadline);
Result<QByteArray> receiveExactly(int socket, qsizetype count, const Deadline& deadline);

} // namespace bd
