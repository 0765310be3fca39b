#include "core/report/recovery_tables.h"

#include "core/analysis/expectations.h"
#include "core/analysis/observation.h"
#include "core/analysis/stream_checks.h"
#include "core/base/text.h"
#include "core/report/figure_words.h"

namespace bd {

Table observationsTable(const RunModel& model, Duration at) {
    Table table{.title = Text::tr("Observations"),
                .header = {Text::tr("Step"), Text::tr("Action"), Text::tr("What it found")}};
    for (const Event& event : model.events) {
        const auto* found = event.at <= at ? std::get_if<Observed>(&event.body) : nullptr;
        if (!found)
            continue;
        const StepText step = model.start.script.steps.value(found->step);
        if (const Cell text = observationText(step, *found); !text.text.isEmpty())
            table.rows << QList<Cell>{asText(found->step + 1), describeStep(step, model.start.script), text};
    }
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
            QStringList evidence;
            for (const Expectation& each : assumption.disproof)
                evidence << figurePhrase(*run, each.probe, each.field) + ": " + checkExpectation(*run, each).observed;
            table.rows << QList<Cell>{check.title,
                                      check.verdict == Verdict::Pass   ? Cell(Text::tr("Disproved"), Tone::Info)
                                      : check.verdict == Verdict::Fail ? Cell(Text::tr("Not disproved"), Tone::Warning)
                                                                       : Cell(Text::tr("Not tested"), Tone::Unknown),
                                      evidence.join('\n')};
        }
    }
    return table;
}

} // namespace bd
