#include "core/report/group_tables.h"

#include "core/base/text.h"

namespace bd {
namespace {

/// With the client that reads each, if any does.
QMap<TopicPartition, QString> partitionsOf(const GroupView& group) {
    QMap<TopicPartition, QString> readers;
    for (const TopicPartition& partition : group.committed.keys())
        readers[partition] = QString();
    for (const GroupMember& member : group.members) {
        for (const TopicPartition& partition : member.assignment)
            readers[partition] = member.client;
    }
    return readers;
}

std::optional<qint64> lagOf(const GroupView& group, const TopicPartition& partition) {
    if (group.ends.value(partition, -1) == 0)
        return 0;
    if (!group.committed.contains(partition) || !group.ends.contains(partition))
        return std::nullopt;
    return std::max<qint64>(group.ends[partition] - group.committed[partition], 0);
}

} // namespace

Cell groupSummary(const GroupView& group) {
    qint64 lag = 0;
    bool whole = true;
    for (const TopicPartition& partition : partitionsOf(group).keys()) {
        lag += lagOf(group, partition).value_or(0);
        whole = whole && lagOf(group, partition);
    }
    if (group.state == "Dead")
        return {Text::tr("There is no such group."), Tone::Unknown};
    return {fill(Text::tr("%1 · %n member(s) · lag %2", nullptr, int(group.members.size())), group.state,
                 (whole ? "" : "≥ ") + formatCount(lag)),
            group.state == "Stable" ? Tone::Good
            : group.active()        ? Tone::Warning
                                    : Tone::Plain};
}

Table membersTable(const GroupView& group) {
    Table table{.title = Text::tr("Members"), .header = {Text::tr("Member"), Text::tr("Host"), Text::tr("Assignment")}};
    for (const GroupMember& member : group.members) {
        QMap<QString, QList<int>> byTopic;
        for (const auto& [topic, partition] : member.assignment)
            byTopic[topic] << partition;
        QStringList parts;
        for (const auto& [topic, partitions] : byTopic.asKeyValueRange())
            parts << fill("%1: %2", topic, joinIds(partitions));
        table.rows << QList<Cell>{member.client, QString(member.host).remove('/'),
                                  parts.isEmpty() ? Text::tr("nothing") : parts.join("; ")};
    }
    return table;
}

Table lagTable(const GroupView& group) {
    Table table{.title = Text::tr("Lag"),
                .header = {Text::tr("Topic"), Text::tr("Partition"), Text::tr("Member"), Text::tr("Committed"),
                           Text::tr("End"), Text::tr("Lag")}};
    for (const auto& [partition, reader] : partitionsOf(group).asKeyValueRange()) {
        const auto lag = lagOf(group, partition);
        const qint64 gone =
            group.committed.contains(partition) ? group.starts.value(partition) - group.committed[partition] : 0;
        table.rows << QList<Cell>{
            partition.first,
            asText(partition.second),
            reader.isEmpty() ? "–" : reader,
            group.committed.contains(partition) ? asText(group.committed[partition]) : "–",
            group.ends.contains(partition) ? asText(group.ends[partition]) : "?",
            !lag ? Cell("?", Tone::Unknown)
            : gone > 0
                ? Cell(fill(Text::tr("%1, of which %2 have expired"), formatCount(*lag), formatCount(gone)), Tone::Bad)
                : Cell(formatCount(*lag))};
    }
    return table;
}

} // namespace bd
