#include "ssh/ssh_link.h"

#include <poll.h>
#include <sys/socket.h>

namespace bd {
namespace {

class TcpLink : public SshLink {
public:
    explicit TcpLink(FileDescriptor socket) : m_socket(std::move(socket)) {}

    ssize_t read(void* buffer, size_t size) override { return orErrno(recv(socket(), buffer, size, 0)); }
    ssize_t write(const void* buffer, size_t size) override {
        return orErrno(send(socket(), buffer, size, MSG_NOSIGNAL));
    }
    int socket() const override { return m_socket.get(); }

private:
    static ssize_t orErrno(ssize_t result) { return result >= 0 ? result : errno == EINTR ? -EAGAIN : -errno; }

    FileDescriptor m_socket;
};

} // namespace

bool SshLink::idle(const Deadline& deadline) const {
    pollfd watched{.fd = socket(), .events = POLLIN};
    poll(&watched, 1, 10);
    return !deadline.passed();
}

Result<std::unique_ptr<SshLink>> dialDirectly(const SocketFactory& sockets, const Endpoint& endpoint,
                                              const Deadline& deadline) {
    BD_TRY(socket, connectTcp(sockets, endpoint, deadline));
    return std::make_unique<TcpLink>(std::move(socket));
}

} // namespace bd
