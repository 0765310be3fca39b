#include "core/analysis/step_measurement.h"

#include "core/analysis/elections.h"
#include "core/analysis/log_strips.h"
#include "core/base/text.h"
#include "core/steps/step.h"

#include <QSet>

namespace bd {
namespace {

std::optional<Interval> stretchOf(const RunModel& model, int step) {
    std::optional<Interval> span;
    const StepText& text = model.start.script.steps[step];
    if (text.kind != "fault") {
        const StepRecord& record = model.steps[step];
        return record.began && record.ended ? std::optional(Interval{*record.began, *record.ended}) : std::nullopt;
    }
    for (const FaultRecord& fault : model.faults) {
        if (fault.plan.name == text.name && fault.applied)
            span = {std::min(span ? span->from : *fault.applied, *fault.applied),
                    std::max(span ? span->to : Duration(), fault.healed.value_or(model.now))};
    }
    return span;
}

Figure measureElections(const RunModel& model, const QString& name, const QString& field) {
    const Role::Kind kind = field == "controller_elections" ? Role::Kind::Controller
                            : field == "coordinator_moves"  ? Role::Kind::Coordinator
                                                            : Role::Kind::Leader;
    if (std::ranges::count(rolesOf(model), kind, &Role::kind) == 0)
        return Figure::unknown(Text::tr("Who held that role could not be seen."));
    for (const FaultRecord& fault : model.faults) {
        const auto unseen = [&](const Role& role) {
            return role.kind == kind && role.holder(model.rolesAt(fault.planned), model.topic()) == noNode;
        };
        if (fault.plan.name == name && kind != Role::Kind::Leader && std::ranges::any_of(rolesOf(model), unseen))
            return Figure::unknown(Text::tr("Who held that role could not be seen."));
    }
    qint64 count = 0;
    std::optional<Figure> gap;
    for (const Election& election : findElections(model)) {
        const FaultRecord* fault = model.fault(election.fault);
        if (!fault || fault->plan.name != name || election.role.kind != kind)
            continue;
        count += election.to != noNode && election.to != election.from ? 1 : 0;
        gap = gap.value_or(Figure::exact(0)).orLarger(electionGap(election));
    }
    if (field != "election_gap")
        return Figure::exact(count);
    return gap.value_or(electionGap({}));
}

/// The drill's own Kafka probes, or with `reads` its consumers.
std::vector<std::reference_wrapper<const ProbeTraffic>> ownProbes(const RunModel& model, bool reads) {
    std::vector<std::reference_wrapper<const ProbeTraffic>> probes;
    for (qsizetype i = 0; i < std::ssize(reads ? model.consumers : model.producers); ++i) {
        if (reads ||
            !(model.start.workload.producers[i].isRequest() || model.start.workload.producers[i].asApplication))
            probes.emplace_back((reads ? model.consumers : model.producers)[i]);
    }
    return probes;
}

Figure measureStall(const RunModel& model, Interval span, const QString& field) {
    std::optional<Figure> longest;
    for (const ProbeTraffic& probe : ownProbes(model, field != "write_stall")) {
        for (const GapTracker& tracker : field == "commit_stall" ? probe.commits : probe.partitions) {
            longest = longest.value_or(Figure::exact(0));
            for (const Gap& gap : tracker.stalls(model.endOf(probe))) {
                if (gap.span.overlaps(span))
                    longest = longest->orLarger(Figure::exact(gap.span.length().count())
                                                    .atLeastIf(gap.open, Text::tr("A gap had not closed.")));
            }
        }
    }
    return longest.value_or(Figure::unknown(Text::tr("There were no acknowledgements or reads to measure it by.")));
}

Figure measureTraffic(const RunModel& model, Interval span, const QString& field) {
    const auto probes = ownProbes(model, field == "read");
    if (probes.empty())
        return Figure::unknown(Text::tr("The run has no such probe."));
    if (span.to / slotWidth - span.from / slotWidth < 2)
        return Figure::unknown(Text::tr("That step was too short to count anything in."));
    qint64 total = 0;
    for (const ProbeTraffic& probe : probes) {
        // Only whole slots: the one in which the stretch begins may hold the end of what went before.
        for (size_t i = span.from / slotWidth + 1; i < std::min(size_t(span.to / slotWidth), probe.timeline.size());
             ++i) {
            const Slot& slot = probe.timeline[i];
            total += field == "rejected" ? slot.rejected : field == "unknown" ? slot.timedOut : slot.done;
        }
    }
    return Figure::exact(total);
}

qint64 readRoles(const RoleSnapshot& roles, const TopicRoles& topic, const QString& field) {
    if (field == "brokers")
        return std::ranges::count(roles.nodes, true, &NodeRoles::registered);
    if (field == "offline")
        return std::ranges::count(topic.partitions, noNode, &PartitionRoles::leader);
    if (field == "isr")
        return std::ranges::min(topic.partitions, {}, [](const auto& each) { return each.isr.size(); }).isr.size();
    if (field == "leader_rank")
        return topic.partitions.first().replicas.indexOf(topic.partitions.first().leader) + 1;
    QSet<int> leaders;
    for (const PartitionRoles& partition : topic.partitions)
        leaders << partition.leader;
    return (leaders - QSet{noNode}).size();
}

Figure measureRoles(const RunModel& model, Interval span, const QString& field) {
    QList<qint64> values;
    for (size_t i = 0; i < model.history.size(); ++i) {
        const auto& [at, roles] = model.history[i];
        const TopicRoles* topic = roles.topic(model.topic());
        const bool superseded = i + 1 < model.history.size() && model.history[i + 1].at <= span.from;
        if (at <= span.to && !superseded && roles.observed && topic)
            values << readRoles(roles, *topic, field);
    }
    if (values.isEmpty())
        return Figure::unknown(Text::tr("The roles were not being seen at that time."));
    return Figure::exact(field == "offline"                     ? std::ranges::max(values)
                         : field == "isr" || field == "brokers" ? std::ranges::min(values)
                                                                : values.last());
}

Figure measureLogs(const RunModel& model, Interval span, const QString& field) {
    std::optional<qint64> most;
    for (Duration at = span.from; at <= span.to; at += std::max<Duration>(250ms, span.length() / 40)) {
        const PartitionLogs logs = logsAt(model, 0, at);
        for (const LogStrip& strip : logs.strips) {
            if (strip.answering)
                most = std::max<qint64>(most.value_or(0),
                                        field == "lag" ? strip.behind
                                                       : std::ranges::count(logs.strips, true, &LogStrip::leads));
        }
    }
    if (!most)
        return Figure::unknown(Text::tr("No replica told its offsets at that time."));
    return Figure::exact(*most);
}

const QStringList stallFields{"write_stall", "read_stall", "commit_stall"};
const QStringList countFields{"acked", "rejected", "unknown", "read"};
const QStringList roleFields{"isr", "offline", "brokers", "leaders", "leader_rank"};
const QStringList logFields{"lag", "claimants"};

} // namespace

QStringList stretchFields() {
    return stallFields + countFields + roleFields + logFields;
}

QStringList faultFields() {
    return {"elections", "election_gap", "controller_elections", "coordinator_moves"};
}

Figure foundFigure(const QString& kind, const Observed& found, const QString& field) {
    const QMap<QString, qint64>& figures = found.figures;
    if (const qint64 hidden = figures.value("unreadable"); hidden > 0 && field == "absent")
        return Figure::atLeast(figures.value(field), obstacleText(ReadObstacle::HighWatermark, hidden));
    if (figures.contains(field))
        return Figure::exact(figures[field]);
    if (figures.contains("sent") && !figures.contains("acked"))
        return Figure::unknown(Text::tr("That step did not wait for its receipts. Ask the step that collects them."));
    if (field == "first_offset")
        return Figure::unknown(Text::tr("That step read no record."));
    // These steps count as they go, and record no figure for what never came up.
    const bool counted = kind == "reconcile" || kind == "compare" || field == "mismatched" || field == "refused" ||
                         (field == "gone" && (kind == "restore" || kind == "consume")) ||
                         (figures.contains("acked") && field.startsWith("errors."));
    return counted ? Figure::exact(0) : Figure::unknown(Text::tr("That step did not measure it."));
}

Figure measureStep(const RunModel& model, int step, const QString& field) {
    const auto span = stretchOf(model, step);
    if (!span || model.steps[step].state == StepState::Skipped)
        return Figure::unknown(Text::tr("That step was not carried out."));
    const QString& kind = model.start.script.steps[step].kind;
    // What the probes did meanwhile must not stand in for a stream's own counts.
    if (worksOnStream(kind) || !(stretchFields() + faultFields()).contains(field))
        return model.steps[step].found ? foundFigure(kind, *model.steps[step].found, field)
                                       : Figure::unknown(Text::tr("That step did not measure it."));
    if (!model.damage.isEmpty())
        return Figure::unknown(Text::tr("A part of the run file is damaged."));
    if (std::ranges::any_of(model.consoleStalls, [&](const Interval& stall) { return stall.overlaps(*span); }))
        return Figure::unknown(Text::tr("The console itself stood still during that step."));
    const auto late = [&](const ProbeTraffic& probe) {
        return std::ranges::any_of(probe.behind, [&](const Interval& each) { return each.overlaps(*span); });
    };
    if ((stallFields.contains(field) || countFields.contains(field)) && std::ranges::any_of(model.producers, late))
        return Figure::unknown(Text::tr("The probe itself had fallen behind at that time."));
    if (stallFields.contains(field))
        return measureStall(model, *span, field);
    if (countFields.contains(field))
        return measureTraffic(model, *span, field);
    if (logFields.contains(field))
        return measureLogs(model, *span, field);
    // A moment without a view, while it changes over from a dead broker, hides nothing.
    const auto hides = [&](const Interval& dark) { return dark.overlaps(*span) && dark.length() > 2s; };
    if (std::ranges::any_of(model.unobserved(), hides))
        return Figure::unknown(Text::tr("The roles were not being seen at that time."));
    if (roleFields.contains(field))
        return measureRoles(model, *span, field);
    return measureElections(model, model.start.script.steps[step].name, field);
}

} // namespace bd
