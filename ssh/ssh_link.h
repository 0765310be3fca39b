#pragma once

#include "core/net/tcp.h"

#include <functional>

namespace bd {

/// A byte stream to an SSH server that never blocks: a TCP connection, or a channel through a jump host.
class SshLink {
public:
    virtual ~SshLink() = default;

    /// As recv(2) and send(2), but an error is a negative errno.
    virtual ssize_t read(void* buffer, size_t size) = 0;
    virtual ssize_t write(const void* buffer, size_t size) = 0;
    /// The TCP socket that carries it in the end.
    virtual int socket() const = 0;

    /// Waits a moment for something to arrive. What is awaited may already lie in a jump host's buffers, so the caller
    /// tries again either way. Returns false if the deadline has passed.
    bool idle(const Deadline& deadline) const;
};

using SshDialler = std::function<Result<std::unique_ptr<SshLink>>(const Deadline&)>;

Result<std::unique_ptr<SshLink>> dialDirectly(const SocketFactory& sockets, const Endpoint& endpoint,
                                              const Deadline& deadline);

} // namespace bd
