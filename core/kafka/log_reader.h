#pragma once

#include "core/kafka/group_reader.h"
#include "core/kafka/log_extents.h"
#include "core/model/group_view.h"
#include "core/model/records.h"

#include <functional>
#include <stop_token>

struct rd_kafka_message_s;

namespace bd {

/// By partition, the offset that the next record will get.
Result<QMap<int, qint64>> endOffsets(const Cluster& cluster, const TopicSpec& topic);

/// Those of the partitions in which nothing but transactions' markers and aborted records lies from the offset in
/// `from` to the one in `ends`.
QList<TopicPartition> partitionsWithNothingToRead(const Cluster& cluster, const PartitionOffsets& from,
                                                  const PartitionOffsets& ends, const Deadline& deadline);

class KafkaClient;

/// A consumer with no group, that tells when it is at a partition's end.
Result<std::unique_ptr<KafkaClient>> makeReader(const Cluster& cluster, const char* isolation);

using Visit = std::function<void(const rd_kafka_message_s&)>;

/// Reads a topic, with no group and so no need of a coordinator. It returns each partition's offsets, with a start of 0
/// where nothing that was to be read has expired. It is an error if any partition was not read to its end.
Result<QList<LogExtent>> visitLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                  const char* isolation, const Visit& visit, const std::stop_token& stop);
/// The same, for the probes' records.
Result<QList<LogExtent>> readLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                 const std::function<void(LogBatch)>& sink, const std::stop_token& stop);

} // namespace bd
