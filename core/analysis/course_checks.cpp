// Whether a run went as planned, and is on record in full.

#include "core/analysis/checks.h"
#include "core/analysis/evidence_text.h"
#include "core/base/text.h"

namespace bd {
namespace {

Check completion(const RunModel& model) {
    Check check{"completed", Text::tr("The run was carried out to its end")};
    if (!model.end) {
        check.evidence = fill(Text::tr("The recording breaks off at %1."), formatClock(model.now));
        return check;
    }
    switch (model.end->ending) {
    case Ending::Completed:
        check.verdict = Verdict::Pass;
        check.evidence = fill(Text::tr("It took %1."), formatDuration(model.now));
        break;
    case Ending::Cancelled:
        check.evidence = Text::tr("It was cancelled.");
        break;
    case Ending::Stopped:
    case Ending::Refused:
    case Ending::Failed:
        check.evidence = model.end->detail;
        break;
    }
    return check;
}

Check finalRead(const RunModel& model) {
    const QString title = Text::tr("The whole log was read back");
    if (!model.ledger || !model.ledger->complete)
        return {"log-read", title, Verdict::Inconclusive,
                model.ledger ? model.ledger->problem : Text::tr("It was not read.")};
    qint64 records = 0;
    for (const LedgerCounts& counts : model.ledger->producers)
        records += counts.stored + counts.duplicated;
    return {"log-read", title, Verdict::Pass, fill(Text::tr("%1 records."), formatCount(records))};
}

Check attention(const RunModel& model) {
    Duration total{};
    for (const Interval& stall : model.consoleStalls)
        total += stall.length();
    return {"console-ran", Text::tr("The console ran without a break"), Verdict::Inconclusive,
            fill(Text::tr("It stood still for %1, and measured nothing meanwhile."), formatDuration(total))};
}

} // namespace

QList<Check> checkRunFile(const RunModel& model) {
    if (model.damage.isEmpty())
        return {};
    return {{"file-intact", Text::tr("The run file is intact"), Verdict::Inconclusive,
             fill(Text::tr("It is damaged, and only the rest is shown. Not readable: %1."), abridged(model.damage))}};
}

QList<Check> checkStopRules(const RunModel& model) {
    if (!model.stop && model.start.workload.stopRules.isEmpty())
        return {};
    return {{"stop-rules", Text::tr("No stop rule fired"), model.stop ? Verdict::Fail : Verdict::Pass,
             model.stop ? stopText(model) : fill(Text::tr("%1 of %1."), model.start.workload.stopRules.size())}};
}

QList<Check> checkCompletion(const RunModel& model) {
    QList<Check> checks{finalRead(model), completion(model)};
    if (model.departed())
        checks << Check{"steps-followed", Text::tr("The drill went as it is written"), Verdict::Inconclusive,
                        Text::tr("The operator skipped a step, healed a fault before its time, or reset a group.")};
    return checks;
}

QList<Check> checkConsoleRan(const RunModel& model) {
    return model.consoleStalls.empty() ? QList<Check>() : QList{attention(model)};
}

} // namespace bd
