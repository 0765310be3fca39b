#pragma once

#include "core/config/cluster.h"
#include "core/kafka/group_reader.h"
#include "core/model/events.h"

#include <functional>
#include <thread>

namespace bd {

/// Looks twice a second at one of the application's own groups or topics. It changes nothing.
class WatchProbe {
public:
    /// Called on the watch's thread, with each look that differs from the one before.
    using Sink = std::function<void(WatchSeen, Instant)>;

    /// Refuses what does not exist, or may not be seen.
    static Result<std::unique_ptr<WatchProbe>> create(const Cluster& cluster, const RoleSnapshot& roles,
                                                      const WatchSpec& spec, int index);

    void start(Sink sink);

private:
    Result<WatchSeen> look(const std::stop_token& stop);

    /// The group's offsets, moved past what no consumer is ever given: a commit marker takes an offset too.
    PartitionOffsets pastMarkers(const PartitionOffsets& committed, const PartitionOffsets& endsBefore,
                                 const std::stop_token& stop);

    struct Tail {
        qint64 committed = -1;
        qint64 skipsTo = 0;
        bool tried = false;
    };

    Cluster m_cluster;
    QMap<TopicPartition, Tail> m_tails;
    WatchSpec m_spec;
    int m_index = 0;
    PartitionOffsets m_ends; ///< The last that were known: a partition that is without a leader cannot be asked.
    GroupReader m_reader;
    std::jthread m_thread;
};

} // namespace bd
