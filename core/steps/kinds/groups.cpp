// The steps that start and stop a stream's groups, and move their offsets.

#include "core/analysis/observation.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/report/recovery_tables.h"
#include "core/steps/step.h"
#include "core/steps/stream_parser.h"
#include "core/streams/stream_workload.h"

namespace bd {
namespace {

StepKind::Action parseConsume(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"consume", "members", "work", "dedupe", "stay", "within"});
    streamOfGroup(step["consume"], workload);
    const ConsumerGroupSpec spec{step["members"].integer(1, 8, 1), step["work"].duration(0s, 1s),
                                 step["dedupe"].boolean(true)};
    return observing([spec, group = step["consume"].text(), stays = step["stay"].boolean(false),
                      within = timeoutOf(step)](const StepContext& context) {
        return context.streams.consume(group, spec, stays, Deadline::in(within, context.stop));
    });
}

/// Nothing stands for the offsets before the last reset.
std::optional<ResetRequest> readResetRequest(const YamlValue& step, const StreamSpec& stream) {
    using enum ResetRequest::To;
    constexpr int most = std::numeric_limits<int>::max();
    if (int(step["to"].present()) + int(step["offset"].present()) + int(step["back"].present()) != 1)
        step.fail(Text::tr("it needs one of \"to\", \"offset\" and \"back\"."),
                  Text::tr("Write, say, \"back: 20\" or \"to: earliest\"."));
    const QString to = step["to"].choice({"earliest", "latest", "before"});
    ResetRequest request{.to = step["back"].present()     ? Back
                               : step["offset"].present() ? Offset
                               : to == "latest"           ? Latest
                                                          : Earliest,
                         .number =
                             step["back"].present() ? step["back"].integer(1, most) : step["offset"].integer(0, most)};
    for (const YamlValue& partition : step["partitions"].items())
        request.partitions << partition.integer(0, std::max(stream.topic.partitions - 1, 0));
    if (to == "before" && !request.partitions.isEmpty())
        step["partitions"].fail(Text::tr("\"before\" puts back all that the last reset changed."),
                                Text::tr("Remove it."));
    return to == "before" ? std::nullopt : std::optional(request);
}

StepKind::Action parsePreview(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"preview", "to", "offset", "back", "partitions"});
    const auto request = readResetRequest(step, streamOfGroup(step["preview"], workload));
    return observing([request, group = step["preview"].text()](const StepContext& context) {
        return context.streams.preview(group, request, context.stop);
    });
}

QString describePreview(const Settings& values, const Script&) {
    const QString to = values["to"].toLower();
    QString where = !values["back"].isEmpty()     ? fill(Text::tr("%1 records back"), values["back"])
                    : !values["offset"].isEmpty() ? fill(Text::tr("to offset %1"), values["offset"])
                    : to == "before"              ? Text::tr("to its old offsets")
                    : to == "latest"              ? Text::tr("to the end")
                                                  : Text::tr("to the start");
    if (!values["partitions"].isEmpty())
        where = fill(Text::tr("%1, in partition %2 only"), where, values["partitions"]);
    return fill(Text::tr("Preview a reset of %1: %2."), values["preview"], where);
}

void tellConsume(Observation& told) {
    told.add(told.any("read") ? fill(Text::tr("%1 read %2 records, from offset %3."), told.subject(), told.of("read"),
                                     told.of("first_offset"))
                              : fill(Text::tr("%1 had nothing to read."), told.subject()));
    told.addIf("gone", Text::tr("Gone before it read them: %1."), Tone::Warning);
    told.addState();
}

void tellLeave(Observation& told) {
    told.add(fill(Text::tr("%1 has no members."), told.subject()));
    told.addIf("twice", Text::tr("Applied twice: %1."), Tone::Bad);
}

void tellReset(Observation& told) {
    // The row holds Kafka's name for the group or, in a run file of version 2, the whole reason.
    const QString first = told.found.rows.value(0).value(0);
    if (told.any("refused"))
        return told.add(
            Text::tr("Refused.") + ' ' +
                (told.found.refusal.isEmpty() ? first : QString(told.found.refusal).replace(first, told.subject())),
            Tone::Warning);
    told.add(fill(told.step.kind == "preview" ? Text::tr("Preview: %1 would move in %2 of %3 partitions.")
                                              : Text::tr("%1 was moved in %2 of %3 partitions."),
                  told.subject(), told.of("moved"), told.found.offsets.size()));
    told.addIf("replays", Text::tr("Records to read again: %1."));
    told.addIf("skips", Text::tr("Records to skip: %1."), Tone::Warning);
    told.addIf("gone", Text::tr("Before the earliest offset, where no reset reaches: %1."), Tone::Warning);
}

