#include "core/report/drill_outline.h"

#include "core/analysis/catalog.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"

namespace bd {
namespace {

QString outlineFigure(const Workload& workload, const Script& script, const QString& name, const QString& field) {
    const QString label = findFigure(figuresOf(workload, script, name), field).value_or(FigureDefinition()).label;
    const auto step = std::ranges::find(script.steps, name, &StepText::name);
    return step == script.steps.end() ? fill(Text::tr("%1 (%2)"), label, name)
                                      : fill(Text::tr("%1 in step %2"), label, step - script.steps.begin() + 1);
}

Table outlineLimits(const QString& title, const QList<Expectation>& limits, const Workload& workload,
                    const Script& script) {
    Table table{title};
    for (const Expectation& each : limits) {
        const Unit unit =
            findFigure(figuresOf(workload, script, each.probe), each.field).value_or(FigureDefinition()).unit;
        const QString limit = each.other.isEmpty() ? QString(formatFigure(unit, each.value))
                                                   : outlineFigure(workload, script, each.other.section('.', 0, 0),
                                                                   each.other.section('.', 1));
        table.rows << QList<Cell>{fill(Text::tr("%1: %2"),
                                       capitalized(outlineFigure(workload, script, each.probe, each.field)),
                                       each.comparison == "=" ? limit : each.comparison + ' ' + limit)};
    }
    return table;
}

} // namespace

QString outlineStep(const StepText& step, const Script& script) {
    QString text = describeStep(step, script);
    if (step.kind != "fault")
        return text;
    const auto hold = parseDuration(step.values["for"]);
    return text + ' ' +
           (hold ? fill(Text::tr("It holds for %1."), formatDuration(*hold))
                 : Text::tr("It holds until it is healed."));
}

QList<Table> outlineTerms(const Workload& workload, const Script& script, const QStringList& allowed) {
    Table harms{Text::tr("Harm that it allows")};
    for (const QString& harm : allowed)
        harms.rows << QList<Cell>{{harm == "quorum-loss" ? Text::tr("Breaking the controller quorum")
                                   : harm == "offline-partitions"
                                       ? Text::tr("Taking partitions offline")
                                       : Text::tr("Taking partitions below min ISR, which stops writes with acks=all"),
                                   Tone::Warning}};
    if (allowed.isEmpty())
        harms.rows << QList<Cell>{
            Text::tr("None. A fault that would stop writes or break the quorum needs your consent.")};
    Table watches{Text::tr("What it watches")};
    for (const WatchSpec& watch : workload.watches)
        watches.rows << QList<Cell>{capitalized(
            fill(watch.group.isEmpty() ? Text::tr("topic %1") : Text::tr("group %1"), watch.topic + watch.group))};

    Table follows{Text::tr("What it follows")};
    for (const ProducerSpec& producer : workload.producers) {
        if (const PipelineSpec& pipeline = producer.pipeline; isPipeline(producer))
            follows.rows << QList<Cell>{fill(Text::tr("%1 records a second, from %2 to %3"), formatCount(producer.rate),
                                             pipeline.in, pipeline.out + pipeline.sink.value(0))};
    }
    if (script.isTrial() && allowed.isEmpty())
        harms.rows = {
            {{Text::tr("Taking the run's own topics below min ISR, and on the lab any topic"), Tone::Warning}}};

    QList<Table> tables{follows, harms, watches,
                        outlineLimits(Text::tr("What it expects"), workload.expectations, workload, script),
                        outlineLimits(Text::tr("When it stops early"), workload.stopRules, workload, script)};
    tables.removeIf([](const Table& table) { return table.rows.isEmpty(); });
    return tables;
}

} // namespace bd
