#pragma once

#include "core/kafka/group_reader.h"
#include "core/model/group_view.h"
#include "core/model/stream_records.h"

namespace bd {

struct ResetRequest {
    enum class To { Earliest, Latest, Offset, Back };

    QString topic;
    QList<int> partitions; ///< With none, all in which the group has an offset.
    To to = To::Earliest;
    qint64 number = 0; ///< The offset, or how many records to go back.
};

/// A change of a group's offsets in one topic. The only way to carry one out is to have made this preview of it.
struct OffsetReset {
    QString group;
    QString topic;
    QList<OffsetChange> changes; ///< Also of the partitions that stay as they are.
    qint64 gone = 0;             ///< Records that were asked for, and lie before the start of the log.
    QList<QStringList> calls;    ///< Arguments with which kafka-consumer-groups does the same.

    /// As Kafka's own tool does, it keeps each offset within its log.
    static Result<OffsetReset> preview(const GroupView& view, const ResetRequest& request);
    /// What puts back the offsets that this one has changed.
    Result<OffsetReset> previewUndo(const GroupView& view) const;

    /// Refuses a group that is not a drill's, or is active, or has moved since the preview. After any other failure,
    /// the offsets may have been changed.
    Result<> execute(const Cluster& cluster, const std::stop_token& stop) const;
    /// `mode` is "--dry-run" or "--execute".
    QStringList commands(const Profile& profile, const QString& mode) const;
};

/// Whether it has a name that a run gives to its own topics and groups.
bool isDrillName(const QString& name);

} // namespace bd
