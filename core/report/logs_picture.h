#pragma once

#include "core/analysis/log_strips.h"
#include "core/model/table.h"

namespace bd {

/// The ends of one partition's replicas, ready to be drawn on one scale of offsets. Positions run from 0 to 1.
struct LogsPicture {
    enum class Records {
        Stored,
        Unconfirmed, ///< Beyond the high watermark.
        OnlyCopy,
        Doomed,
        Cut, ///< They are gone, and others now have their offsets.
    };
    struct Span {
        Records kind = Records::Stored;
        double from = 0;
        double to = 0;
        QString label;
        bool operator==(const Span&) const = default;
    };
    struct Strip {
        int node = 0;
        bool leader = false;
        bool inSync = false;
        bool answering = false;
        bool follows = false; ///< Its log is the leader's, or a part of it, so the high watermark holds for it.
        Cell role;            ///< "Leader", "Follower"
        Cell state;           ///< "in sync"
        Cell remark;
        QString end;
        QList<Span> spans;
        bool operator==(const Strip&) const = default;
    };
    struct Mark {
        double at = 0;
        QString label;
        bool operator==(const Mark&) const = default;
    };

    QString title;
    QList<Strip> strips;
    std::optional<Mark> watermark;
    QList<Mark> offsets;
    QList<double> notches; ///< Between the cells.
    QString scale;         ///< What a cell is, or that there are no offsets.

    bool operator==(const LogsPicture&) const = default;
};

/// The last cut, for as long as it is the news: for a minute, and until the next fault.
std::optional<LostTail> recentCut(const RunModel& run, int partition, Duration at);

/// Roles alone.
LogsPicture pictureOfLogs(const PartitionRoles& roles);
LogsPicture pictureOfLogs(const RunModel& run, int partition, Duration at);
/// The same in words.
QString describeLogs(const LogsPicture& picture);

} // namespace bd
