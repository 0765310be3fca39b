#include "core/analysis/checks.h"

#include "core/analysis/evidence_text.h"
#include "core/analysis/expectations.h"
#include "core/analysis/probe_checks.h"
#include "core/analysis/stream_checks.h"
#include "core/base/text.h"

#include <algorithm>

namespace bd {
namespace {

template <class Predicate>
QList<int> nodesWhere(const RunModel& model, Predicate holds) {
    QList<int> nodes;
    for (const FaultRecord& fault : model.faults) {
        if (holds(fault) && !nodes.contains(fault.plan.node))
            nodes << fault.plan.node;
    }
    return nodes;
}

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

Check verification(const RunModel& model) {
    const QString title = Text::tr("Every fault was verified where it was applied");
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return !f.verified || !f.applied; });
        !nodes.isEmpty())
        return {"faults-verified", title, Verdict::Inconclusive,
                fill(Text::tr("Not verified on node %1."), joinIds(nodes))};
    if (const auto fault = std::ranges::find_if(model.faults, wasCutShort); fault != model.faults.end())
        return {"faults-verified", title, Verdict::Inconclusive,
                (fill(Text::tr("The fault on node %1 did not hold as the drill says."), fault->plan.node) + ' ' +
                 undoReasonText(fault->reason))
                    .trimmed()};
    return {"faults-verified", title, Verdict::Pass, fill(Text::tr("%1 of %1."), model.faults.size())};
}

Check healing(const RunModel& model) {
    const QString title = Text::tr("Every fault was undone");
    const auto stuck = [](const FaultRecord& f) { return f.undoFailed && !f.contactLost; };
    if (const auto fault = std::ranges::find_if(model.faults, stuck); fault != model.faults.end())
        return {"faults-healed", title, Verdict::Fail,
                fill(Text::tr("The undo failed on node %1: %2"), joinIds(nodesWhere(model, stuck)), fault->detail)};
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return !f.healed; }); !nodes.isEmpty())
        return {"faults-healed", title, Verdict::Inconclusive,
                fill(Text::tr("The undo on node %1 was not read back. \"brokerdrill heal\" checks the hosts."),
                     joinIds(nodes))};
    return {"faults-healed", title, Verdict::Pass, fill(Text::tr("%1 of %1."), model.faults.size())};
}

Check recovery(const RunModel& model) {
    const QString title = Text::tr("Every node recovered");
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return f.notRecovered; }); !nodes.isEmpty())
        return {"recovered", title, Verdict::Fail, fill(Text::tr("Node %1 did not recover in time."), joinIds(nodes))};
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return f.applied && !f.recovered; });
        !nodes.isEmpty())
        return {"recovered", title, Verdict::Inconclusive,
                fill(Text::tr("Node %1 was not seen to recover."), joinIds(nodes))};
    return {"recovered", title, Verdict::Pass, Text::tr("Answering, registered, and in sync as before.")};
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

QList<Check> runChecks(const RunModel& model) {
    QList<Check> checks;
    if (!model.damage.isEmpty())
        checks << Check{
            "file-intact", Text::tr("The run file is intact"), Verdict::Inconclusive,
            fill(Text::tr("It is damaged, and only the rest is shown. Not readable: %1."), abridged(model.damage))};
    if (model.stop || !model.start.workload.stopRules.isEmpty())
        checks << Check{"stop-rules", Text::tr("No stop rule fired"), model.stop ? Verdict::Fail : Verdict::Pass,
                        model.stop ? stopText(model)
                                   : fill(Text::tr("%1 of %1."), model.start.workload.stopRules.size())};
    checks += checkStreams(model);
    for (const Expectation& expectation : model.start.workload.expectations)
        checks << checkExpectation(model, expectation);
    checks += checkLosses(model);
    if (!model.faults.empty())
        checks << verification(model) << healing(model) << recovery(model);
    checks << finalRead(model) << completion(model);
    if (model.departed())
        checks << Check{"steps-followed", Text::tr("The drill went as it is written"), Verdict::Inconclusive,
                        Text::tr("The operator skipped a step, healed a fault before its time, or reset a group.")};
    checks += checkProbes(model);
    if (!model.consoleStalls.empty())
        checks << attention(model);
    return checks;
}

Verdict overallVerdict(const QList<Check>& checks) {
    return checks.isEmpty() ? Verdict::Inconclusive : std::ranges::max(checks, {}, &Check::verdict).verdict;
}

QString verdictCode(Verdict verdict) {
    return verdict == Verdict::Pass ? "pass" : verdict == Verdict::Fail ? "fail" : "inconclusive";
}

QString verdictLabel(Verdict verdict) {
    return verdict == Verdict::Pass   ? Text::tr("Pass")
           : verdict == Verdict::Fail ? Text::tr("Fail")
                                      : Text::tr("Inconclusive");
}

} // namespace bd
