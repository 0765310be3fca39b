#include "core/report/findings.h"

#include "core/analysis/catalog.h"
#include "core/analysis/evidence_text.h"
#include "core/analysis/measurement.h"
#include "core/analysis/phases.h"
#include "core/analysis/stream_checks.h"
#include "core/analysis/trial.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"
#include "core/report/application_tables.h"
#include "core/report/finding_text.h"
#include "core/report/harm_advice.h"
#include "core/report/harm_words.h"

namespace bd {
namespace {

QString watchText(const RunModel& model, int watch, const QString& field) {
    return figureText(measureWatch(model, watch, field), "–");
}

QString faultSentence(const RunModel& model, const FaultRecord& fault) {
    const QList<int> ids = batchNodes(model, fault);
    const QString nodes = batchSubjects(model, fault);
    if (!fault.applied)
        return fill(Text::tr("A fault on %1 was planned, but not seen to take effect."), nodes);
    const QString pattern =
        fault.undoing ? Text::tr("At %1, %2 was %3 for %4.", nullptr, int(ids.size()))
                      : Text::tr("At %1, %2 was %3. The run file does not say for how long.", nullptr, int(ids.size()));
    QString sentence =
        fill(pattern,
             fill("%1 (%2 %3)", formatClock(*fault.applied), formatWallClock(model, *fault.applied), zoneName(model)),
             nodes, faultState(fault), formatDuration(fault.undoing.value_or(*fault.applied) - *fault.applied));
    if (!fault.plan.app.isEmpty())
        return sentence;
    if (!fault.plan.target.isEmpty() && !fault.plan.target.startsWith("broker:"))
        sentence += ' ' + fill(Text::tr("Target: %1."), describeTargets(fault.plan.target, model.start.script));
    const QString roles =
        ids.size() > 1 ? "–" : clusterRolesText(model, model.clusterAt(fault.planned), fault.plan.node);
    return roles == "–" ? sentence : sentence + ' ' + fill(Text::tr("Roles of that node: %1."), roles);
}

Cell costToProducer(const RunModel& model, qsizetype index) {
    const ProducerSpec& spec = model.start.workload.producers[index];
    const ProbeTraffic& probe = model.producers[index];
    const SendWords words = wordsFor(spec);
    QStringList parts{fill(Text::tr("%1:"), words.subject)};
    if (probe.sent == 0)
        return {parts.first() + ' ' + Text::tr("Nothing was sent."), Tone::Warning};
    const auto figure = [&](const QString& field) { return measureProducer(model, index, field); };
    const Figure gone = figure(spec.acks == "0" ? "missing" : "lost");
    if (!probe.behind.empty() && !(figure("lost").value() > 0))
        return {latenessText(model, index), Tone::Warning};
    const auto stalled = [&](const GapTracker& partition) { return !partition.stalls(model.endOf(probe)).empty(); };
    if (const Figure gap = figure("write_gap"); gap.known() && std::ranges::any_of(probe.partitions, stalled))
        parts << fill(words.stalled, figureText(gap));
    parts << (spec.acks == "0" ? fill(Text::tr("%1 were sent, and none is confirmed."), formatCount(probe.sent))
                               : fill(Text::tr("%1 of %2 sends failed or got no answer."),
                                      figureText(figure("rejected").plus(figure("unknown"))), formatCount(probe.sent)));
    parts << (gone.known()
                  ? fill(words.lost, figureText(gone), QString(), model.start.workload.aliasOf(spec.request.topic))
                  : Text::tr("The log was not checked for lost records."));
    if (model.counts(index))
        parts << gone.reason();
    return {parts.join(' ').trimmed(), gone.value() > 0 ? Tone::Bad : Tone::Plain};
}

void addProducerChanges(QStringList& changes, const RunModel& run, const Advice& advice) {
    for (qsizetype i = 0; i < run.start.workload.producers.size(); ++i) {
        const ProducerSpec& spec = run.start.workload.producers[i];
        if (isPipeline(spec) || (sendsRequests(spec) && run.start.script.isTrial())) // their causes are told apart
            continue;
        const bool lost = measureProducer(run, i, spec.acks == "0" ? "missing" : "lost").value() > 0;
        const Figure gap = measureProducer(run, i, "write_gap");
        if (lost)
            changes << wordsFor(spec).adviceOnLoss;
        if (spec.asApplication && gap.isExact() && advice.runs > 0 && Duration(*gap.value()) > 2 * advice.gap + 2s)
            changes << fill(Text::tr("Shorten the timeout for a silent broker: with the profile's, or else its "
                                     "library's, a client waited %1 where %2 would have done."),
                            figureText(gap), formatDuration(advice.gap));
    }
}

} // namespace

QStringList whatWasDone(const RunModel& model) {
    constexpr qsizetype most = 4;
    QStringList sentences;
    for (const FaultRecord& fault : model.faults) {
        if (fault.plan.id != fault.plan.batch)
            continue;
        sentences << faultSentence(model, fault);
    }
    if (sentences.size() > most)
        sentences = sentences.first(most - 1) << fill(Text::tr("And %1 more faults."), sentences.size() - most + 1);
    for (const StreamSpec& stream : model.start.workload.streams)
        sentences << fill(!stream.shadows.isEmpty()
                              ? Text::tr("The stream %1 was to take a copy of those %2, keyed by %3.")
                          : stream.events == "preferences"
                              ? Text::tr("The stream %1 had a ledger of %2 synthetic preferences, keyed by %3.")
                              : Text::tr("The stream %1 had a ledger of %2 synthetic settlements, keyed by %3."),
                          stream.name, formatCount(stream.count), stream.key);
    if (sentences.isEmpty())
        sentences << Text::tr("No fault was injected, so this run shows nothing about failures.");
    if (model.stop)
        sentences << stopText(model);
    if (const QString displaced = displacedLeadersText(findDisplacedLeaders(model)); model.end && !displaced.isEmpty())
        sentences << displaced;
    if (!model.keptTopics.isEmpty())
        sentences << fill(Text::tr("Kept as evidence, to be deleted by hand: %1"), model.keptTopics.join(", ")) + '.';
    return sentences;
}

QList<Cell> whatItCost(const RunModel& model) {
    QList<Cell> costs = costsToPipelines(model);
    for (qsizetype i = 0; i < model.start.workload.producers.size(); ++i) {
        if (!isPipeline(model.start.workload.producers[i]))
            costs << costToProducer(model, i);
    }
    for (qsizetype i = 0; i < std::ssize(model.consumers); ++i) {
        if (const Figure gap = measureConsumer(model, i, "read_gap"); gap.value() > Duration(1s).count())
            costs << fill(Text::tr("Consumer \"%1\": Reads stopped for %2."), model.start.workload.consumers[i].name,
                          figureText(gap));
    }
    for (int i = 0; i < std::ssize(model.watches); ++i) {
        const WatchSpec& spec = model.start.workload.watches[i];
        const WatchSummary summary = summarizeWatch(model, i);
        if (!summary.seen)
            continue;
        costs << (spec.group.isEmpty()
                      ? fill(summary.moved
                                 ? Text::tr("The topic %1: no new record for %2.")
                                 : Text::tr("The topic %1 got no new record at all, not even before the fault."),
                             spec.topic, watchText(model, i, "idle"))
                      : fill(Text::tr("The group %1: its largest lag was %2 records, and its longest time without "
                                      "progress was %3."),
                             spec.group, watchText(model, i, "lag"), watchText(model, i, "idle")));
    }
    return costs;
}

QStringList whatToChange(const Runs& runs) {
    const Advice advice = adviseTimeouts(runs);
    QStringList changes;
    for (const RunModel* run : runs)
        changes += changesToApplication(*run) + adviceOnHarm(*run);
    for (const RunModel* run : runs) {
        addProducerChanges(changes, *run, advice);
        for (const Assumption& assumption : run->start.script.assumptions) {
            if (!assumption.instead.isEmpty() && checkAssumption(*run, assumption).verdict == Verdict::Pass)
                changes << assumption.instead;
        }
    }
    if (advice.runs > 0)
        changes << adviceSummary(advice);
    if (const QString coverage = coverageText(runs, advice); advice.runs > 0 && !coverage.isEmpty())
        changes.last() += ' ' + coverage;
    // A trial brings such outages about on purpose.
    if (advice.unbounded > 0 &&
        !std::ranges::all_of(runs, [](const RunModel* run) { return run->start.script.isTrial(); }))
        changes << Text::tr("After %n fault(s), writes resumed only when the fault was undone. No client timeout "
                            "covers such an outage, "
                            "so set up an alert for it.",
                            nullptr, advice.unbounded);
    for (const RunModel* run : runs) {
        const std::vector<Harm> costs = usersCosts(*run);
        for (const Finding& finding : run->start.findings) {
            // What the run has shown of a topic is said above.
            const auto shown = [&](const Settings& each) {
                return std::ranges::any_of(
                    costs, [&](const Harm& harm) { return harm.longestLasting() && harm.name == each["topic"]; });
            };
            const bool said =
                !finding.cases.isEmpty() && finding.moreCases == 0 && std::ranges::all_of(finding.cases, shown);
            if (const FindingText text = findingText(finding); finding.severity == Finding::Severity::Error && !said)
                changes << joined({text.message, text.evidence, text.remedy});
        }
    }
    changes.removeDuplicates();
    const auto failsRound = [](const RunModel* run) {
        return std::ranges::count(roundsOf(*run), Verdict::Fail, &Round::verdict) > 0;
    };
    if (std::ranges::any_of(runs, failsRound))
        changes.prepend(Text::tr("Fix the application as the table of its trial says, then hold the trial again."));
    return changes.isEmpty() ? QStringList{Text::tr("The measurements suggest no change.")} : changes;
}

Table phasesTable(const RunModel& model) {
    Table table{Text::tr("Phases"),
                Text::tr("A record's latency counts in the phase in which it was scheduled to be sent."),
                {Text::tr("Producer"), Text::tr("Phase"), Text::tr("Length"), Text::tr("Acked/s"), Text::tr("Median"),
                 "p99", Text::tr("Maximum"), Text::tr("Errors")}};
    const QStringList names{Text::tr("baseline"), Text::tr("fault"), Text::tr("recovery")};
    for (int i = 0; i < std::ssize(model.producers); ++i) {
        QString name = model.start.workload.producers[i].name;
        for (const PhaseFigures& phase : phasesOf(model, i)) {
            const auto time = [&](Duration latency) {
                return phase.latency.count() == 0 ? "–" : formatDuration(latency);
            };
            table.rows << QList<Cell>{std::exchange(name, {}),
                                      names[phase.kind],
                                      formatDuration(phase.length),
                                      formatCount(qRound64(phase.perSecond())),
                                      time(phase.latency.percentile(0.5)),
                                      time(phase.latency.percentile(0.99)),
                                      time(phase.latency.max),
                                      {formatCount(phase.errors), phase.errors > 0 ? Tone::Warning : Tone::Plain}};
        }
    }
    return table;
}

Table outagesTable(const RunModel& model) {
    Table table{.title = Text::tr("Where the time went"),
                .header = {Text::tr("Fault"), Text::tr("Producer"), capitalized(Text::tr("write gap")),
                           Text::tr("Detection"), Text::tr("Election"), Text::tr("Then until the next write")}};
    for (const Outage& outage : findOutages(model)) {
        const auto part = [](const std::optional<Duration>& time, const QString& otherwise) {
            return !time ? otherwise : *time == 0s ? "< " + formatDuration(100ms) : formatDuration(*time);
        };
        table.rows << QList<Cell>{batchName(model, *model.fault(outage.fault)),
                                  model.start.workload.producers[outage.producer].name,
                                  gapText(outage.gap),
                                  part(outage.detection, Text::tr("not seen")),
                                  part(outage.election, "–"),
                                  part(outage.client, outage.untilHealed ? Text::tr("only after the undo") : "–")};
    }
    if (!table.rows.isEmpty())
        table.note = Text::tr("Detection is the time until the cluster drops the node. The election follows, so the "
                              "election gap is about their sum. "
                              "KRaft fences a broker and names the new leader in one step, faster than the roles are "
                              "polled (every 100 ms).");
    return table;
}

Table watchesTable(const RunModel& model) {
    Table table{.title = Text::tr("The application's groups and topics"),
                .header = {Text::tr("Watched"), Text::tr("States"), Text::tr("Fewest members"), Text::tr("Most lag"),
                           Text::tr("No progress"), Text::tr("Caught up after"), Text::tr("No answer")}};
    for (int i = 0; i < std::ssize(model.watches); ++i) {
        const WatchSpec& spec = model.start.workload.watches[i];
        const WatchSummary summary = summarizeWatch(model, i);
        const auto ofGroup = [&](const QString& text) { return summary.seen && !spec.group.isEmpty() ? text : "–"; };
        table.rows << QList<Cell>{
            fill(spec.group.isEmpty() ? Text::tr("topic %1") : Text::tr("group %1"), spec.topic + spec.group),
            ofGroup(summary.states.join(", ")),
            ofGroup(watchText(model, i, "members")),
            ofGroup(watchText(model, i, "lag")),
            watchText(model, i, "idle"),
            watchText(model, i, "catch_up"),
            summary.unanswered > 0s ? formatDuration(summary.unanswered) : "–"};
        table.note = Text::tr(
            "Progress is seen in committed offsets, so it comes no oftener than the group commits. Catching up "
            "counts from the last healing.");
    }
    return table;
}

Table notesTable(const RunModel& model) {
    Table table{.title = Text::tr("The operator's notes"), .header = {Text::tr("Time"), Text::tr("Note")}};
    for (const Event& event : model.events) {
        if (const auto* noted = std::get_if<Noted>(&event.body))
            table.rows << QList<Cell>{
                fill("%1 (%2 %3)", formatClock(event.at), formatWallClock(model, event.at), zoneName(model)),
                noted->text};
    }
    return table;
}

Table laterNotesTable(const RunModel& model) {
    Table table{.title = Text::tr("Notes added to the report"), .header = {Text::tr("Written"), Text::tr("Note")}};
    for (const Annotations::Note& note : model.annotations.notes)
        table.rows << QList<Cell>{formatDate(model, note.written), note.text};
    return table;
}

} // namespace bd
