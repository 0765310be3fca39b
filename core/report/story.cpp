#include "core/report/story.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/evidence_text.h"
#include "core/analysis/measurement.h"
#include "core/analysis/observation.h"
#include "core/analysis/rebalances.h"
#include "core/analysis/round_words.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/report/harm_words.h"

#include <algorithm>
#include <span>

namespace bd {
namespace {

class Teller {
public:
    explicit Teller(const RunModel& model) : m_model(model), m_elections(findElections(model)) {}

    QList<StoryLine> tell() {
        for (const Event& event : m_model.events) {
            m_at = event.at;
            std::visit([this](const auto& body) { add(body); }, event.body);
        }
        for (const Election& election : m_elections)
            addElection(election);
        addIsrChanges();
        addOutages();
        for (size_t i = 0; i < m_model.producers.size(); ++i)
            addStalls(m_model.producers[i], m_model.start.workload.producers[qsizetype(i)].name,
                      wordsFor(m_model.start.workload.producers[qsizetype(i)]).resumed);
        for (size_t i = 0; i < m_model.consumers.size(); ++i)
            addStalls(m_model.consumers[i], m_model.start.workload.consumers[qsizetype(i)].name,
                      Text::tr("A read gap of %1 ends for consumer \"%3\", on %2"));
        for (size_t i = 0; i < m_model.consumers.size(); ++i)
            addCommitStalls(m_model.consumers[i], m_model.start.workload.consumers[qsizetype(i)].name);
        addRebalances();
        std::ranges::stable_sort(m_lines, {}, &StoryLine::at);
        return m_lines;
    }

private:
    void line(const QString& text, Tone tone = Tone::Plain) { m_lines << StoryLine{m_at, text, tone}; }

    void add(const RunStarted& started) {
        line(fill(Text::tr("Recording starts, with the topic %1"), started.workload.topic.name));
    }
    void add(const Said& said) { line(fill(Text::tr("Note: %1"), lessonText(said.text)), Tone::Info); }
    void add(const Noted& noted) { line(fill(Text::tr("Note: %1"), noted.text), Tone::Info); }
    void add(const StopRuleFired&) { line(stopText(m_model), Tone::Bad); }
    void add(const Intervened&) { line(Text::tr("The operator departs from the drill"), Tone::Warning); }
    void add(const Predicted& predicted) {
        line(fill(Text::tr("Prediction: %1"), m_model.start.script.options.value(predicted.option)), Tone::Info);
    }
    void add(const StepChanged& changed) {
        if (changed.state == StepState::Skipped)
            line(fill(Text::tr("Step %1 is skipped"), changed.step + 1), Tone::Warning);
        if (const StepText step = m_model.start.script.steps.value(changed.step);
            step.kind == "round" && changed.state == StepState::Running && m_model.steps[changed.step].began == m_at)
            line(fill(Text::tr("Round: %1"), roundWords(step.values["round"].toLower()).title), Tone::Info);
    }
    void add(const TopicChanged& changed) {
        for (const auto& [key, value] : changed.config.asKeyValueRange())
            line(changed.topic.isEmpty()
                     ? fill(Text::tr("The topic now has %1=%2"), key, value)
                     : fill(Text::tr("%1 now has %2=%3"), m_model.start.workload.aliasOf(changed.topic), key, value));
    }
    void add(const AppStarted& started) {
        line(fill(Text::tr("The application %1 is started"), m_model.start.workload.apps.value(started.app).name));
    }
    void add(const AppExited& exit) {
        const QString name = m_model.start.workload.apps.value(exit.app).name;
        if (exit.cause == AppExited::Cause::Itself)
            line(joined({fill(Text::tr("The application %1 %2."), name, exitText(exit)), lastLines(exit.output)}),
                 Tone::Bad);
        else if (exit.cause == AppExited::Cause::Restart)
            line(fill(Text::tr("The application %1 is ended, to be started again"), name), Tone::Warning);
    }
    void add(const PipelineStuck& stuck) {
        line(fill(Text::tr("\"%1\" is stuck: Kafka has recovered, and the application has not"),
                  m_model.start.workload.producers.value(stuck.producer).name),
             Tone::Bad);
    }
    void addRebalances() {
        for (int i = 0; i < std::ssize(m_model.consumers); ++i) {
            for (const Rebalance& each : findRebalances(m_model, i)) {
                m_at = each.span.to;
                // Until a second has passed, it may yet go on.
                if (!each.open && (m_model.end || m_model.now > m_at + 1500ms))
                    line(fill(Text::tr("The group of \"%1\" has rebalanced: %n partition(s) paused, for up to %2",
                                       nullptr, each.partitions),
                              m_model.start.workload.consumers[i].name, formatDuration(each.pause)));
            }
        }
    }
    void add(const ReplicasMoved& moved) {
        line(fill(Text::tr("The replicas of %n partition(s) of %1 are rearranged", nullptr, moved.partitions),
                  moved.topic));
    }
    void add(const StreamPlanned& plan) {
        line(fill(Text::tr("The ledger of %1 is written: %2 events"), plan.stream, formatCount(plan.events.size())));
    }
    void add(const Observed& found) {
        if (const Cell told = observationText(m_model.start.script.steps.value(found.step), found);
            !told.text.isEmpty())
            line(told.text, told.tone);
        if (!found.figures.contains("absent") || size_t(found.step) >= m_model.steps.size())
            return;
        const Figure absent = measureAmong(stepDescription("read").figures, {m_model, found.step, "absent"});
        lineOnLoss(fill(Text::tr("The log was read: %1 records, and %2 acknowledged ones not found"),
                        formatCount(found.figures["found"]), figureText(absent)),
                   absent);
    }

