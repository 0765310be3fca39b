#pragma once

#include "core/cluster/cluster.h"
#include "core/journal/events.h"
#include "core/journal/records.h"

#include <functional>
#include <stop_token>

struct rd_kafka_message_s;

namespace bd {

/// By partition, the offset that the next record will get.
Result<QMap<int, qint64>> endOffsets(const Cluster& cluster, const TopicSpec& topic);

/// Reads an application's topic from the offsets in `from` to where it ends now, and moves those on. It gives the
/// records in whose value, key or headers `prefix` stands with a number after it, as that `producer`'s.
Result<LogBatch> findIds(const Cluster& cluster, const TopicSpec& topic, QMap<int, qint64>& from,
                         const QByteArray& prefix, int producer, const std::stop_token& stop);

struct ReadScope {
    QMap<int, qint64> starts;      ///< By partition; without one, from its beginning.
    QMap<int, qint64> lastOffsets; ///< Offsets that the log must reach.
    bool moving = false;           ///< It is still being written to, so it is read up to where it ends now.
};

using Visit = std::function<void(const rd_kafka_message_s&)>;

/// Reads a topic, with no group and so no need of a coordinator. It returns each partition's offsets, with a start of 0
/// where nothing that was to be read has expired. It is an error if any partition was not read to its end.
Result<QList<LogExtent>> visitLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                  const char* isolation, const Visit& visit, const std::stop_token& stop);
/// The same, for the probes' records.
Result<QList<LogExtent>> readLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                 const std::function<void(LogBatch)>& sink, const std::stop_token& stop);

} // namespace bd
