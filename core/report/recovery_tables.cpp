#include "core/report/recovery_tables.h"

#include "core/analysis/stream_checks.h"
#include "core/base/text.h"
#include "core/report/observations.h"

namespace bd {
namespace {

Table loadChart(const StepText& step, const QList<QStringList>& partitions) {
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

Table subjectsTable(const StepText& step, QList<QStringList> subjects) {
    constexpr qsizetype most = 8;
    Table table{.title = fill(Text::tr("%1 beside its source"), step.values["match"]),
                .header = {Text::tr("Subject"),
                           Text::tr("Old sequence"),
                           Text::tr("Old state"),
                           Text::tr("New sequence"),
                           Text::tr("New state"),
                           {}}};
    if (subjects.size() > most)
        table.note =
            fill(Text::tr("%1 of %2 are shown, those that differ first. The run file has all."), most, subjects.size());
    std::ranges::stable_partition(subjects, [](const QStringList& row) { return row.value(5) != "alike"; });
    for (QStringList row : subjects.mid(0, most)) {
        row.resize(6);
        const QString finding = row.takeLast();
        table.rows << (QList<Cell>(row.begin(), row.end())
                       << (finding == "alike" ? Cell("✓ " + Text::tr("alike"), Tone::Good)
                                              : Cell("✗ " + (finding == "scattered" ? Text::tr("in several partitions")
                                                                                    : Text::tr("different")),
                                                     Tone::Bad)));
    }
    return table;
}

} // namespace

Table observationsTable(const RunModel& model, Duration at) {
    Table table{.title = Text::tr("Observations"),
                .header = {Text::tr("Step"), Text::tr("Name"), Text::tr("What it found")}};
    for (const Event& event : model.events) {
        const auto* found = event.at <= at ? std::get_if<Observed>(&event.body) : nullptr;
        if (!found)
            continue;
        const StepText step = model.start.script.steps.value(found->step);
        if (const Cell text = observationText(step, *found); !text.text.isEmpty())
            table.rows << QList<Cell>{asText(found->step + 1), step.name, text};
    }
    return table;
}

Table detailsTable(const StepText& step, const Observed& found) {
    // The first row of a consume step is about its state, and each other about a partition.
    if (step.kind == "consume" && step.values.contains("work") && found.rows.size() > 2)
        return loadChart(step, found.rows.mid(1));
    if (step.kind == "match")
        return subjectsTable(step, found.rows);
    if (step.kind != "preview")
        return {};
    Table table = offsetsTable(found.offsets);
    table.title = fill(Text::tr("Step %1: old and proposed offsets of %2"), found.step + 1, step.values["preview"]);
    return table;
}

Table offsetsTable(const QList<OffsetChange>& changes) {
    Table table{
        .title = Text::tr("Old and proposed offsets"),
        .header = {Text::tr("Partition"), Text::tr("Log"), Text::tr("Old"), Text::tr("Proposed"), Text::tr("Effect")}};
    for (const OffsetChange& change : changes) {
        const qint64 ahead = std::max(change.to, change.start) - std::max(change.from, change.start);
        table.rows << QList<Cell>{asText(change.partition),
                                  fill(Text::tr("%1 to %2"), change.start, change.end),
                                  asText(change.from),
                                  {asText(change.to), change.to == change.from ? Tone::Plain : Tone::Info},
                                  ahead < 0   ? Cell(fill(Text::tr("reads %1 again"), formatCount(-ahead)), Tone::Info)
                                  : ahead > 0 ? Cell(fill(Text::tr("skips %1"), formatCount(ahead)), Tone::Warning)
                                              : Cell(Text::tr("none"), Tone::Unknown)};
    }
    return table;
}

Table streamsTable(const RunModel& model) {
    Table table{.title = Text::tr("The business ledger"),
                .header = {Text::tr("Stream"), Text::tr("Events"), Text::tr("Ids"), Text::tr("Key"),
                           Text::tr("Partitions"), Text::tr("Settings")}};
    for (const StreamSpec& stream : model.start.workload.streams) {
        const StreamPlanned* plan = model.plan(stream.name);
        if (!plan || plan->events.isEmpty())
            continue;
        QStringList settings;
        for (const auto& [key, value] : stream.topic.config.asKeyValueRange())
            settings << key + '=' + value;
        table.rows << QList<Cell>{stream.name,
                                  formatCount(plan->events.size()),
                                  fill(Text::tr("%1 to %2"), plan->events.first().id, plan->events.last().id),
                                  stream.key,
                                  asText(stream.topic.partitions),
                                  settings.join('\n')};
        table.note = Text::tr("The events are synthetic. Every id and the expected final state were in the run file "
                              "before the first step.");
    }
    return table;
}

Table assumptionsTable(const Runs& runs) {
    Table table{.title = Text::tr("Assumptions put to the test"),
                .header = {Text::tr("Assumption"), Text::tr("Outcome"), Text::tr("Evidence")}};
    for (const RunModel* run : runs) {
        for (const Assumption& assumption : run->start.script.assumptions) {
            const Check check = checkAssumption(*run, assumption);
            table.rows << QList<Cell>{check.title,
                                      check.verdict == Verdict::Pass   ? Cell(Text::tr("Disproved"), Tone::Info)
                                      : check.verdict == Verdict::Fail ? Cell(Text::tr("Not disproved"), Tone::Warning)
                                                                       : Cell(Text::tr("Not tested"), Tone::Unknown),
                                      check.evidence};
        }
    }
    return table;
}

} // namespace bd
