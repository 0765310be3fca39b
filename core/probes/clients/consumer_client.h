#pragma once

#include "core/probes/clients/line_client.h"

namespace bd {

/// One member of a consumer group, of whatever library. It belongs to the thread that made it, and leaves the group
/// with this object, if the coordinator answers within a few seconds.
class ConsumerClient {
public:
    struct Listener {
        std::function<void(int partition, QByteArrayView value)> read;
        std::function<void()> committed;
        /// All that it has from now on.
        std::function<void(const QList<int>& partitions)> assigned;
    };

    virtual ~ConsumerClient() = default;
    /// Waits for a moment at most.
    virtual Result<> poll(const Listener& listener) = 0;
};

Result<std::unique_ptr<ConsumerClient>> openLibraryConsumer(const Cluster& cluster, const Settings& settings,
                                                            const QString& topic);
Result<std::unique_ptr<ConsumerClient>> openProgramConsumer(const ClientStart& start, const QString& topic,
                                                            const std::stop_token& stop);

} // namespace bd
