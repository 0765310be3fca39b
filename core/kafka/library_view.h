#pragma once

#include "core/config/cluster.h"
#include "core/model/broker_view.h"
#include "core/net/tcp.h"

#include <mutex>

namespace bd {

class KafkaClient;

/// Asks brokers for their views through librdkafka, where only that can log in. Such a view has no leader epochs and
/// no groups, and does not tell who the controller is. It may be used from several threads.
class LibraryView {
public:
    explicit LibraryView(const Cluster& cluster);
    ~LibraryView();

    /// Asks that broker, or with noNode any. With no topics, it asks for all.
    Result<BrokerView> ask(int broker, QStringList topics, const Deadline& deadline) const;

private:
    /// Any broker may be asked for this, so where that fails the last list stands.
    std::optional<QStringList> allTopics() const;

    mutable std::mutex m_mutex;
    mutable std::optional<QStringList> m_topics;
    Result<std::unique_ptr<KafkaClient>> m_client;
};

} // namespace bd
