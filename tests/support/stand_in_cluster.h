#pragma once

#include "core/config/cluster.h"
#include "core/net/file_descriptor.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace bd::test {

/// Brokers on loopback that serve metadata and nothing else, for sizes that no lab has. Topics are "topic-0" and so on,
/// each with 10 partitions of three replicas, and each broker lists one group.
class StandInCluster {
public:
    StandInCluster(int brokers, int partitions);

    Cluster cluster() const;
    /// The others fence it. It falls silent, or goes on telling how things were at the start.
    void fence(int broker, bool answers);

    std::atomic<qint64> bytesSent = 0;

private:
    void serve(const std::stop_token& stop);
    QByteArray answer(int broker, QByteArrayView request);
    QByteArray metadata(int topics) const;

    const int m_topics;
    std::vector<FileDescriptor> m_listeners;
    QList<int> m_ports;
    std::mutex m_mutex;
    QSet<int> m_dead;
    QSet<int> m_stale;
    QByteArray m_everything;
    std::array<QByteArray, 2> m_atStart; ///< Without and with topics.
    std::jthread m_thread;
};

} // namespace bd::test
