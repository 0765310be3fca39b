// The steps that start and stop groups, and move their offsets.

#include "core/base/text.h"
#include "core/model/kafka_commands.h"
#include "core/streams/stream_workload.h"

namespace bd {
namespace {

/// Adds a row for each partition: its number, the records written to it, and the microseconds spent on it.
void addLoad(Observed& found, const GroupView& group, const QMap<int, PartitionWork>& work) {
    qint64 written = 0;
    qint64 most = 0;
    Duration total{};
    Duration longest{};
    for (const auto& [partition, end] : group.ends.asKeyValueRange()) {
        const Duration time = work.value(partition.second).time;
        found.rows << QStringList{asText(partition.second), asText(end), asText(time.count())};
        written += end;
        most = std::max(most, end);
        total += time;
        longest = std::max(longest, time);
    }
    found.figures.insert({{"hottest_share", written > 0 ? qRound64(100.0 * double(most) / double(written)) : 0},
                          {"hottest_time", longest.count()},
                          {"average_time", total.count() / group.ends.size()}});
}

Observed describeReset(const OffsetReset& reset) {
    Observed found{.figures = {{"gone", reset.gone}}, .offsets = reset.changes};
    for (const OffsetChange& change : reset.changes) {
        found.figures["moved"] += change.to != change.from ? 1 : 0;
        found.figures["replays"] += std::max<qint64>(change.from - std::max(change.to, change.start), 0);
        found.figures["skips"] += std::max<qint64>(change.to - std::max(change.from, change.start), 0);
    }
    return found;
}

} // namespace

Result<Observed> StreamWorkload::consume(const QString& name, const ConsumerGroupSpec& spec, bool stays,
                                         const Deadline& deadline) {
    const auto& [stream, consumers, previewed, executed] = m_groups.at(name);
    m_progress(fill(Text::tr("Waiting for the members of %1"), name));
    const QMap<int, qint64> positions = consumers->view().positions;
    BD_CHECK(consumers->join(m_cluster, spec, deadline));
    m_progress(fill(Text::tr("%1 is reading"), name));
    BD_TRY(group, consumers->catchUp(m_cluster, deadline));
    if (!stays)
        BD_CHECK(consumers->leave(m_cluster, deadline));

    const auto [view, work] = consumers->report();
    Observed found{.figures = {{"read", 0}, {"repeated", view.repeated}, {"twice", view.twice}},
                   .commands = {readCommand(*stream, {"--group", consumers->group()})}};
    for (const auto& [partition, start] : group.starts.asKeyValueRange()) {
        found.figures["read"] += work.value(partition.second).records;
        found.figures["gone"] += std::max<qint64>(start - positions.value(partition.second), 0);
    }
    if (!work.isEmpty())
        found.figures["first_offset"] = std::ranges::min(work, {}, &PartitionWork::first).first;
    addLoad(found, group, work);
    judge(found, view, *stream);
    return found;
}

Result<Observed> StreamWorkload::leave(const QString& name, const Deadline& deadline) {
    ConsumerGroup& consumers = *m_groups.at(name).consumers;
    BD_CHECK(consumers.leave(m_cluster, deadline));
    const BusinessView view = consumers.report().view;
    return Observed{.figures = {{"repeated", view.repeated}, {"twice", view.twice}},
                    .commands = {kafkaCommand(m_cluster.profile, "consumer-groups",
                                              {"--describe", "--state", "--group", consumers.group()})}};
}

Result<Observed> StreamWorkload::preview(const QString& name, std::optional<ResetRequest> request,
                                         const std::stop_token& stop) {
    Group& group = m_groups.at(name);
    if (!request && !group.executed)
        return refused(fill(Text::tr("%1 has not been reset, so there is nothing to put back."), name));
    if (request)
        request->topic = group.stream->spec.topic.name;
    BD_TRY(reader, GroupReader::create(m_cluster));
    BD_TRY(view, reader.survey(group.consumers->group(), Deadline::in(20s, stop)));
    BD_TRY(plan, request ? OffsetReset::preview(view, *request) : group.executed->previewUndo(view));
    group.previewed = plan;
    Observed found = describeReset(plan);
    found.commands = plan.commands(m_cluster.profile, "--dry-run");
    return found;
}

void StreamWorkload::dropPreviews() {
    for (auto& [name, group] : m_groups)
        group.previewed.reset();
}

Result<Observed> StreamWorkload::reset(const QString& name, const std::stop_token& stop) {
    Group& group = m_groups.at(name);
    const auto plan = std::exchange(group.previewed, std::nullopt);
    if (!plan)
        return refused(fill(Text::tr("The reset of %1 was not previewed, so it is not carried out."), name));
    const auto outcome = plan->execute(m_cluster, stop);
    if (!outcome && outcome.error().kind == Error::Kind::Refused)
        return Observed{.figures = {{"refused", 1}}, .rows = {{plan->group}}, .refusal = outcome.error().cause};
    BD_CHECK(outcome);
    group.executed = plan;
    Observed found = describeReset(*plan);
    found.commands = plan->commands(m_cluster.profile, "--execute");
    return found;
}

} // namespace bd
