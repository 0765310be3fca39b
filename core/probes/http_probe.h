#pragma once

#include "core/base/error.h"
#include "core/config/cluster.h"
#include "core/model/workload.h"
#include "core/probes/probe.h"

#include <atomic>
#include <thread>

namespace bd {

bool isHttpError(const QString& name);

/// Calls an application over HTTP at a fixed rate. To the rest of a run it is one more producer: a 2xx is
/// an acknowledgement, another status a rejection, and a timeout or a broken connection leaves the outcome unknown.
class HttpProbe : public SendProbe {
public:
    /// Each open request has a connection of its own, so that a slow one holds up no other.
    static constexpr int mostOpen = 250;

    /// Fills in the environment variables that the request names. `tag` makes its ids differ from any other run's.
    static Result<std::unique_ptr<HttpProbe>> create(const Cluster& cluster, const ProducerSpec& spec, int index,
                                                     const QString& tag);

    void start(Instant zero, Sink sink) override;
    void drain(Duration timeout) override { m_giveUp = Clock::now() + timeout; }
    bool finished() const override { return m_finished; }

    /// What stands before a request's number in its id.
    static QByteArray idPrefix(const QString& tag, int index);

private:
    void run(Instant zero, const Sink& sink, const std::stop_token& stop);

    Sockets m_labSockets;
    ProducerSpec m_spec;
    int m_index = 0;
    QByteArray m_prefix;
    std::atomic<Instant> m_giveUp{Instant::max()};
    std::atomic<bool> m_finished = false;
    std::jthread m_thread;
};

} // namespace bd
