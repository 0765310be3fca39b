#include "core/analysis/expectations.h"

#include "core/base/text.h"
#include "core/faults/fault_kind.h"
#include "core/kafka/error_names.h"

#include <algorithm>

// A figure from a run that was cut short, or whose fault may not have bitten, is only a lower bound: the rest of the
// drill could have raised it. Such a figure can still fail "lost: 0" or meet "rejected: > 0", but never the reverse.

namespace bd {
namespace {

const QMap<QString, qint64 LedgerCounts::*> ledgerFields{
    {"lost", &LedgerCounts::lost},
    {"missing", &LedgerCounts::missing},
    {"duplicated", &LedgerCounts::duplicated},
    {"reordered", &LedgerCounts::reordered},
    {"unknown_stored", &LedgerCounts::unknownStored},
    {"rejected_stored", &LedgerCounts::rejectedStored},
    {"expired", &LedgerCounts::expired},
};

const QMap<QString, qint64 ProbeTraffic::*> trafficFields{
    {"acked", &ProbeTraffic::done},
    {"rejected", &ProbeTraffic::rejected},
    {"unknown", &ProbeTraffic::unknown},
};

struct Figure {
    qint64 value = 0;
    bool lowerBound = false;
};

Result<Figure> measureGap(const RunModel& model, const ProbeTraffic& probe) {
    const auto gap = model.widestGap(probe);
    if (!gap)
        return unavailable(Text::tr("There were no acknowledgements or reads to measure it by."));
    if (std::ranges::any_of(model.consoleStalls, [&](const Interval& stall) { return stall.overlaps(gap->span); }))
        return unavailable(Text::tr("The console itself stood still during the widest gap."));
    return Figure{gap->span.length().count(), gap->open};
}

Result<Figure> measureProducer(const RunModel& model, qsizetype index, const QString& field) {
    const ProbeTraffic& probe = model.producers[index];
    if (field == "write_gap")
        return measureGap(model, probe);
    if (trafficFields.contains(field))
        return Figure{probe.*trafficFields[field]};
    if (field.startsWith("errors.")) {
        const auto counted = probe.errors.find(kafkaErrorCode(field.section('.', 1)).value_or(0));
        return Figure{counted == probe.errors.end() ? 0 : counted->second};
    }
    if (!model.ledger || !model.ledger->complete || !ledgerFields.contains(field))
        return unavailable(Text::tr("Only a complete read of the log could tell."));
    const LedgerCounts& counts = model.ledger->producers[index];
    if (field == "lost" && probe.done == 0)
        return unavailable(Text::tr("No record was acknowledged, so none could be lost."));
    // What retention has removed may have been lost, or duplicated, before that.
    const bool truncated = counts.expired > 0 || std::ranges::any_of(model.ledger->extents, &LogExtent::start);
    if (truncated && field == "missing")
        return unavailable(Text::tr("Retention had removed part of the log."));
    return Figure{counts.*ledgerFields[field], truncated && field != "expired"};
}

Result<Figure> measure(const RunModel& model, const Expectation& expectation) {
    const Workload& workload = model.start.workload;
    for (qsizetype i = 0; i < workload.producers.size(); ++i) {
        if (workload.producers[i].name == expectation.probe)
            return measureProducer(model, i, expectation.field);
    }
    for (qsizetype i = 0; i < workload.consumers.size(); ++i) {
        if (workload.consumers[i].name == expectation.probe)
            return expectation.isGap() ? measureGap(model, model.consumers[i]) : Figure{model.consumers[i].done};
    }
    return unavailable(Text::tr("The run has no such probe."));
}

bool holds(qint64 value, const Expectation& expectation) {
    const QString& sign = expectation.comparison;
    if (sign == "!=")
        return value != expectation.value;
    return sign.contains(value < expectation.value ? '<' : value > expectation.value ? '>' : '=');
}

} // namespace

QStringList producerFields() {
    return trafficFields.keys() + ledgerFields.keys() + QStringList{"write_gap"};
}

QStringList consumerFields() {
    return {"read", "read_gap"};
}

bool wasCutShort(const FaultRecord& fault) {
    const FaultKind* kind = findFaultKind(fault.plan.kind);
    return fault.reason == UndoReason::Lease ||
           (fault.reason == UndoReason::EndedEarly && !(kind && kind->mayEndByItself));
}

Check checkExpectation(const RunModel& model, const Expectation& expectation) {
    const auto show = [&](qint64 value) {
        return expectation.isGap() ? formatDuration(Duration(value)) : formatCount(value);
    };
    Check check{.id = expectation.probe + '.' + expectation.field};
    check.title = fill("%1 %2 %3", check.id, expectation.comparison, show(expectation.value));
    const auto figure = measure(model, expectation);
    if (!figure) {
        check.evidence = figure.error().cause;
        return check;
    }
    const bool whole = model.end && model.end->ending == Ending::Completed &&
                       std::ranges::all_of(model.faults, &FaultRecord::verified) &&
                       std::ranges::none_of(model.faults, wasCutShort);
    const bool lowerBound = figure->lowerBound || !whole;
    const bool met = holds(figure->value, expectation);
    // Settled: no larger value could change the answer.
    const bool settled = !lowerBound || (met == holds(std::max(figure->value, expectation.value), expectation) &&
                                         met == holds(std::numeric_limits<qint64>::max(), expectation));
    check.verdict = !settled ? Verdict::Inconclusive : met ? Verdict::Pass : Verdict::Fail;
    check.evidence = fill(figure->lowerBound ? Text::tr("Measured at least %1.")
                          : whole            ? Text::tr("Measured %1.")
                                             : Text::tr("Measured %1, in a run that was cut short or not verified."),
                          show(figure->value));
    return check;
}

} // namespace bd
