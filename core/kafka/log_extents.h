#pragma once

#include "core/config/cluster.h"
#include "core/model/events.h"

struct rd_kafka_s;

namespace bd {

/// What to do about records that a leader has stored above its high watermark, where no reader gets at them.
enum class AboveWatermark {
    Ignore,
    Note,    ///< Wait a moment, then tell of them in `hiddenEnd`.
    WaitFor, ///< It is an error if they do not become readable.
};

struct ReadScope {
    QMap<int, qint64> starts; ///< By partition; without one, from its beginning.
    /// Offsets that were acknowledged. They stand in for the end of a leader's log where that cannot be asked for.
    QMap<int, qint64> lastOffsets;
    bool moving = false; ///< It is still being written to, so it is read up to where it ends now.
    AboveWatermark aboveWatermark = AboveWatermark::Ignore;
    bool committedOnly = false; ///< For the probes' records: leave out those of transactions that were aborted.
};

/// Each partition's first offset, and the end of what this consumer may read.
Result<QList<LogExtent>> queryExtents(rd_kafka_s* client, const TopicSpec& topic);

/// The same, once they are fit to be read to.
Result<QList<LogExtent>> settledExtents(const Cluster& cluster, rd_kafka_s* client, const TopicSpec& topic,
                                        const ReadScope& scope, const std::stop_token& stop);

} // namespace bd
