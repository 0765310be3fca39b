#include "core/lab/lab_socket.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QProcess>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace bd {
namespace {

/// A socket's path holds about 100 bytes, so this one is named through a descriptor of its folder.
class SocketAddress {
public:
    SocketAddress() : m_folder(open(qUtf8Printable(labDirectory()), O_PATH | O_CLOEXEC)) {
        std::snprintf(m_address.sun_path, sizeof m_address.sun_path, "/proc/self/fd/%d/door", m_folder.get());
    }
    const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&m_address); }

private:
    FileDescriptor m_folder;
    sockaddr_un m_address{.sun_family = AF_UNIX};
};

/// One int, with room for one descriptor beside it.
struct SocketMessage {
    int value = 0;
    iovec data{&value, sizeof value};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
};

void limitWaiting(const FileDescriptor& socket) {
    const timeval timeout{.tv_sec = 2};
    setsockopt(socket.get(), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(socket.get(), SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
}

FileDescriptor connectToLab() {
    FileDescriptor connection(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    limitWaiting(connection);
    return connect(connection.get(), SocketAddress().get(), sizeof(sockaddr_un)) == 0 ? std::move(connection)
                                                                                      : FileDescriptor();
}

void serveClient(const FileDescriptor& client) {
    limitWaiting(client);
    int family = 0;
    if (recv(client.get(), &family, sizeof family, 0) != sizeof family || (family != AF_INET && family != AF_INET6))
        return;
    const FileDescriptor made(socket(family, SOCK_STREAM, 0));
    const int descriptor = made.get();
    SocketMessage reply;
    cmsghdr* rights = CMSG_FIRSTHDR(&reply.message);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof descriptor);
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    sendmsg(client.get(), &reply.message, MSG_NOSIGNAL);
}

class LabSockets : public SocketFactory {
public:
    Result<FileDescriptor> open(int family) const override {
        const FileDescriptor connection = connectToLab();
        SocketMessage reply;
        if (!connection.valid() || send(connection.get(), &family, sizeof family, MSG_NOSIGNAL) < 0 ||
            TEMP_FAILURE_RETRY(recvmsg(connection.get(), &reply.message, MSG_CMSG_CLOEXEC)) <= 0 ||
            !CMSG_FIRSTHDR(&reply.message))
            return unavailable(Text::tr("the lab is not running"));
        int descriptor = -1;
        std::memcpy(&descriptor, CMSG_DATA(CMSG_FIRSTHDR(&reply.message)), sizeof descriptor);
        return FileDescriptor(descriptor);
    }
};

} // namespace

QString labDirectory() {
    return stateDirectory() + "/lab";
}

Sockets labSockets() {
    return std::make_shared<LabSockets>();
}

std::optional<int> labProcess() {
    const FileDescriptor connection = connectToLab();
    ucred keeper{};
    socklen_t size = sizeof keeper;
    if (!connection.valid() || getsockopt(connection.get(), SOL_SOCKET, SO_PEERCRED, &keeper, &size) != 0)
        return std::nullopt;
    return keeper.pid;
}

Result<> serveLabSockets(const QStringList& setUp) {
    if (getpid() != 1)
        return badInput(Text::tr("This command is the lab's own first process."),
                        Text::tr("Use \"brokerdrill lab up\"."));
    const FileDescriptor connection(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    if (bind(connection.get(), SocketAddress().get(), sizeof(sockaddr_un)) != 0 ||
        listen(connection.get(), SOMAXCONN) != 0)
        return unavailable(fill(Text::tr("Cannot open the lab's socket: %1."), qt_error_string(errno)));
    if (!QProcess::startDetached(setUp.first(), setUp.mid(1)))
        return unavailable(fill(Text::tr("Cannot start %1."), setUp.first()));
    std::signal(SIGCHLD, SIG_IGN); // orphans come to process 1, and are reaped by this
    for (;;)
        serveClient(FileDescriptor(accept4(connection.get(), nullptr, nullptr, SOCK_CLOEXEC)));
}

} // namespace bd
