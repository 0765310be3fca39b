#include "core/lab/lab_door.h"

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

/// A socket's path holds about 100 bytes, so the door is named through a descriptor of its folder.
class DoorAddress {
public:
    DoorAddress() : m_folder(open(qUtf8Printable(labDirectory()), O_PATH | O_CLOEXEC)) {
        std::snprintf(m_address.sun_path, sizeof m_address.sun_path, "/proc/self/fd/%d/door", m_folder.get());
    }
    const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&m_address); }

private:
    FileDescriptor m_folder;
    sockaddr_un m_address{.sun_family = AF_UNIX};
};

/// One int, with room for one descriptor beside it.
struct Parcel {
    int value = 0;
    iovec data{&value, sizeof value};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
};

void limitWaiting(const FileDescriptor& socket) {
    const timeval patience{.tv_sec = 2};
    setsockopt(socket.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(socket.get(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

FileDescriptor knock() {
    FileDescriptor door(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    limitWaiting(door);
    return connect(door.get(), DoorAddress().get(), sizeof(sockaddr_un)) == 0 ? std::move(door) : FileDescriptor();
}

void serveVisitor(const FileDescriptor& visitor) {
    limitWaiting(visitor);
    int family = 0;
    if (recv(visitor.get(), &family, sizeof family, 0) != sizeof family || (family != AF_INET && family != AF_INET6))
        return;
    const FileDescriptor made(socket(family, SOCK_STREAM, 0));
    const int descriptor = made.get();
    Parcel parcel;
    cmsghdr* rights = CMSG_FIRSTHDR(&parcel.message);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof descriptor);
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    sendmsg(visitor.get(), &parcel.message, MSG_NOSIGNAL);
}

class LabSockets : public SocketFactory {
public:
    Result<FileDescriptor> open(int family) const override {
        const FileDescriptor door = knock();
        Parcel parcel;
        if (!door.valid() || send(door.get(), &family, sizeof family, MSG_NOSIGNAL) < 0 ||
            TEMP_FAILURE_RETRY(recvmsg(door.get(), &parcel.message, MSG_CMSG_CLOEXEC)) <= 0 ||
            !CMSG_FIRSTHDR(&parcel.message))
            return unavailable(Text::tr("the lab is not running"));
        int descriptor = -1;
        std::memcpy(&descriptor, CMSG_DATA(CMSG_FIRSTHDR(&parcel.message)), sizeof descriptor);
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
    const FileDescriptor door = knock();
    ucred keeper{};
    socklen_t size = sizeof keeper;
    if (!door.valid() || getsockopt(door.get(), SOL_SOCKET, SO_PEERCRED, &keeper, &size) != 0)
        return std::nullopt;
    return keeper.pid;
}

Result<> keepLabDoor(const QStringList& setUp) {
    if (getpid() != 1)
        return badInput(Text::tr("This command is the lab's own first process."),
                        Text::tr("Use \"brokerdrill lab up\"."));
    const FileDescriptor door(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    if (bind(door.get(), DoorAddress().get(), sizeof(sockaddr_un)) != 0 || listen(door.get(), SOMAXCONN) != 0)
        return unavailable(fill(Text::tr("Cannot open the lab's socket: %1."), qt_error_string(errno)));
    if (!QProcess::startDetached(setUp.first(), setUp.mid(1)))
        return unavailable(fill(Text::tr("Cannot start %1."), setUp.first()));
    std::signal(SIGCHLD, SIG_IGN); // orphans come to process 1, and are reaped by this
    for (;;)
        serveVisitor(FileDescriptor(accept4(door.get(), nullptr, nullptr, SOCK_CLOEXEC)));
}

} // namespace bd
