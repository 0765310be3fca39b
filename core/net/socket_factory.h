#pragma once

#include "core/base/error.h"
#include "core/net/file_descriptor.h"

#include <memory>

namespace bd {

/// Where every TCP socket of the product comes from: librdkafka's, libssh2's and our own.
///
/// The lab's factory hands out sockets that belong to the lab's network, so a lab address can never reach a real host.
/// A factory may be used from any thread.
class SocketFactory {
public:
    virtual ~SocketFactory() = default;
    /// An unconnected stream socket of the address family.
    virtual Result<FileDescriptor> open(int family) const = 0;
    /// Whether other programs on this machine reach the same hosts by the same addresses.
    virtual bool isSystem() const { return false; }
};

using Sockets = std::shared_ptr<const SocketFactory>;

/// Ordinary sockets, on this machine's network.
Sockets systemSockets();

} // namespace bd
