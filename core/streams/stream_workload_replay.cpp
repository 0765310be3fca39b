// The steps that let retention and compaction work on a stream, and build a view from what they leave.

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/acls.h"
#include "core/kafka/admin.h"
#include "core/kafka/single_records.h"
#include "core/model/kafka_commands.h"
#include "core/net/stream.h"
#include "core/streams/event_log.h"
#include "core/streams/stream_workload.h"
#include "core/streams/synthetic_events.h"

namespace bd {
namespace {

Result<QString> settingOf(const Admin& admin, const QString& topic, const QString& key) {
    BD_TRY(described, admin.topicSettings({topic}));
    if (!described.value(topic).contains(key))
        return lacksAcl(Text::tr("describe its settings"),
                        fill(Text::tr("%1 on the topic %2"), "DescribeConfigs", topic));
    return described[topic][key];
}

qsizetype tombstonesIn(const QList<StoredEvent>& records) {
    return std::ranges::count_if(records, [](const StoredEvent& record) { return record.event.deletes(); });
}

bool isCompacted(const QList<StoredEvent>& records) {
    QSet<QString> subjects;
    for (const StoredEvent& record : records)
        subjects << record.event.subject;
    return subjects.size() == records.size();
}

} // namespace

Result<Observed> StreamWorkload::expire(const QString& name, Duration retention, const Deadline& deadline) {
    const TopicSpec& topic = m_streams.at(name).spec.topic;
    const Admin admin(m_cluster, m_roles(), deadline.stop);
    BD_TRY(usual, settingOf(admin, topic.name, "retention.ms"));
    BD_TRY(before, readEvents(m_cluster, topic, {}, deadline.stop));
    Observed found;
    const auto keepFor = [&](const QString& millis) {
        found.commands << kafkaCommand(m_cluster.profile, "configs",
                                       {"--alter", "--topic", topic.name, "--add-config", "retention.ms=" + millis});
        // Not stopped with the step: one that is skipped must not leave the retention short.
        return Admin(m_cluster, m_roles()).changeTopic(topic.name, {{"retention.ms", millis}});
    };

    const qint64 interval =
        admin.brokerSettings().value_or(Settings()).value("log.retention.check.interval.ms").toLongLong();
    m_progress(interval > 0 ? fill(Text::tr("Waiting for retention, which the brokers apply every %1"),
                                   formatDuration(std::chrono::milliseconds(interval)))
                            : Text::tr("Waiting for retention"));
    BD_CHECK(keepFor(asText(toMillis(retention))));
    const Instant began = Clock::now();
    const auto emptied = [](const Result<StreamLog>& log) {
        return log && std::ranges::all_of(log->extents, [](const LogExtent& each) { return each.start >= each.end; });
    };
    Result<StreamLog> after = before;
    while (!emptied(after) && sleepUntil(Clock::now() + 200ms, deadline.stop) && !deadline.passed())
        after = readEvents(m_cluster, topic, {}, deadline.stop);
    found.figures["expiry_time"] = between(began, Clock::now()).count();
    BD_CHECK(keepFor(usual));
    if (!emptied(after))
        return unavailable(fill(Text::tr("Retention did not empty %1 in time."), name),
                           Text::tr("Give the step longer with \"within\", or use a lab started with --fast."));

    found.figures["expired"] = before.records.size();
    found.figures["first_offset"] = std::ranges::min(after->extents, {}, &LogExtent::start).start;
    found.commands << kafkaCommand(m_cluster.profile, "get-offsets", {"--topic", topic.name, "--time", "earliest"});
    return found;
}

Result<Observed> StreamWorkload::snapshot(const QString& name, const QString& snapshot) {
    const Group& group = m_groups.at(name);
    BusinessView view = group.consumers->view();
    view.repeated = view.twice = 0;
    m_snapshots[snapshot] = {group.stream, view};
    return Observed{.figures = {{"covers", view.events()}}};
}

Result<Observed> StreamWorkload::restore(const QString& snapshot, bool once, const std::stop_token& stop) {
    if (!m_snapshots.contains(snapshot))
        return refused(fill(Text::tr("The snapshot %1 was not taken."), snapshot));
    auto [stream, view] = m_snapshots.at(snapshot);
    BD_TRY(log, readEvents(m_cluster, stream->spec.topic, {}, stop));
    Observed found{
        .figures = {{"read", log.records.size()}}, .records = log.records, .commands = {readCommand(*stream, {})}};
    for (int partition = 0; partition < log.extents.size(); ++partition) {
        const auto [start, end, hiddenEnd] = log.extents[partition];
        if (const qint64 covered = view.positions.value(partition); covered < start) {
            found.figures["gone"] += start - covered;
            found.offsets << OffsetChange{partition, covered, start, start, end};
        }
    }
    for (const StoredEvent& record : std::as_const(log.records))
        view.apply(record, once);
    found.figures.insert({{"repeated", view.repeated}, {"twice", view.twice}});
    judge(found, view, *stream);
    return found;
}

/// The cleaner leaves the active segment alone, which rolls only on an append, and it comes back for a tombstone only
/// when there is something new to clean. So this keeps writing fillers, which have no id and which no view sees.
Result<StreamLog> StreamWorkload::awaitCleaner(const Stream& stream, BuildPause pause, const Deadline& deadline) const {
    const TopicSpec& topic = stream.spec.topic;
    BD_TRY(sender, RecordSender::create(m_cluster, "all"));
    m_progress(Text::tr("The build stands still, and the cleaner has not come yet"));
    while (sleepUntil(Clock::now() + 100ms, deadline.stop) && !deadline.passed()) {
        for (int partition = 0; partition < topic.partitions; ++partition)
            BD_CHECK(
                sender.send({.topic = topic.name, .partition = partition, .key = "filler", .value = "-"}, deadline));
        BD_TRY(log, readEvents(m_cluster, topic, {}, deadline.stop));
        if (!isCompacted(log.records))
            continue;
        if (pause == BuildPause::Compacted || tombstonesIn(log.records) == 0)
            return log;
        m_progress(
            Text::tr("The build stands still. The cleaner has taken the old values, and keeps the tombstone for now"));
    }
    return unavailable(
        fill(Text::tr("The cleaner did not get that far with %1 in time."), stream.spec.name),
        Text::tr("Shorten its segment.ms and delete.retention.ms, or give the step longer with \"within\"."));
}

Result<Observed> StreamWorkload::rebuild(const QString& name, BuildPause pause, const Deadline& deadline) {
    const Stream& stream = m_streams.at(name);
    const TopicSpec& topic = stream.spec.topic;
    BD_TRY(kept, settingOf(Admin(m_cluster, m_roles(), deadline.stop), topic.name, "delete.retention.ms"));
    const Instant began = Clock::now();
    BD_TRY(first, readEvents(m_cluster, topic, {}, deadline.stop));

    BusinessView view;
    Observed found{.commands = {readCommand(stream, {"--property", "print.key=true"})}};
    QSet<int> halted;
    for (const StoredEvent& record : std::as_const(first.records)) {
        if (record.event.deletes() && pause != BuildPause::None)
            halted << record.partition;
        if (!halted.contains(record.partition)) {
            view.apply(record, true);
            found.records << record;
        }
    }
    if (pause != BuildPause::None) {
        BD_TRY(cleaned, awaitCleaner(stream, pause, deadline));
        found.figures["cleaned"] = first.records.size() - cleaned.records.size();
        BD_TRY(rest, readEvents(m_cluster, topic, view.positions, deadline.stop));
        for (const StoredEvent& record : std::as_const(rest.records))
            view.apply(record, true);
        found.records += rest.records;
    }
    const Settings expected = stateAfter(due(stream));
    const auto deleted = [&](const QString& subject) { return !expected.contains(subject); };
    found.figures.insert(
        {{"read", found.records.size()},
         {"tombstones", tombstonesIn(found.records)},
         {"ghosts", std::ranges::count_if(view.state().keys(), deleted)},
         {"build_time", between(began, Clock::now()).count()},
         {"tombstone_time", std::min(kept.toLongLong(), std::numeric_limits<qint64>::max() / 1000) * 1000}});
    judge(found, view, stream);
    return found;
}

} // namespace bd
