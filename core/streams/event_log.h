#pragma once

#include "core/config/cluster.h"
#include "core/streams/audit.h"

#include <optional>

struct rd_kafka_message_s;

// Business events as Kafka records: the id in a header, the rest as JSON. A tombstone has no value, so its
// subject is its key.

namespace bd {

inline constexpr auto eventIdHeader = "event-id";

/// Empty for a tombstone.
QByteArray eventPayload(const BusinessEvent& event);
/// Nothing for a record without an id.
std::optional<StoredEvent> eventIn(const rd_kafka_message_s& record);

/// From those offsets, or else from the start.
Result<StreamLog> readEvents(const Cluster& cluster, const TopicSpec& topic, const QMap<int, qint64>& from,
                             const std::stop_token& stop);

} // namespace bd
