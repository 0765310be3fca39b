#include "core/kafka/offset_reset.h"

#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/model/kafka_commands.h"

#include <QRegularExpression>

namespace bd {
namespace {

/// The group's offsets in the topic, each to stay where it is.
Result<OffsetReset> unchanged(const GroupView& view, const QString& topic) {
    OffsetReset reset{view.name, topic};
    for (const auto& [key, offset] : view.committed.asKeyValueRange()) {
        if (key.first != topic)
            continue;
        if (!view.starts.contains(key) || !view.ends.contains(key))
            return unavailable(
                fill(Text::tr("The offsets of partition %1 of %2 could not be read."), key.second, topic),
                Text::tr("Try again when it has a leader."));
        reset.changes << OffsetChange{key.second, offset, offset, view.starts[key], view.ends[key]};
    }
    if (reset.changes.isEmpty())
        return refused(fill(Text::tr("The group %1 has no offsets in %2."), view.name, topic),
                       Text::tr("Only what it has committed can be reset."));
    return reset;
}

PartitionOffsets offsetsOf(const OffsetReset& reset, qint64 OffsetChange::* which) {
    PartitionOffsets offsets;
    for (const OffsetChange& change : reset.changes)
        offsets[{reset.topic, change.partition}] = change.*which;
    return offsets;
}

PartitionOffsets committedIn(GroupView view, const QString& topic) {
    view.committed.removeIf([&](const PartitionOffsets::iterator& each) { return each.key().first != topic; });
    return view.committed;
}

} // namespace

bool isDrillName(const QString& name) {
    static const QRegularExpression stem(R"(\Abrokerdrill-\d{8}-\d{6}-[0-9a-f]{4}(-|\z))");
    return name.contains(stem);
}

Result<OffsetReset> OffsetReset::preview(const GroupView& view, const ResetRequest& request) {
    using enum ResetRequest::To;
    BD_TRY(reset, unchanged(view, request.topic));
    for (const int partition : request.partitions) {
        if (!view.committed.contains({request.topic, partition}))
            return refused(fill(Text::tr("The group %1 has no offset in partition %2."), view.name, partition),
                           Text::tr("Only what it has committed can be reset."));
    }
    QList<int> chosen;
    for (OffsetChange& change : reset.changes) {
        if (!request.partitions.isEmpty() && !request.partitions.contains(change.partition))
            continue;
        const qint64 wanted = request.to == Earliest ? change.start
                              : request.to == Latest ? change.end
                              : request.to == Offset ? request.number
                                                     : std::max<qint64>(change.from - request.number, 0);
        change.to = std::max(std::min(wanted, change.end), change.start);
        reset.gone += std::max<qint64>(change.start - wanted, 0);
        chosen << change.partition;
    }
    reset.calls << QStringList{"--topic", request.topic + ':' + joinIds(chosen).remove(' ')} +
                       (request.to == Earliest ? QStringList{"--to-earliest"}
                        : request.to == Latest ? QStringList{"--to-latest"}
                        : request.to == Offset ? QStringList{"--to-offset", asText(request.number)}
                                               : QStringList{"--shift-by", asText(-request.number)});
    return reset;
}

Result<OffsetReset> OffsetReset::previewUndo(const GroupView& view) const {
    BD_TRY(undo, unchanged(view, topic));
    for (OffsetChange& change : undo.changes) {
        const auto done = std::ranges::find(changes, change.partition, &OffsetChange::partition);
        if (done == changes.end() || done->from == done->to)
            continue;
        change.to = done->from;
        undo.gone += std::max<qint64>(change.start - change.to, 0);
        undo.calls << QStringList{"--topic", fill("%1:%2", topic, change.partition), "--to-offset", asText(change.to)};
    }
    return undo;
}

Result<> OffsetReset::execute(const Cluster& cluster, const std::stop_token& stop) const {
    BD_CHECK(cluster.profile.requireWritable());
    if (!isDrillName(group))
        return refused(fill(Text::tr("The group %1 is not a drill's own, so brokerdrill does not reset it."), group),
                       Text::tr("The group's owner can, with Kafka's command."));
    BD_TRY(reader, GroupReader::create(cluster));
    BD_TRY(before, reader.describe(group, Deadline::in(10s, stop)));
    if (before.active())
        return activeGroup(group);
    if (committedIn(before, topic) != offsetsOf(*this, &OffsetChange::from))
        return refused(fill(Text::tr("The offsets of the group %1 have moved since the preview."), group),
                       Text::tr("Preview the reset again."));

    // A member may join even now. The coordinator then refuses, and changes nothing.
    QMap<int, qint64> offsets;
    for (const OffsetChange& change : changes) {
        if (change.to != change.from)
            offsets[change.partition] = change.to;
    }
    if (offsets.isEmpty())
        return {};
    BD_CHECK(Admin(cluster, {}, stop).setGroupOffsets(group, topic, offsets));
    const auto after = reader.describe(group, Deadline::in(10s, stop));
    if (!after || committedIn(*after, topic) != offsetsOf(*this, &OffsetChange::to))
        return unavailable(fill(Text::tr("The group %1 took the new offsets, but they could not be read back."), group),
                           Text::tr("A member may have joined since. Look at its offsets."));
    return {};
}

QStringList OffsetReset::commands(const Profile& profile, const QString& mode) const {
    QStringList lines;
    for (const QStringList& call : calls)
        lines << kafkaCommand(profile, "consumer-groups",
                              QStringList{"--group", group, "--reset-offsets"} + call << mode);
    return lines;
}

} // namespace bd
