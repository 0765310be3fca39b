#include "core/analysis/stream_checks.h"

#include "core/analysis/expectations.h"
#include "core/analysis/measurement.h"
#include "core/analysis/observation.h"
#include "core/base/text.h"

namespace bd {
namespace {

/// The step's figures that are zero when all is well.
QStringList alarmsOf(const StepText& step) {
    QStringList names;
    for (const FigureDefinition& figure : stepDescription(step.kind).figures) {
        if (figure.zeroIfWell)
            names << figure.name;
    }
    return names;
}

} // namespace

QList<Check> checkStreams(const RunModel& model) {
    QList<Check> checks;
    int judged = 0;
    bool sent = false;
    for (qsizetype i = 0; i < std::ssize(model.steps); ++i) {
        const StepText& step = model.start.script.steps[i];
        const auto& found = model.steps[i].found;
        const QStringList alarms = alarmsOf(step);
        if (!found && !alarms.isEmpty() && model.steps[i].state == StepState::Done)
            checks << Check{fill("step-%1", i + 1), fill(Text::tr("Step %1 finds nothing wrong"), i + 1),
                            Verdict::Inconclusive, Text::tr("What it found is not on record.")};
        sent = sent || (found && step.kind == "send");
        const bool empty =
            found && (found->figures.value("events", 1) == 0 || found->figures.value("subjects", 1) == 0);
        if (!found || empty || alarms.isEmpty())
            continue;
        ++judged;
        const auto rings = [&](const QString& field) {
            return found->figures.value(field) > 0 && !isAsExpected(model, step.name, field);
        };
        // Once the operator has left a step out, a wrong state may be nothing but that. A loss is a loss.
        const bool excused = model.departed() && !rings("lost") && !rings("foreign");
        if (std::ranges::any_of(alarms, rings))
            checks << Check{fill("step-%1", i + 1), fill(Text::tr("Step %1 finds nothing wrong"), i + 1),
                            excused ? Verdict::Inconclusive : Verdict::Fail, observationText(step, *found).text};
    }
    const QString title = Text::tr("The business state was wrong only where the drill expects that");
    if (judged > 0 && checks.isEmpty())
        checks << Check{"business-state", title, Verdict::Pass, Text::tr("%n step(s) checked.", nullptr, judged)};
    else if (judged == 0 && sent)
        checks << Check{"business-state", title, Verdict::Inconclusive,
                        Text::tr("Events were sent, and no step read them back.")};
    return checks;
}

Check checkAssumption(const RunModel& model, const Assumption& assumption) {
    QList<Check> checks;
    QStringList figures;
    for (const Expectation& each : assumption.disproof) {
        checks << checkExpectation(model, each);
        figures << fill(Text::tr("%1: %2 %3"), each.probe, figureLabel(model, each.probe, each.field),
                        checks.last().observed);
    }
    return {.title = assumption.claim, .verdict = overallVerdict(checks), .evidence = figures.join("; ")};
}

} // namespace bd