    /// Good news only if nothing is lost and that is certain; otherwise a second line says why it is not.
    void lineOnLoss(const QString& text, const Figure& lost) {
        line(text, lost.value() > 0 ? Tone::Bad : lost.isExact() ? Tone::Good : Tone::Warning);
        if (!lost.isExact())
            line(lost.reason(), Tone::Warning);
    }

    void add(const LeadersRestored& restored) {
        if (restored.partitions > 0 || !m_model.start.script.isTrial())
            line(Text::tr("Preferred leaders were restored on %n partition(s)", nullptr, restored.partitions));
    }
    void add(const ConsoleStalled& stalled) {
        line(fill(Text::tr("The console stood still for %1, and saw nothing"), formatDuration(m_at - stalled.since)),
             Tone::Warning);
    }
    void add(const ProbeFellBehind& late) {
        if (size_t(late.producer) < m_model.producers.size() &&
            m_model.producers[late.producer].behind.front().from == late.since)
            line(latenessText(m_model, late.producer), Tone::Warning);
    }
    void add(const Reconciled& reconciled) {
        if (!reconciled.complete) {
            line(Text::tr("The log could not be reconciled.") + ' ' + reconciled.problem, Tone::Warning);
            return;
        }
        Figure lost = Figure::exact(0);
        Figure duplicated = lost;
        for (qsizetype i = 0; i < std::ssize(m_model.producers); ++i) {
            if (!isReconciled(m_model.start.workload.producers[i]))
                continue;
            lost = lost.plus(measureProducer(m_model, i, "lost"));
            duplicated = duplicated.plus(measureProducer(m_model, i, "duplicated"));
        }
        lineOnLoss(
            fill(Text::tr("The log was read back: %1 lost, %2 duplicated"), figureText(lost), figureText(duplicated)),
            lost);
    }

