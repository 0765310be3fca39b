#include "core/report/lesson.h"

#include "core/analysis/expectations.h"
#include "core/analysis/measurement.h"
#include "core/analysis/observation.h"
#include "core/base/text.h"
#include "core/report/figure_words.h"
#include "core/report/recovery_tables.h"

#include <QRegularExpression>

namespace bd {
namespace {

/// Harm gets no green tick, even where the drill was written to show it.
Cell observedCell(const RunModel& model, const Expectation& expectation, const Check& check) {
    const bool lost = QStringList{"lost", "missing", "absent"}.contains(expectation.field);
    if (check.verdict == Verdict::Pass && (lost || expectation.field == "duplicated") &&
        measure(model, expectation.probe, expectation.field).value() > 0)
        return {
            fill(lost ? Text::tr("%1 lost, as predicted") : Text::tr("%1 duplicated, as predicted"), check.observed),
            Tone::Warning};
    const QString mark = check.verdict == Verdict::Pass ? "✓ " : check.verdict == Verdict::Fail ? "✗ " : "? ";
    return {mark + check.observed, toneOf(check.verdict)};
}

/// A row for each name and a column for each field, if the expectations are as regular as that.
std::optional<Table> pivoted(const RunModel& model, const QList<Check>& checks) {
    const QList<Expectation>& expectations = model.start.workload.expectations;
    QStringList fields;
    for (const Expectation& each : expectations) {
        if (std::ranges::count(expectations, each.field, &Expectation::field) >= 4 && !fields.contains(each.field))
            fields << each.field;
    }
    const auto regular =
        std::ranges::count_if(expectations, [&](const Expectation& each) { return fields.contains(each.field); });
    if (fields.size() < 2 || 4 * regular < 3 * expectations.size())
        return std::nullopt;
    Table table{.header = {Text::tr("Observed (expected)")}};
    for (const QString& field : std::as_const(fields))
        table.header << capitalized(
            figureLabel(model, std::ranges::find(expectations, field, &Expectation::field)->probe, field));
    QStringList names;
    QStringList others;
    for (qsizetype i = 0; i < expectations.size(); ++i) {
        const qsizetype column = fields.indexOf(expectations[i].field);
        const QString name = expectations[i].probe;
        const Cell observed = observedCell(model, expectations[i], checks[i]);
        const QString text = fill("%1  (%2)", observed.text, expectedText(model, expectations[i], checks[i]));
        if (column < 0) {
            others << fill("%1: %2.", figurePhrase(model, name, expectations[i].field), text);
            continue;
        }
        if (!names.contains(name)) {
            names << name;
            table.rows.emplace_back(table.header.size()).first() = ownerTitle(model, name);
        }
        table.rows[names.indexOf(name)][column + 1] = {text, observed.tone};
    }
    table.note = others.join(' ');
    return table;
}

} // namespace

Guidance guidanceAt(const RunModel& model, Duration at) {
    using Moment = Guidance::Moment;
    const Script& script = model.start.script;
    if (model.end && at >= model.now)
        return {Moment::Over, -1, Text::tr("The result"), verdictSummary(checksInWords(model))};
    std::optional<StepChanged> latest;
    const Observed* found = nullptr;
    for (const Event& event : model.events) {
        if (event.at > at)
            break;
        if (std::holds_alternative<PhaseEntered>(event.body))
            return {Moment::Ending, -1, Text::tr("Finishing"), Text::tr("Heal what is left, and read the log back."),
                    Text::tr("Every acknowledged record is looked for by its id.")};
        if (const auto* observed = std::get_if<Observed>(&event.body))
            found = observed;
        if (const auto* changed = std::get_if<StepChanged>(&event.body); changed && changed->step < script.steps.size())
            latest = *changed;
    }
    if (!latest || (latest->step < 0 && latest->state != StepState::Waiting))
        return {Moment::Starting, -1, Text::tr("Starting"), script.purpose};
    if (latest->step < 0)
        return {Moment::Question, latest->step, Text::tr("First, your prediction"), script.question};

    const StepText& step = script.steps[latest->step];
    const QString count = fill(Text::tr("Step %1 of %2"), latest->step + 1, script.steps.size());
    Guidance guidance{Moment::Running, latest->step, count + " · " + Text::tr("now"), stepText(model, latest->step, at),
                      step.why};
    if (latest->state == StepState::Waiting) {
        guidance.moment = Moment::Waiting;
        guidance.label = step.kind == "say" ? count : count + " · " + Text::tr("next");
    } else if (latest->state == StepState::Holding) {
        guidance.moment = Moment::Holding;
        guidance.label = count + " · " + Text::tr("the fault holds until Next");
    }
    // What a step has found stays until the step after it is done.
    if (found && latest->step <= found->step + 1) {
        const StepText finder = script.steps.value(found->step);
        guidance.result = observationText(finder, *found);
        guidance.found =
            stepDescription(finder.kind).sharesDetails ? foundTables(model, at).last() : detailsTable(finder, *found);
    }
    return guidance;
}

std::vector<Duration> lessonStops(const RunModel& model) {
    std::vector<Duration> stops;
    for (const Event& event : model.events) {
        const auto* changed = std::get_if<StepChanged>(&event.body);
        const auto* fault = std::get_if<FaultChanged>(&event.body);
        const bool planned = std::holds_alternative<FaultPlanned>(event.body);
        const bool goesOn = changed && changed->state == StepState::Running &&
                            stepDescription(model.start.script.steps.value(changed->step).kind).waitsForNext;
        if (goesOn || (model.start.script.steps.isEmpty() && planned) ||
            (fault && fault->reason == UndoReason::Deadline))
            stops.push_back(event.at - 1ms);
    }
    stops.push_back(model.now);
    std::ranges::sort(stops);
    return stops;
}

QStringList explainRun(const RunModel& model) {
    QStringList paragraphs;
    for (const QString& pattern : model.start.script.explanation) {
        QString text;
        qsizetype copied = 0;
        for (const auto& match : figureReference().globalMatch(pattern)) {
            const Figure figure = measure(model, match.captured(1), match.captured(2));
            const QString value =
                figure.known() ? formatFigure(figure.unit(), *figure.value()) : Text::tr("(not measured)");
            text += pattern.mid(copied, match.capturedStart() - copied) +
                    (figure.isLowerBound() ? fill(Text::tr("at least %1"), value) : value);
            copied = match.capturedEnd();
        }
        paragraphs << text + pattern.mid(copied);
    }
    // The text was written for the run that the drill expects.
    if (!paragraphs.isEmpty() && overallVerdict(runChecks(model)) != Verdict::Pass)
        paragraphs.prepend(
            Text::tr("This run did not go as the drill expects. What follows is the usual explanation, with "
                     "this run's figures, and may not fit them."));
    return paragraphs;
}

Judgement judgePrediction(const RunModel& model, std::optional<int> prediction) {
    const Script& script = model.start.script;
    if (script.answer < 0 || script.answer >= script.options.size())
        return {};
    const Verdict verdict = overallVerdict(checkExpectations(model));
    const bool right = prediction == script.answer && verdict == Verdict::Pass;
    Judgement judgement;
    for (const QString& text : script.options) {
        const qsizetype index = judgement.options.size();
        QList<Cell>& marks = judgement.options.emplace_back(text).marks;
        if (index == script.answer)
            marks << (verdict == Verdict::Pass ? Cell(Text::tr("The answer"), Tone::Good)
                                               : Cell(Text::tr("The expected answer"), Tone::Warning));
        if (prediction == index)
            marks << Cell(Text::tr("Your prediction"), right ? Tone::Good : Tone::Info);
    }
    if (verdict != Verdict::Pass)
        judgement.outcome = {verdict == Verdict::Fail ? Text::tr("This run contradicts the expected answer.")
                                                      : Text::tr("This run could not confirm the expected answer."),
                             Tone::Warning};
    else if (right)
        judgement.outcome = {Text::tr("Your prediction was right."), Tone::Good};
    return judgement;
}

Table expectationsTable(const RunModel& model) {
    const QList<Expectation>& expectations = model.start.workload.expectations;
    const QList<Check> checks = checkExpectations(model);
    Table table{.header = {Text::tr("What"), Text::tr("Expected"), Text::tr("Observed")}};
    for (qsizetype i = 0; i < checks.size(); ++i)
        table.rows << QList<Cell>{figurePhrase(model, expectations[i].probe, expectations[i].field),
                                  expectedText(model, expectations[i], checks[i]),
                                  observedCell(model, expectations[i], checks[i])};
    table = pivoted(model, checks).value_or(table);
    table.title = Text::tr("Expected and observed");
    return table;
}

QList<Table> foundTables(const RunModel& model, Duration at) {
    QList<Table> tables;
    QMap<QString, Table> shared; // by kind of step
    for (const Event& event : model.events) {
        const auto* found = event.at <= at ? std::get_if<Observed>(&event.body) : nullptr;
        if (!found)
            continue;
        const StepText step = model.start.script.steps.value(found->step);
        Table details = detailsTable(step, *found);
        if (stepDescription(step.kind).sharesDetails) {
            details.rows = shared[step.kind].rows + details.rows;
            shared[step.kind] = details;
        } else if (!details.rows.isEmpty() || !details.note.isEmpty()) {
            tables << details;
        }
    }
    return tables + shared.values();
}

} // namespace bd
