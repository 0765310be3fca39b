#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// One replica's log at one moment, by its broker's own word.
struct LogStrip {
    int node = 0;
    std::optional<qint64> end; ///< The last that it told, if it ever has.
    bool answering = false;
    bool leads = false; ///< So it believes, whatever the cluster says.
    qint64 watermark = -1;
    bool inSync = false;
    qint64 behind = 0;  ///< The leader's end.
    qint64 dropped = 0; ///< At least so many records were cut from its end, in the last minute.
};

struct PartitionLogs {
    int partition = 0;
    int leader = noNode;
    std::optional<qint64> watermark; ///< As the leader tells it.
    QList<LogStrip> strips;
};

PartitionLogs logsAt(const RunModel& model, int partition, Duration at);

} // namespace bd