Table loadChart(const StepText& step, const Observed& found) {
    // The first row is about the state, and each other about a partition.
    const QList<QStringList> partitions = found.rows.mid(1);
    if (!step.values.contains("work") || partitions.size() < 2)
        return {};
    Table table{
        fill(Text::tr("Load on each partition, as %1 felt it"), step.values["consume"]),
        fill(Text::tr("Handling a record was set to take %1. The dashed line is the average."), step.values["work"]),
        {Text::tr("Partition"), Text::tr("Records written"), Text::tr("Consumer time")}};
    for (const QStringList& partition : partitions)
        table.rows << QList<Cell>{partition.value(0)};
    table.rows << QList<Cell>{{Text::tr("Average"), Tone::Unknown}};
    for (const int column : {1, 2}) {
        QList<double> values;
        for (const QStringList& partition : partitions)
            values << partition.value(column).toDouble();
        const double average = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
        const double most = std::max(std::ranges::max(values), 1.0);
        values << average;
        for (qsizetype row = 0; row < values.size(); ++row) {
            const qint64 value = qRound64(values[row]);
            Cell& cell = table.rows[row].emplace_back(column == 1 || value == 0 ? formatCount(value)
                                                                                : formatDuration(Duration(value)),
                                                      row == partitions.size()    ? Tone::Unknown
                                                      : values[row] > 2 * average ? Tone::Warning
                                                                                  : Tone::Plain);
            cell.bar = {values[row] / most, average / most};
        }
    }
    return table;
}

Table previewTable(const StepText& step, const Observed& found) {
    Table table = offsetsTable(found.offsets);
    table.title = fill(Text::tr("Step %1: old and proposed offsets of %2"), found.step + 1, step.values["preview"]);
    return table;
}

} // namespace

QList<StepKind> groupSteps() {
    const QList<FigureDefinition> moves{
        recorded("moved", Text::tr("partitions moved")), recorded("replays", Text::tr("records to read again")),
        recorded("skips", Text::tr("records skipped")), recorded("gone", Text::tr("records gone for good"))};
    return {
        {.about = {.name = "consume",
                   .onStream = true,
                   .figures = {recorded("read", Text::tr("records read")),
                               recorded("repeated", Text::tr("events seen again")),
                               zeroIfWell(recorded("twice", Text::tr("events applied twice"))),
                               zeroIfWell(recorded("wrong", Text::tr("wrong final states"))),
                               counted("gone", Text::tr("records gone for good")),
                               recorded("hottest_share", Text::tr("busiest partition's share"), Unit::Percentage),
                               recorded("hottest_time", Text::tr("time on the busiest partition"), Unit::Time),
                               recorded("average_time", Text::tr("average time on a partition"), Unit::Time),
                               firstOffsetFigure()},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Start %n member(s) of %1, and read to the end.", nullptr,
                                                values.value("members", "1").toInt()),
                                       values["consume"]);
                       },
                   .tell = tellConsume,
                   .details = loadChart},
         .parse = parseConsume},
        {.about = {.name = "leave",
                   .onStream = true,
                   .figures = {recorded("repeated", Text::tr("events seen again")),
                               zeroIfWell(recorded("twice", Text::tr("events applied twice")))},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Stop every member of %1."), values["leave"]);
                       },
                   .tell = tellLeave},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"leave", "within"});
                 streamOfGroup(step["leave"], workload);
                 return observing([group = step["leave"].text(), within = timeoutOf(step)](const StepContext& context) {
                     return context.streams.leave(group, Deadline::in(within, context.stop));
                 });
             }},
        {.about = {.name = "preview",
                   .onStream = true,
                   .figures = moves,
                   .describe = describePreview,
                   .tell = tellReset,
                   .details = previewTable},
         .parse = parsePreview},
        {.about = {.name = "execute",
                   .onStream = true,
                   .figures = moves + QList{zeroIfWell(counted("refused", Text::tr("resets refused")))},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Execute the previewed reset of %1."), values["execute"]);
                       },
                   .tell = tellReset},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"execute"});
                 streamOfGroup(step["execute"], workload);
                 return observing([group = step["execute"].text()](const StepContext& context) {
                     return context.streams.reset(group, context.stop);
                 });
             }},
    };
}

} // namespace bd
