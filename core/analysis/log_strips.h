#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// The records at the end of one replica's log that the next leader never had.
struct LostTail {
    int node = 0;
    qint64 from = 0;
    qint64 to = 0;
    bool committed = false; ///< Some lay below its high watermark, so they were acknowledged even with acks=all.
    Duration cutAt{};

    /// At least: logs are looked at four times a second, so the two ends are only known to be that far apart.
    qint64 count() const { return to - from; }
};

/// One replica's log at one moment, by its broker's own word.
struct LogStrip {
    int node = 0;
    std::optional<qint64> end; ///< The last that it told, if it ever has.
    bool answering = false;
    bool growing = false;
    bool leads = false; ///< So it believes, whatever the cluster says.
    qint64 watermark = -1;
    bool inSync = false;
    bool eligible = false;
    qint64 behind = 0;              ///< The leader's end.
    qint64 onlyHere = 0;            ///< About so many records below the watermark have no other copy.
    std::optional<LostTail> doomed; ///< It will cut these as soon as it follows the leader.
};

struct PartitionLogs {
    int partition = 0;
    int leader = noNode;
    std::optional<qint64> watermark; ///< As the leader tells it.
    QList<LogStrip> strips;
};

/// With no offsets.
PartitionLogs logsOf(const PartitionRoles& roles);
PartitionLogs logsAt(const RunModel& model, int partition, Duration at);
/// What replicas have cut from their logs in the half hour up to that time, the latest last.
std::vector<LostTail> cutsUpTo(const RunModel& model, int partition, Duration at);

} // namespace bd
