#include "core/analysis/probe_checks.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/evidence_text.h"
#include "core/analysis/expectations.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"

namespace bd {
namespace {

/// A producer or a consumer, with the names of its figures.
struct NamedProbe {
    QString name;
    const ProbeTraffic& traffic;
    QString count;
    QString gap;
    const ProducerSpec* sender = nullptr;
};

std::vector<NamedProbe> namedProbes(const RunModel& model) {
    std::vector<NamedProbe> probes;
    probes.reserve(model.producers.size() + model.consumers.size());
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
        const ProducerSpec& spec = model.start.workload.producers[i];
        probes.push_back({spec.name, model.producers[i], "acked", "write_gap", &spec});
    }
    for (qsizetype i = 0; i < std::ssize(model.consumers); ++i)
        probes.push_back({model.start.workload.consumers[i].name, model.consumers[i], "read", "read_gap"});
    return probes;
}

Translatable partitionsText(const QList<int>& ids) {
    constexpr qsizetype named = 8;
    const QString first = joinIds(ids.mid(0, named));
    return fill(Text::tr("partition(s) %1", nullptr, int(ids.size())),
                ids.size() > named ? fill(Text::tr("%1 and %2 more"), first, ids.size() - named) : first);
}

Translatable neverWorked(const RunModel& model, const NamedProbe& probe, Duration time) {
    QList<int> idle;
    for (int i = 0; i < std::ssize(probe.traffic.partitions); ++i) {
        if (probe.traffic.partitions[i].first().value_or(Duration::max()) > time)
            idle << i;
    }
    if (idle.isEmpty())
        return {};
    const Translatable cause = probe.traffic.errors.empty() ? Text::tr("no answer in time")
                                                            : Translatable(probe.traffic.errors.begin()->first);
    if (probe.sender)
        return fill(wordsFor(*probe.sender).neverWorked, cause, partitionsText(idle), probe.name,
                    probe.sender->request.url);
    const Translatable sentence = fill(Text::tr("%1 had read nothing from %2."), probe.name, partitionsText(idle));
    return model.start.workload.topic.tag.isEmpty()
               ? sentence
               : joined({sentence, Text::tr("Someone's open transaction in that topic would hold it up.")});
}

bool expectsNothingOf(const RunModel& model, const NamedProbe& probe) {
    return probe.traffic.done == 0 && isAsExpected(model, probe.name, probe.count);
}

QStringList openGaps(const RunModel& model) {
    QStringList sentences;
    for (const NamedProbe& probe : namedProbes(model)) {
        if (probe.sender && isPipeline(*probe.sender) &&
            wasStuck(model, probe.sender - model.start.workload.producers.data())) // that is a check of its own
            continue;
        QList<int> open;
        Duration longest{};
        for (const GapTracker& partition : probe.traffic.partitions) {
            if (const auto gap = partition.openGap(model.endOf(probe.traffic))) {
                open << gap->partition;
                longest = std::max(longest, gap->span.length());
            }
        }
        if (!open.isEmpty() && !expectsNothingOf(model, probe) && !isAsExpected(model, probe.name, probe.gap + "_open"))
            sentences << fill(probe.sender ? wordsFor(*probe.sender).stillStalled
                                           : Text::tr("%3 had stood still for %1, on %2."),
                              formatDuration(longest), partitionsText(open), probe.name);
    }
    for (int i = 0; i < std::ssize(model.watches); ++i) {
        const WatchSpec& spec = model.start.workload.watches[i];
        if (spec.group.isEmpty() || model.faults.empty() || isAsExpected(model, spec.name, "caught_up"))
            continue;
        if (const Figure caughtUp = measureWatch(model, i, "caught_up"); caughtUp.value() != 1)
            sentences << fill(caughtUp.known() ? Text::tr("The group %1 had not caught up.")
                                               : Text::tr("It could not be seen whether the group %1 caught up."),
                              spec.group);
    }
    return sentences;
}

} // namespace

QList<Check> checkLosses(const RunModel& model) {
    const Workload& workload = model.start.workload;
    QList<Check> checks;
    for (const ProducerSpec& spec : workload.producers) {
        const auto ofItsLoss = [&](const Expectation& each) { return each.probe == spec.name && each.field == "lost"; };
        const bool promised = isReconciled(spec) && spec.acks == "all" && !isPipeline(spec);
        const bool meantToFail =
            measure(model, spec.name, "acked").value() == 0 && isAsExpected(model, spec.name, "acked");
        if (!promised || meantToFail || std::ranges::any_of(workload.expectations, ofItsLoss))
            continue;
        const Check check = checkExpectation(model, {spec.name, "lost"});
        checks << Check{check.id, fill(Text::tr("%1 lost nothing that was acknowledged"), spec.name), check.verdict,
                        check.verdict == Verdict::Fail ? fill(Text::tr("Lost: %1."), check.observed) : check.evidence};
    }
    return checks;
}

Translatable baselineProblem(const RunModel& model, Duration time) {
    QList<Translatable> sentences;
    for (const NamedProbe& probe : namedProbes(model))
        sentences << neverWorked(model, probe, time);
    return joined(sentences);
}

QList<Check> checkProbes(const RunModel& model) {
    QList<Check> checks;
    const auto doubt = [&](const QString& id, const QString& title, const QString& evidence) {
        if (!evidence.isEmpty())
            checks << Check{id, title, Verdict::Inconclusive, evidence};
    };
    QStringList idle;
    for (const NamedProbe& probe : namedProbes(model)) {
        if (!model.faults.empty() || !expectsNothingOf(model, probe))
            idle << neverWorked(model, probe,
                                model.faults.empty() ? Duration::max() - 1us : model.faults.front().planned);
    }
    doubt("baseline", Text::tr("Every probe worked before any fault"), idle.join(' ').simplified());
    if (model.end)
        doubt("gaps-closed", Text::tr("Every probe was working at the end"), openGaps(model).join(' '));

    for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
        const ProbeTraffic& probe = model.producers[i];
        if (!probe.behind.empty())
            doubt("probe-kept-up", Text::tr("The probe kept to its rate"), latenessText(model, i));
        else if (probe.unsent() > 0)
            doubt("probe-kept-up", Text::tr("Every request was sent"),
                  fill(Text::tr("%1 were not, because too many were open; they show as errors. Lower the rate."),
                       formatCount(probe.unsent())));
        if (model.lacksOutcomes(probe))
            doubt("sends-accounted", Text::tr("Every send has an outcome on record"),
                  fill(Text::tr("Some of those of %1 have none."), model.start.workload.producers[i].name));
    }
    return checks;
}

bool topicsAreEvidence(const RunModel& model) {
    if (!model.ledger || !model.ledger->complete)
        return true;
    const auto lostAny = [&](const QString& name, const Figure& lost) {
        return lost.value() > 0 && !isAsExpected(model, name, "lost");
    };
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
        const ProducerSpec& spec = model.start.workload.producers[i];
        if (writesRecords(spec) && lostAny(spec.name, measureProducer(model, i, "lost")))
            return true;
    }
    for (qsizetype i = 0; i < std::ssize(model.steps); ++i) {
        const auto& found = model.steps[i].found;
        if (found && lostAny(model.start.script.steps[i].name, Figure::exact(found->figures.value("lost"))))
            return true;
    }
    return false;
}

} // namespace bd
