#pragma once

#include "core/base/process.h"
#include "core/net/tcp.h"

namespace bd {

/// A login on a host, by whichever client.
class SshConnection {
public:
    virtual ~SshConnection() = default;

    /// The status cannot be relied on: a connection that breaks may leave any.
    virtual Result<CommandOutput> execute(const QString& command, QByteArray input, const Deadline& deadline) = 0;
};

/// An sshd with more new logins than its MaxStartups hangs up on some, before it has greeted them. This paces the
/// tries.
class StartupBackOff {
public:
    explicit StartupBackOff(Deadline deadline) : m_deadline(std::move(deadline)) {}

    /// Waits, longer each time and not in step with other logins. Says whether there is time for another try.
    bool wait();

private:
    Deadline m_deadline;
    Duration m_pause = 100ms;
};

} // namespace bd