    void add(const TopicsKept& kept) {
        line(fill(Text::tr("Kept as evidence, to be deleted by hand: %1"), kept.topics.join(", ")), Tone::Warning);
    }
    void add(const RunEnded& ended) {
        if (ended.ending != Ending::Completed && ended.ending != Ending::Stopped)
            line(ended.ending == Ending::Cancelled ? Text::tr("The run was cancelled") : ended.detail, Tone::Warning);
    }
    void add(const FaultChanged& changed) {
        const FaultRecord* fault = m_model.fault(changed.id);
        if (!fault)
            return;
        const bool ofApp = !fault->plan.app.isEmpty();
        const QString name = faultSubject(m_model, *fault);
        const QString node = ofApp ? name : capitalized(name);
        // That it runs again is told as its start. Whether it works again, only its pipeline shows.
        if (ofApp && (changed.stage == FaultStage::Healed || changed.stage == FaultStage::Recovered))
            return;
        switch (changed.stage) {
        case FaultStage::Applied:
            line(fill(Text::tr("Fault: %1"), faultName(m_model, *fault)), Tone::Bad);
            break;
        case FaultStage::Verified:
            line(fill(Text::tr("%1 is verified as %2"), node, faultState(*fault)));
            break;
        case FaultStage::Failed:
            line(fill(Text::tr("The fault on %1 failed. %2"), name, changed.detail), Tone::Warning);
            break;
        case FaultStage::Extended:
            line(fill(Text::tr("The fault on %1 is extended by %2"), name, formatDuration(changed.extension)));
            break;
        case FaultStage::Undoing:
            line(fill(Text::tr("Undoing the fault on %1. %2"), name, undoReasonText(changed.reason)),
                 changed.reason == UndoReason::Asked || changed.reason == UndoReason::Deadline ||
                         changed.reason == UndoReason::Restarted
                     ? Tone::Plain
                     : Tone::Warning);
            break;
        case FaultStage::Healed:
            line(fill(fault->plan.host.isEmpty() ? Text::tr("%1 is marked as fixed")
                                                 : Text::tr("%1 is healed: the undo was verified"),
                      node),
                 Tone::Good);
            break;
        case FaultStage::UndoFailed:
            line(fill(Text::tr("The undo on %1 is failing. %2"), name, changed.detail), Tone::Bad);
            break;
        case FaultStage::ContactLost:
            line(fill(Text::tr("Contact with %1 is lost. %2"), fault->plan.host, changed.detail), Tone::Warning);
            break;
        case FaultStage::ContactBack:
            line(fill(Text::tr("Contact with %1 is back"), fault->plan.host));
            break;
        case FaultStage::NotRecovered:
            line(fill(Text::tr("%1 did not recover in time"), node), Tone::Bad);
            break;
        case FaultStage::Recovered:
            line(fill(Text::tr("%1 has recovered"), node), Tone::Good);
            if (std::ranges::count(m_elections, changed.id, &Election::fault) == 0)
                line(fill(Text::tr("%1 after the fault on %2"), noElectionText(m_model, *fault), name), Tone::Info);
            break;
        }
    }
    void add(const auto&) {}

    void addElection(const Election& election) {
        if (election.to == noNode)
            return;
        m_at = election.at;
        const QString holder = capitalized(nodeName(m_model.roles(), election.to));
        const QString role = roleName(m_model, election.role);
        if (election.gap)
            line(fill(Text::tr("%1 is the new %2, %3 after the fault"), holder, role, formatDuration(*election.gap)),
                 Tone::Info);
        else if (election.cause == Election::Cause::Preferred)
            line(fill(Text::tr("%1, the preferred leader, has partition %2 back"), holder, election.role.partition));
        else
            line(fill(Text::tr("%1 is the new %2"), holder, role), Tone::Info);
    }

