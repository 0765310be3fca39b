#include "core/lab/lab_socket.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab_spec.h"
#include "core/net/relay.h"

#include <QProcess>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <list>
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

    void attach(int descriptor) {
        cmsghdr* rights = CMSG_FIRSTHDR(&message);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(sizeof descriptor);
        std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    }
    /// It is not valid if none came.
    FileDescriptor attached() {
        int descriptor = -1;
        if (const cmsghdr* rights = CMSG_FIRSTHDR(&message))
            std::memcpy(&descriptor, CMSG_DATA(rights), sizeof descriptor);
        return FileDescriptor(descriptor);
    }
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

/// A request is an address family, to be answered with a socket; or a broker's id, with a socket that listens for it.
/// The id 0 is the login server.
void serveClient(const FileDescriptor& client, std::list<Relay>& relays) {
    limitWaiting(client);
    SocketMessage request;
    if (recvmsg(client.get(), &request.message, MSG_CMSG_CLOEXEC) != sizeof request.value)
        return;
    if (FileDescriptor listener = request.attached(); listener.valid()) {
        const Endpoint target = request.value == 0 ? Endpoint{"127.0.0.1", localPort(listener)}
                                                   : Endpoint{LabNode{request.value}.address(), LabSpec::publishedPort};
        relays.emplace_back(std::move(listener), systemSockets(), target);
        send(client.get(), &request.value, sizeof request.value, MSG_NOSIGNAL);
    } else if (request.value == AF_INET || request.value == AF_INET6) {
        const FileDescriptor made(socket(request.value, SOCK_STREAM, 0));
        SocketMessage reply;
        reply.attach(made.get());
        sendmsg(client.get(), &reply.message, MSG_NOSIGNAL);
    }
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
        return reply.attached();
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

Result<> publishBroker(int id, const FileDescriptor& listener) {
    const FileDescriptor connection = connectToLab();
    SocketMessage request{id};
    request.attach(listener.get());
    if (sendmsg(connection.get(), &request.message, MSG_NOSIGNAL) < 0 ||
        TEMP_FAILURE_RETRY(recv(connection.get(), &id, sizeof id, 0)) <= 0)
        return unavailable(Text::tr("The lab is not running."));
    return {};
}

Result<> publishLoginServer(const FileDescriptor& listener) {
    return publishBroker(0, listener);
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
    for (std::list<Relay> relays;;)
        serveClient(FileDescriptor(accept4(connection.get(), nullptr, nullptr, SOCK_CLOEXEC)), relays);
}

} // namespace bd
