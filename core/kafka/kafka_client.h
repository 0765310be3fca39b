#pragma once

#include "core/cluster/cluster.h"
#include "core/drill/workload.h"

#include <functional>
#include <librdkafka/rdkafka.h>

namespace bd {

/// Owns one of librdkafka's objects.
template <class T, void (*destroy)(T*)>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(destroy), destroy>>;

/// A librdkafka client that takes its sockets from the cluster's factory and never creates a topic by accident.
class KafkaClient {
public:
    using Delivery = std::function<void(const rd_kafka_message_t&)>;

    /// `delivered` is called from within rd_kafka_poll.
    static Result<std::unique_ptr<KafkaClient>> create(rd_kafka_type_t type, const Cluster& cluster,
                                                       const Settings& settings, Delivery delivered = {});
    ~KafkaClient();

    rd_kafka_t* get() const { return m_handle; }

private:
    Sockets m_sockets;
    Delivery m_delivered;
    rd_kafka_t* m_handle = nullptr;
};

} // namespace bd