    void addIsrChanges() {
        for (size_t i = 1; i < m_model.history.size(); ++i) {
            const TopicRoles* topic = m_model.history[i].roles.topic(m_model.topic());
            QMap<std::pair<bool, int>, QList<int>> changes; // joined, broker: partitions
            for (const PartitionRoles& now : topic ? topic->partitions : QList<PartitionRoles>()) {
                const PartitionRoles* before = m_model.history[i - 1].roles.partition(m_model.topic(), now.id);
                for (const int replica : now.replicas) {
                    if (before && before->isr.contains(replica) != now.isr.contains(replica))
                        changes[{now.isr.contains(replica), replica}] << now.id;
                }
            }
            m_at = m_model.history[i].at;
            for (const auto& [change, partitions] : changes.asKeyValueRange()) {
                const int count = int(partitions.size());
                line(fill(change.first ? Text::tr("Broker %1 joins the ISR of partition(s) %2", nullptr, count)
                                       : Text::tr("Broker %1 leaves the ISR of partition(s) %2", nullptr, count),
                          change.second, joinIds(partitions)));
            }
        }
    }

    /// Of the first few of the user's topics and groups to go offline, or below min ISR.
    void addOutages() {
        constexpr size_t most = 20;
        std::vector<std::pair<const Harm*, Harm::Outage>> outages;
        const std::vector<Harm> harms = findHarm(m_model);
        for (const Harm& harm : harms) {
            for (const Harm::Outage& outage : harm.outages) {
                if (!harm.own && outage.detected && outage.span.length() >= shortestOutageTold)
                    outages.emplace_back(&harm, outage);
            }
        }
        std::ranges::sort(outages, {},
                          [](const auto& each) { return std::pair(each.second.span.from, each.first->name); });
        outages.resize(std::min(outages.size(), most));
        for (const auto& [harm, outage] : outages) {
            m_at = outage.span.from;
            line(fill(Text::tr("Outage of %1: %2"), harmSubject(*harm), troubleText(outage.trouble, harm->group)),
                 Tone::Bad);
            m_at = outage.span.to;
            if (!outage.open && !outage.beforeAnyFault)
                line(fill(Text::tr("The outage of %1 ends, after %2"), harmSubject(*harm),
                          formatDuration(outage.span.length())),
                     Tone::Good);
        }
    }

    void addCommitStalls(const ProbeTraffic& probe, const QString& name) {
        for (const GapTracker& commits : probe.commits) {
            for (const Gap& gap : commits.stalls(m_model.endOf(probe))) {
                m_at = gap.span.to;
                if (!gap.open)
                    line(fill(Text::tr("Consumer \"%1\" commits offsets again after %2"), name, gapText(gap)));
            }
        }
    }

    /// Partitions that stalled together get one line, when the last of them is going again.
    void addStalls(const ProbeTraffic& probe, const QString& name, const QString& pattern) {
        std::vector<Gap> gaps;
        for (const GapTracker& partition : probe.partitions)
            std::ranges::copy(partition.stalls(m_model.endOf(probe)), std::back_inserter(gaps));
        std::erase_if(gaps, [](const Gap& gap) { return gap.span.length() < worthTelling; });
        std::ranges::sort(gaps, {}, [](const Gap& gap) { return gap.span.from; });
        for (auto first = gaps.begin(); first != gaps.end();) {
            const auto apart = [&](const Gap& gap) { return gap.span.from >= first->span.from + worthTelling; };
            const std::span together(first, std::find_if(first, gaps.end(), apart));
            first += std::ssize(together);
            QList<int> partitions;
            for (const Gap& gap : together)
                partitions << gap.partition;
            std::ranges::sort(partitions);
            const Gap widest = std::ranges::max(together, {}, [](const Gap& gap) { return gap.span.length(); });
            m_at = widest.span.to;
            if (std::ranges::none_of(together, &Gap::open))
                line(fill(pattern, gapText(widest),
                          fill(Text::tr("partition(s) %1", nullptr, int(partitions.size())), joinIds(partitions)),
                          name));
        }
    }

    const RunModel& m_model;
    std::vector<Election> m_elections;
    Duration m_at{};
    QList<StoryLine> m_lines;
};

} // namespace

QList<StoryLine> tellStory(const RunModel& model) {
    return Teller(model).tell();
}

} // namespace bd
