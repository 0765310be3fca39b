#include "core/analysis/expectations.h"

#include "core/analysis/measurement.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"
#include "core/faults/fault_kind.h"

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
    return fault.reason == UndoReason::Lease || fault.reason == UndoReason::EndedEarly ||
           fault.reason == UndoReason::Outside;
}

std::optional<qint64> crossing(const RunModel& model, const Expectation& rule) {
    auto figure = measure(model, rule.probe, rule.field);
    // A probe that has fallen behind must not switch a limit off.
    if (const auto felt = measureAsFelt(model, rule.probe, rule.field))
        figure = *felt;
    // A group that cannot even be asked is no reason to keep a fault on.
    const QList<WatchSpec>& watches = model.start.workload.watches;
    if (const auto watch = std::ranges::find(watches, rule.probe, &WatchSpec::name);
        watch != watches.end() && rule.field == "idle")
        figure = Measurement{summarizeWatch(model, int(watch - watches.begin())).sinceProgress.count()};
    return figure && holds(figure->value, rule) ? std::optional(figure->value) : std::nullopt;
}

Check checkExpectation(const RunModel& model, const Expectation& written) {
    const auto show = [&](qint64 value) { return formatFigure(written.field, value); };
    const bool relative = !written.other.isEmpty();
    const auto other = measure(model, written.other.section('.', 0, 0), written.other.section('.', 1));
    Expectation expectation = written;
    if (relative && other)
        expectation.value = other->value;
    const QString limit = relative ? fill("%1, %2", written.other.section('.', 0, 0), other ? show(other->value) : "?")
                                   : show(written.value);
    Check check{.id = written.probe + '.' + written.field, .observed = Text::tr("not measured")};
    check.title = fill("%1 %2 %3", check.id, written.comparison, relative ? written.other : limit);
    check.expected = written.comparison == "=" ? limit : written.comparison + ' ' + limit;
    const auto figure = measure(model, written.probe, written.field);
    if (!figure || (relative && !other)) {
        check.evidence = (figure ? other : figure).error().cause;
        return check;
    }
    check.observed = (figure->lowerBound ? "≥ " : "") + show(figure->value);

    const bool whole = model.end && model.end->ending == Ending::Completed && !model.departed() &&
                       std::ranges::all_of(model.faults, &FaultRecord::verified) &&
                       std::ranges::none_of(model.faults, wasCutShort);
    const bool met = check.met = holds(figure->value, expectation);
    // A fault that the guide's Next ended early may not have had the time to do what the drill expects of it.
    const bool lowerBound = figure->lowerBound || !whole || (model.shortened && !met);
    // Settled: no larger value could change the answer. A step's figure may as well have come out smaller.
    const bool ofStep = std::ranges::count(model.start.script.steps, written.probe, &StepText::name) > 0;
    const bool growing = !ofStep || (whole && !model.shortened);
    const bool settled =
        !(relative && (other->lowerBound || !whole)) &&
        (!lowerBound || (growing && met == holds(std::max(figure->value, expectation.value), expectation) &&
                         met == holds(std::numeric_limits<qint64>::max(), expectation)));
    check.verdict = !settled ? Verdict::Inconclusive : met ? Verdict::Pass : Verdict::Fail;
    check.evidence =
        fill(figure->lowerBound ? Text::tr("Measured at least %1.")
             : !lowerBound      ? Text::tr("Measured %1.")
                                : Text::tr("Measured %1, in a run that was cut short or not verified."),
             relative ? fill(Text::tr("%1 against %2"), show(figure->value), show(other->value)) : show(figure->value));
    return check;
}

} // namespace bd
