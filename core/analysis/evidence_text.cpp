#include "core/analysis/evidence_text.h"

#include "core/analysis/measurement.h"
#include "core/base/text.h"

namespace bd {

QString latenessText(const RunModel& model, qsizetype producer) {
    Duration total{};
    for (const Interval& span : model.producers[producer].behind)
        total += span.length();
    const ProducerSpec& spec = model.start.workload.producers[producer];
    return fill(Text::tr("For %1, %2 could not send %3 records a second. Its latency and its errors in that time say "
                         "nothing about the cluster. Lower the rate."),
                formatDuration(total), spec.name, formatCount(spec.rate));
}

Translatable stopText(const RunModel& model) {
    const StopRuleFired fired = model.stop.value_or(StopRuleFired());
    const Expectation rule = model.start.workload.stopRules.value(fired.rule);
    const Unit unit = measure(model, rule.probe, rule.field).unit();
    return fill(Text::tr("A stop rule fired for %1: %2 reached %3, and the limit is %4. Every fault was told to heal."),
                rule.probe, figureLabel(model, rule.probe, rule.field), formatFigure(unit, fired.value),
                formatFigure(unit, rule.value));
}

QString undoReasonText(UndoReason reason) {
    switch (reason) {
    case UndoReason::Asked:
        return Text::tr("This run ordered the undo.");
    case UndoReason::Deadline:
        return Text::tr("The fault had reached its planned length.");
    case UndoReason::Lease:
        return Text::tr("The host stopped hearing from the console.");
    case UndoReason::EndedEarly:
        return Text::tr("It had ended early: something else restarted the broker or removed the fault.");
    case UndoReason::Failure:
        return Text::tr("It had failed.");
    case UndoReason::Outside:
        return Text::tr("It was healed from outside this run.");
    case UndoReason::Restarted:
        return Text::tr("Its supervisor had started the broker again.");
    case UndoReason::None:
        break;
    }
    return {};
}

} // namespace bd
