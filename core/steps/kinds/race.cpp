#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/kafka/assignment_race.h"
#include "core/steps/step.h"

namespace bd {
namespace {

StepKind::Action parseRace(const YamlValue& step, const Workload&) {
    onlyStepKeys(step, {"race", "reset", "trials"});
    const AssignmentRace race{.subscribe =
                                  step.required("race", "subscribe").choice({"subscribe", "assign"}) == "subscribe",
                              .reset = step.required("reset", "latest").choice({"latest", "earliest"}),
                              .trials = step["trials"].integer(1, 10, 5)};
    return observing([race](const StepContext& context) {
        return race.run(context.cluster, context.roles, context.topic.name, context.stop);
    });
}

Table missesTable(const StepText& step, const Observed& found) {
    Table table;
    table.title = fill(Text::tr("Records missed, of %1 trials"), found.figures.value("trials"));
    table.header = {Text::tr("Consumer"),       Text::tr("Send, listen"),       Text::tr("Listen, send"),
                    Text::tr("Assigned, send"), Text::tr("Offset known, send"), Text::tr("Ready after")};
    QList<Cell> row{step.values["race"] + ", " + step.values["reset"]};
    for (const QString& order : AssignmentRace::orders())
        row << Cell(formatCount(found.figures.value(order)), found.figures.value(order) > 0 ? Tone::Bad : Tone::Plain);
    table.rows << (row << formatFigure(Unit::Time, found.figures.value("ready")));
    return table;
}

} // namespace

StepKind raceStep() {
    return {
        .about = {.name = "race",
                  .figures = {recorded("sent_before", Text::tr("records missed when sent before listening")),
                              recorded("sent_after", Text::tr("records missed when sent right after listening")),
                              recorded("sent_assigned", Text::tr("records missed when sent after the assignment")),
                              recorded("sent_ready", Text::tr("records missed when sent after the offset was known")),
                              recorded("trials", Text::tr("trials")),
                              recorded("ready", Text::tr("time until a consumer was ready"), Unit::Time)},
                  .describe =
                      [](const Settings& values, const Script&) {
                          return fill(
                              Text::tr("Race a record against new consumers that %1, with auto.offset.reset=%2."),
                              values["race"], values["reset"]);
                      },
                  .details = missesTable,
                  .sharesDetails = true},
        .parse = parseRace};
}

} // namespace bd
