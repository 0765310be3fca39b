#include "core/analysis/expectations.h"

#include "core/analysis/measurement.h"
#include "core/base/text.h"

#include <algorithm>

// A figure from a run that was cut short, or whose fault may not have bitten, is only a lower bound: the rest of the
// drill could have raised it. Such a figure can still fail "lost: 0" or meet "rejected: > 0", but never the reverse.

namespace bd {
namespace {

bool holds(qint64 value, const Expectation& expectation) {
    const QString& sign = expectation.comparison;
    if (sign == "!=")
        return value != expectation.value;
    return sign.contains(value < expectation.value ? '<' : value > expectation.value ? '>' : '=');
}

} // namespace

bool wasCutShort(const FaultRecord& fault) {
    return fault.applied && (fault.undoing || fault.healed) && fault.reason != UndoReason::Asked &&
           fault.reason != UndoReason::Deadline && fault.reason != UndoReason::Restarted;
}

std::optional<qint64> crossing(const RunModel& model, const Expectation& rule) {
    const auto value = measure(model, rule.probe, rule.field).valueForStopRules();
    return value && holds(*value, rule) ? value : std::nullopt;
}

bool isAsExpected(const RunModel& model, const QString& name, const QString& field) {
    return std::ranges::any_of(model.start.workload.expectations, [&](const Expectation& each) {
        return each.probe == name && each.field == field && checkExpectation(model, each).met;
    });
}

Check checkExpectation(const RunModel& model, const Expectation& written) {
    const Figure figure = measure(model, written.probe, written.field);
    const auto show = [&](qint64 value) { return formatFigure(figure.unit(), value); };
    const bool relative = !written.other.isEmpty();
    const Figure other = relative ? measure(model, written.other.section('.', 0, 0), written.other.section('.', 1))
                                  : Figure::exact(written.value);
    Expectation expectation = written;
    expectation.value = other.value().value_or(0);
    const QString limit = relative ? figureText(other) : QString(show(written.value));
    Check check{.id = written.probe + '.' + written.field, .observed = figureText(figure, Text::tr("not measured"))};
    check.title = fill("%1 %2 %3", check.id, written.comparison, relative ? written.other : limit);
    check.expected = written.comparison == "=" ? limit : written.comparison + ' ' + limit;
    if (!figure.known() || !other.known()) {
        check.evidence = (figure.known() ? other : figure).reason();
        return check;
    }
    const qint64 value = *figure.value();
    const bool ofStep = std::ranges::count(model.start.script.steps, written.probe, &StepText::name) > 0;
    if (written.field == "lost" && !ofStep && value == 0 && measure(model, written.probe, "acked").value() == 0) {
        check.evidence = Text::tr("No record was acknowledged, so none could be lost.");
        return check;
    }

    const bool whole = model.end && model.end->ending == Ending::Completed && !model.departed() &&
                       model.damage.isEmpty() && std::ranges::all_of(model.faults, &FaultRecord::verified) &&
                       std::ranges::none_of(model.faults, wasCutShort);
    const bool met = check.met = holds(value, expectation);
    const bool lowerBound = figure.isLowerBound() || !whole;
    // Settled: no larger value could change the answer. A step's figure may as well have come out smaller.
    const qint64 most = (whole ? figure.upperBound() : std::nullopt).value_or(std::numeric_limits<qint64>::max());
    const bool settled =
        !(relative && (other.isLowerBound() || !whole)) &&
        (!lowerBound || ((!ofStep || whole) && met == holds(std::clamp(expectation.value, value, most), expectation) &&
                         met == holds(most, expectation)));
    check.verdict = !settled ? Verdict::Inconclusive : met ? Verdict::Pass : Verdict::Fail;
    const QString measured =
        relative ? fill(Text::tr("%1 against %2"), show(value), show(expectation.value)) : show(value);
    check.evidence = figure.upperBound() && whole && !relative
                         ? fill(Text::tr("Measured between %1 and %2."), measured, show(most)) + ' ' + figure.reason()
                     : figure.isLowerBound() ? fill(Text::tr("Measured at least %1."), measured) + ' ' + figure.reason()
                     : whole ? fill(Text::tr("Measured %1."), measured)
                             : fill(Text::tr("Measured %1, in a run that was cut short or not verified."), measured);
    return check;
}

QList<Check> checkExpectations(const RunModel& model) {
    QList<Check> checks;
    for (const Expectation& expectation : model.start.workload.expectations)
        checks << checkExpectation(model, expectation);
    return checks;
}

} // namespace bd
