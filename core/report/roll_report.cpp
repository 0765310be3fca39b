#include "core/report/roll_report.h"

#include "core/analysis/figure_definition.h"
#include "core/analysis/rolled_nodes.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/report/wording.h"

#include <QJsonObject>

namespace bd {
namespace {

QList<qsizetype> rollsBegun(const RunModel& model) {
    QList<qsizetype> steps;
    for (qsizetype i = 0; i < model.start.script.steps.size(); ++i) {
        if (model.start.script.steps[i].kind == "roll" && !rolledNodes(model, i).isEmpty())
            steps << i;
    }
    return steps;
}

} // namespace

QList<Table> rollTables(const RunModel& model) {
    const auto time = [](std::optional<Duration> length) {
        return length ? Cell(formatDuration(*length)) : Cell(Text::tr("not reached"), Tone::Bad);
    };
    QList<Table> tables;
    for (const qsizetype step : rollsBegun(model)) {
        const auto span = stretchOf(model, step);
        Table table{
            Text::tr("The roll"),
            span ? fill(Text::tr("It took %1 in all. Longest stall, up to the return of the preferred leaders: %2."),
                        formatDuration(span->length()), figureText(measureDuring(model, "write_stall", *span)))
                 : Text::tr("It did not get to its end."),
            {Text::tr("Node"), Text::tr("Shutdown"), Text::tr("Away"), Text::tr("Catch-up"), Text::tr("Longest stall"),
             Text::tr("Errors")}};
        for (const RolledNode& each : rolledNodes(model, step))
            table.rows << QList<Cell>{capitalized(nodeName(model.roles(), each.node)),
                                      time(each.shutdown),
                                      time(each.away),
                                      time(each.catchUp),
                                      figureText(each.stall),
                                      {figureText(each.errors), each.errors.value() > 0 ? Tone::Warning : Tone::Plain}};
        tables << table;
    }
    return tables;
}

QJsonArray rollsJson(const RunModel& model) {
    const auto millis = [](std::optional<Duration> length) {
        return length ? QJsonValue(toMillis(*length)) : QJsonValue();
    };
    QJsonArray rolls;
    for (const qsizetype step : rollsBegun(model)) {
        QJsonArray nodes;
        for (const RolledNode& each : rolledNodes(model, step))
            nodes << QJsonObject{
                {"node", each.node},
                {"shutdown_ms", millis(each.shutdown)},
                {"away_ms", millis(each.away)},
                {"catch_up_ms", millis(each.catchUp)},
                {"stall_ms", each.stall.known() ? millis(Duration(*each.stall.value())) : QJsonValue()},
                {"errors", each.errors.known() ? QJsonValue(*each.errors.value()) : QJsonValue()}};
        const auto span = stretchOf(model, step);
        rolls << QJsonObject{
            {"step", step + 1}, {"total_ms", span ? millis(span->length()) : QJsonValue()}, {"nodes", nodes}};
    }
    return rolls;
}

} // namespace bd
