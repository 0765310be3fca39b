#include "core/net/socket_factory.h"

#include <sys/socket.h>

namespace bd {
namespace {

class SystemSockets : public SocketFactory {
public:
    Result<FileDescriptor> open(int family) const override {
        FileDescriptor socket(::socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0));
        if (!socket.valid())
            return unavailable(qt_error_string(errno));
        return socket;
    }
    bool isSystem() const override { return true; }
};

} // namespace

Sockets systemSockets() {
    return std::make_shared<SystemSockets>();
}

} // namespace bd
