#pragma once

#include "core/cluster/cluster.h"
#include "core/journal/events.h"
#include "core/journal/records.h"

#include <functional>
#include <stop_token>

namespace bd {

/// Reads the whole topic, with no group and so no need of a coordinator, and returns each partition's offsets.
/// It is an error if any partition was not read to its end, or ends before its offset in `lastOffsets`.
Result<QList<LogExtent>> readLog(const Cluster& cluster, const TopicSpec& topic, const QMap<int, qint64>& lastOffsets,
                                 const std::function<void(LogBatch)>& sink, const std::stop_token& stop);

} // namespace bd
