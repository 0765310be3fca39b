#include "core/report/application_tables.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/measurement.h"
#include "core/analysis/rebalances.h"
#include "core/analysis/round_words.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/report/diagnosis.h"

namespace bd {
namespace {

QList<int> pipelinesOf(const RunModel& model) {
    QList<int> indexes;
    for (int i = 0; i < std::ssize(model.producers); ++i) {
        if (isPipeline(model.start.workload.producers[i]))
            indexes << i;
    }
    return indexes;
}

Cell countCell(const Figure& count, Tone ifAny) {
    return {figureText(count), count.value() > 0 ? ifAny : Tone::Plain};
}

QList<Cell> roundRow(const RunModel& model, const Round& round) {
    const QString title = roundWords(round.name).title;
    if (round.state == Round::State::Ahead || round.state == Round::State::LeftOut)
        return {{title, Tone::Unknown},
                {},
                {},
                {},
                {round.state == Round::State::LeftOut ? Text::tr("Left out")
                 : model.end                          ? Text::tr("Not held")
                                                      : "",
                 Tone::Unknown},
                {round.reason, Tone::Unknown}};
    Figure lost = Figure::exact(0);
    Figure duplicated = lost;
    Figure stall = lost;
    for (const RoundResult& result : round.results) {
        stall = stall.orLarger(result.stall);
        if (!isReconciled(model.start.workload.producers[result.producer]))
            continue;
        lost = lost.plus(result.lost);
        duplicated = duplicated.plus(result.duplicated);
    }
    const bool stuck = std::ranges::any_of(round.results, &RoundResult::stuck);
    const bool doubles = std::ranges::any_of(round.results, &RoundResult::doubles);
    const auto count = [&](const Figure& figure, Tone ifAny) {
        return countCell(model.ledger ? figure : Figure::exact(figure.value().value_or(0)), ifAny);
    };
    const Cell verdict = round.state == Round::State::Running ? Cell(Text::tr("Running…"), Tone::Info)
                         : model.end || round.verdict == Verdict::Fail
                             ? Cell(verdictLabel(round.verdict), toneOf(round.verdict))
                         : lost.value() > 0 || doubles ? Cell(Text::tr("In doubt"), Tone::Warning)
                                                       : Cell(Text::tr("Fine so far"));
    return {title,
            count(lost, model.ledger ? Tone::Bad : Tone::Warning),
            count(duplicated, doubles && model.ledger ? Tone::Bad : Tone::Warning),
            stuck ? Cell(Text::tr("stuck"), Tone::Bad) : Cell(figureText(stall.in(Unit::Stall))),
            verdict,
            round.state == Round::State::Running ? QString() : diagnose(model, round)};
}

QString endingText(const AppExited& exit) {
    switch (exit.cause) {
    case AppExited::Cause::Fault:
        return Text::tr("ended by a fault");
    case AppExited::Cause::Restart:
        return Text::tr("ended, because it was stuck");
    case AppExited::Cause::RunEnd:
        return Text::tr("ended with the run");
    case AppExited::Cause::Itself:
        break;
    }
    return exitText(exit);
}

} // namespace

QList<Headline> pipelineHeadline(const RunModel& model) {
    const QList<int> pipelines = pipelinesOf(model);
    if (pipelines.isEmpty())
        return {};
    const auto headline = [&](const QString& field, const QString& label, Tone ifAny) {
        const bool time = field == "stall";
        Figure all = Figure::exact(0);
        for (const int i : pipelines)
            all = time ? all.orLarger(measureProducer(model, i, field)) : all.plus(measureProducer(model, i, field));
        all = all.in(time ? Unit::Time : Unit::Count);
        return Headline{figureText(all),
                        label,
                        all.value() > 0 ? ifAny
                        : all.isExact() ? Tone::Plain
                                        : Tone::Unknown,
                        "pipeline_" + field + (time ? "_ms" : ""),
                        time && all.known() ? std::optional<qint64>(toMillis(Duration(*all.value()))) : all.value(),
                        all};
    };
    const auto promises = [&](int i) { return !model.start.workload.producers[i].atLeastOnce; };
    return {headline("delivered", Text::tr("delivered by the application"), Tone::Plain),
            headline("lost", Text::tr("lost by it"), Tone::Bad),
            headline("duplicated", Text::tr("duplicated by it"),
                     std::ranges::any_of(pipelines, promises) ? Tone::Bad : Tone::Warning),
            headline("stall", Text::tr("its longest stall"), Tone::Plain)};
}

QList<Cell> costsToPipelines(const RunModel& model) {
    QList<Cell> costs;
    for (const int i : pipelinesOf(model)) {
        const auto figure = [&](const QString& field) { return measureProducer(model, i, field); };
        const bool stuck = figure("stuck").value() == 1;
        QStringList parts{
            fill(Text::tr("%1:"), wordsFor(model.start.workload.producers[i]).subject),
            fill(Text::tr("%1 of %2 records were delivered, %3 lost and %4 duplicated. The longest stall was %5."),
                 figureText(figure("delivered")), figureText(figure("sent")), figureText(figure("lost")),
                 figureText(figure("duplicated")), figureText(figure("stall"))),
            figure("lost").reason()};
        if (stuck)
            parts << Text::tr("It got stuck: Kafka recovered, and the application did not.");
        if (stuck && figure("waiting").value() > 0)
            parts << fill(Text::tr("%1 records still wait in its input. They are not lost."),
                          figureText(figure("waiting")));
        costs << Cell(parts.join(' ').simplified(), stuck || figure("lost").value() > 0 ? Tone::Bad : Tone::Plain);
    }
    return costs;
}

QStringList changesToApplication(const RunModel& model) {
    QStringList changes;
    for (const int i : pipelinesOf(model)) {
        const ProducerSpec& spec = model.start.workload.producers[i];
        for (const Mishap& mishap : model.counts(i) ? model.counts(i)->mishaps : QList<Mishap>()) {
            // A trial's table has said it, but for what happened outside its rounds.
            const bool told = model.start.script.isTrial() && !mishap.fault.isEmpty();
            if (!told &&
                (mishap.kind == Mishap::Kind::Lost || (mishap.kind == Mishap::Kind::Duplicated && !spec.atLeastOnce)))
                changes << fill(Text::tr("%1: %2"), spec.name, diagnose(model, spec, mishap));
        }
        if (!model.start.script.isTrial() && measureProducer(model, i, "stuck").value() == 1)
            changes << fill(Text::tr("%1: %2"), spec.name, diagnoseStuck());
    }
    return changes;
}

Table trialTable(const RunModel& model) {
    Table table{.title = Text::tr("The application on trial"),
                .header = {Text::tr("Fault"), Text::tr("Lost"), Text::tr("Duplicated"), Text::tr("Stall"),
                           Text::tr("Verdict"), Text::tr("Likely cause, and fix")},
                .prose = true};
    const QList<Round> rounds = roundsOf(model);
    for (const Round& round : rounds)
        table.rows << roundRow(model, round);
    if (!rounds.isEmpty() && !model.end)
        table.note = Text::tr(
            "These are the counts so far. A record that seems lost may yet come, and requests are counted at the end.");
    else if (std::ranges::count(rounds, Verdict::Fail, &Round::verdict) > 0 &&
             overallVerdict(runChecks(model)) == Verdict::Pass)
        table.note = Text::tr("The drill expects these failures.");
    return table;
}

Table pipelinesTable(const RunModel& model) {
    Table table{.title = Text::tr("Pipelines"),
                .header = {Text::tr("Pipeline"), Text::tr("Sent"), Text::tr("Delivered"), Text::tr("Lost"),
                           Text::tr("Duplicated"), Text::tr("Waiting"), Text::tr("Stall"),
                           Text::tr("End to end: median, p99")}};
    for (const int i : pipelinesOf(model)) {
        const ProducerSpec& spec = model.start.workload.producers[i];
        const LatencyHistogram& latency = model.producers[i].latency;
        const auto cell = [&](const QString& field, Tone ifAny = Tone::Plain) {
            return countCell(measureProducer(model, i, field), ifAny);
        };
        const QString output =
            spec.pipeline.sink.isEmpty() ? model.start.workload.aliasOf(spec.pipeline.out) : spec.pipeline.sink.first();
        table.rows << QList<Cell>{
            fill("%1 (%2 → %3)", spec.name, model.start.workload.aliasOf(spec.pipeline.in), output),
            cell("sent"),
            cell("delivered"),
            cell("lost", Tone::Bad),
            cell("duplicated", Tone::Warning),
            cell("waiting", Tone::Warning),
            cell("stall"),
            latency.count() == 0
                ? "–"
                : formatDuration(latency.percentile(0.5)) + ", " + formatDuration(latency.percentile(0.99))};
        table.note = Text::tr("A record is lost if later ones of its partition came out and it did not. If none did, "
                              "it is waiting in the input.");
    }
    return table;
}

Table mishapsTable(const RunModel& model) {
    Table table{.title = Text::tr("Records to look for in the application's logs"),
                .header = {Text::tr("Of"), Text::tr("What"), Text::tr("In the time of"), Text::tr("Example ids")}};
    for (int i = 0; i < std::ssize(model.producers); ++i) {
        for (const Mishap& mishap : model.counts(i) ? model.counts(i)->mishaps : QList<Mishap>()) {
            const FaultRecord* fault = model.fault(mishap.fault);
            const QStringList kinds{Text::tr("%1 lost"), Text::tr("%1 duplicated"), Text::tr("%1 waiting")};
            if (mishap.kind == Mishap::Kind::Lost && model.counts(i)->lost == 0) // they could not be looked for
                continue;
            table.rows << QList<Cell>{model.start.workload.producers[i].name,
                                      {fill(kinds[int(mishap.kind)], formatCount(mishap.count)),
                                       mishap.kind == Mishap::Kind::Lost ? Tone::Bad : Tone::Warning},
                                      fault ? fill("%1, %2", batchName(model, *fault), formatClock(fault->planned))
                                            : Text::tr("no fault"),
                                      mishap.examples.mid(0, 3).join(", ")};
        }
    }
    return table;
}

Table appsTable(const RunModel& model) {
    Table table{.title = Text::tr("Applications"),
                .header = {Text::tr("Application"), Text::tr("Starts"), Text::tr("Exits"), Text::tr("Command")},
                .code = true};
    for (int i = 0; i < model.start.workload.apps.size(); ++i) {
        const AppSpec& app = model.start.workload.apps[i];
        QStringList exits;
        for (const auto& [at, exit] : exitsOf(model, i))
            exits << formatClock(at) + ' ' + endingText(exit);
        table.rows << QList<Cell>{app.name,
                                  figureText(measure(model, app.name, "starts")),
                                  {exits.isEmpty() ? Text::tr("none") : abridged(exits),
                                   measure(model, app.name, "exits").value() > 0 ? Tone::Bad : Tone::Plain},
                                  shellLine(app.command)};
    }
    return table;
}

Table appOutputTable(const RunModel& model) {
    constexpr qsizetype mostLines = 20;
    Table table{.title = Text::tr("The end of the applications' output"),
                .header = {Text::tr("Application"), Text::tr("Last lines")},
                .code = true};
    for (const auto& [at, exit] : model.eventsOf<AppExited>()) {
        QStringList lines = exit.output.split('\n', Qt::SkipEmptyParts).replaceInStrings("\t", "  ");
        lines = lines.last(std::min(lines.size(), mostLines));
        for (QString& line : lines)
            line.truncate(300);
        if (!lines.isEmpty() && exit.cause != AppExited::Cause::Fault)
            table.rows << QList<Cell>{
                fill("%1\n%2\n%3", model.start.workload.apps.value(exit.app).name, formatClock(at), endingText(exit)),
                lines.join('\n')};
    }
    return table;
}

Table rebalancesTable(const RunModel& model) {
    Table table{.title = Text::tr("Rebalances"),
                .header = {Text::tr("Consumer"), Text::tr("Protocol"), Text::tr("At"), Text::tr("Members afterwards"),
                           Text::tr("Partitions that paused"), Text::tr("Pause")}};
    for (int i = 0; i < std::ssize(model.consumers); ++i) {
        const ConsumerSpec& spec = model.start.workload.consumers[i];
        for (const Rebalance& each : findRebalances(model, i))
            table.rows << QList<Cell>{
                spec.name,
                spec.config.value("group.protocol", "classic"),
                formatClock(each.span.from, 1),
                asText(each.members),
                fill(Text::tr("%1 of %2"), each.partitions, model.start.workload.topic.partitions),
                gapText({.span = {0s, each.pause}, .open = each.open})};
    }
    return table;
}

} // namespace bd
