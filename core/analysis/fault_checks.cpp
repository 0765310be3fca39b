#include "core/analysis/checks.h"
#include "core/analysis/evidence_text.h"
#include "core/analysis/expectations.h"
#include "core/base/text.h"

namespace bd {
namespace {

/// The nodes' ids, and the applications' names; empty if there are none.
template <class Predicate>
QString nodesWhere(const RunModel& model, Predicate holds) {
    QStringList nodes;
    for (const FaultRecord& fault : model.faults) {
        if (holds(fault))
            nodes << (fault.plan.app.isEmpty() ? QString::number(fault.plan.node) : fault.plan.app);
    }
    nodes.removeDuplicates();
    return nodes.join(", ");
}

Check verification(const RunModel& model) {
    const QString title = Text::tr("Every fault was verified where it was applied");
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return !f.verified || !f.applied; });
        !nodes.isEmpty())
        return {"faults-verified", title, Verdict::Inconclusive, fill(Text::tr("Not verified on node %1."), nodes)};
    if (const auto fault = std::ranges::find_if(model.faults, wasCutShort); fault != model.faults.end())
        return {
            "faults-verified", title, Verdict::Inconclusive,
            (fill(Text::tr("The fault on node %1 did not hold as the drill says."), nodesWhere(model, wasCutShort)) +
             ' ' + undoReasonText(fault->reason))
                .trimmed()};
    return {"faults-verified", title, Verdict::Pass, fill(Text::tr("%1 of %1."), model.faults.size())};
}

Check healing(const RunModel& model) {
    const QString title = Text::tr("Every fault was undone");
    const auto stuck = [](const FaultRecord& f) { return f.undoFailed && !f.contactLost; };
    if (const auto fault = std::ranges::find_if(model.faults, stuck); fault != model.faults.end())
        return {"faults-healed", title, Verdict::Fail,
                fill(Text::tr("The undo failed on node %1: %2"), nodesWhere(model, stuck), fault->detail)};
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return !f.healed; }); !nodes.isEmpty())
        return {"faults-healed", title, Verdict::Inconclusive,
                fill(Text::tr("The undo on node %1 was not read back. \"brokerdrill heal\" checks the hosts."), nodes)};
    return {"faults-healed", title, Verdict::Pass, fill(Text::tr("%1 of %1."), model.faults.size())};
}

Check recovery(const RunModel& model) {
    const QString title = Text::tr("Every node recovered");
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return f.notRecovered; }); !nodes.isEmpty())
        return {"recovered", title, Verdict::Fail, fill(Text::tr("Node %1 did not recover in time."), nodes)};
    if (const auto nodes = nodesWhere(model, [](const FaultRecord& f) { return f.applied && !f.recovered; });
        !nodes.isEmpty())
        return {"recovered", title, Verdict::Inconclusive, fill(Text::tr("Node %1 was not seen to recover."), nodes)};
    return {"recovered", title, Verdict::Pass, Text::tr("Answering, registered, and in sync as before.")};
}

Check supervision(const RunModel& model) {
    Check check{"supervisor-restarted", Text::tr("The supervisor restarted the broker"), Verdict::Pass};
    QStringList evidence;
    for (const FaultRecord& fault : model.faults) {
        if (!fault.leftToSupervisor())
            continue;
        if (const auto took = fault.restartTime()) {
            evidence << fill(Text::tr("Node %1: after %2."), fault.plan.node, formatDuration(*took));
        } else if (fault.reason == UndoReason::Deadline) {
            check.verdict = Verdict::Fail;
            evidence << fill(Text::tr("Node %1: not within %2, so the undo started it."), fault.plan.node,
                             formatDuration(fault.hold));
        } else {
            check.verdict = check.verdict == Verdict::Fail ? Verdict::Fail : Verdict::Inconclusive;
            evidence << fill(Text::tr("Node %1: the fault was undone before that was known."), fault.plan.node);
        }
    }
    check.evidence = evidence.join(' ');
    return check;
}

} // namespace

QList<Check> checkFaults(const RunModel& model) {
    if (model.faults.empty())
        return {};
    QList checks{verification(model), healing(model), recovery(model)};
    if (std::ranges::any_of(model.faults, &FaultRecord::leftToSupervisor))
        checks << supervision(model);
    return checks;
}

} // namespace bd
