#pragma once

#include "core/net/tcp.h"

#include <condition_variable>
#include <functional>
#include <thread>

namespace bd {

/// What a login shows in place of a password, for a limited time.
struct Credential {
    QString text; ///< The token; or with Kerberos, the name of the cache that holds the ticket.
    Instant expires;
};

/// Keeps a credential valid for all the connections to one cluster, from when it is first asked for. It gets the next
/// one when half the time is up, so that no probe waits for it. For any thread.
class Credentials {
public:
    using Fetch = std::function<Result<Credential>(const std::stop_token&)>;

    explicit Credentials(Fetch fetch) : m_fetch(std::move(fetch)) {}

    /// Waits only for the first. Once the last has expired, it says why there is no other.
    Result<Credential> current(const Deadline& deadline);

private:
    void renew(const std::stop_token& stop);

    Fetch m_fetch;
    std::mutex m_mutex;
    std::condition_variable m_fetched;
    std::optional<Credential> m_credential;
    std::optional<Error> m_problem;
    std::jthread m_thread;
};

} // namespace bd
