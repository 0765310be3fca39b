#include "core/analysis/step_figures.h"

#include "core/analysis/catalog.h"
#include "core/analysis/elections.h"
#include "core/analysis/log_strips.h"
#include "core/base/text.h"

#include <QSet>

namespace bd {
namespace {

/// What a figure is computed from. Each can have been out of sight.
enum class Source { Probes, Roles, Replicas };

using OverStretch = std::function<Figure(const FigureQuery&, Interval)>;

FigureDefinition overStretch(const QString& name, const Translatable& label, Unit unit, Source source,
                             const OverStretch& measure) {
    const auto guarded = [source, measure](const FigureQuery& query) {
        const RunModel& model = query.model;
        const auto span = query.span ? query.span : stretchOf(model, query.index);
        if (!span)
            return Figure::unknown(Text::tr("That step was not carried out."));
        if (!model.damage.isEmpty())
            return Figure::unknown(Text::tr("A part of the run file is damaged."));
        const auto during = [&](const Interval& each) { return each.overlaps(*span); };
        if (std::ranges::any_of(model.consoleStalls, during))
            return Figure::unknown(Text::tr("The console itself stood still during that step."));
        const auto late = [&](const ProbeTraffic& probe) { return std::ranges::any_of(probe.behind, during); };
        if (source == Source::Probes && std::ranges::any_of(model.producers, late))
            return Figure::unknown(Text::tr("The probe itself had fallen behind at that time."));
        // A moment without a view, while it changes over from a dead broker, hides nothing.
        const auto hides = [&](const Interval& unseen) { return during(unseen) && unseen.length() > 2s; };
        if (source == Source::Roles && std::ranges::any_of(model.unobserved(), hides))
            return Figure::unknown(Text::tr("The roles were not being seen at that time."));
        return measure(query, *span);
    };
    return {name, label, unit, guarded};
}

/// `combine` is given the elections for that kind of role that the step's faults caused.
OverStretch ofElections(Role::Kind kind, Figure (*combine)(const std::vector<Election>&)) {
    return [=](const FigureQuery& query, Interval) {
        const RunModel& model = query.model;
        const QString& name = model.start.script.steps[query.index].name;
        if (std::ranges::count(rolesOf(model), kind, &Role::kind) == 0)
            return Figure::unknown(Text::tr("Who held that role could not be seen."));
        for (const FaultRecord& fault : model.faults) {
            const auto unseen = [&](const Role& role) {
                return role.kind == kind && role.holder(model.rolesAt(fault.planned), model.topic()) == noNode;
            };
            if (fault.plan.name == name && kind != Role::Kind::Leader && std::ranges::any_of(rolesOf(model), unseen))
                return Figure::unknown(Text::tr("Who held that role could not be seen."));
        }
        std::vector<Election> elections = findElections(model);
        std::erase_if(elections, [&](const Election& election) {
            const FaultRecord* fault = model.fault(election.fault);
            return !fault || fault->plan.name != name || election.role.kind != kind;
        });
        return combine(elections);
    };
}

Figure newHolders(const std::vector<Election>& elections) {
    return Figure::exact(std::ranges::count_if(
        elections, [](const Election& each) { return each.to != noNode && each.to != each.from; }));
}

Figure longestElection(const std::vector<Election>& elections) {
    Figure longest = elections.empty() ? electionGap({}) : Figure::exact(0);
    for (const Election& election : elections)
        longest = longest.orLarger(electionGap(election));
    return longest;
}

enum class Side { Writes, Reads };

/// The drill's own producers, or its consumers.
std::vector<std::reference_wrapper<const ProbeTraffic>> ownProbes(const RunModel& model, Side side) {
    if (side == Side::Reads)
        return {model.consumers.begin(), model.consumers.end()};
    std::vector<std::reference_wrapper<const ProbeTraffic>> probes;
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
        if (const ProducerSpec& spec = model.start.workload.producers[i]; writesRecords(spec) && !spec.asApplication)
            probes.emplace_back(model.producers[i]);
    }
    return probes;
}

FigureDefinition stallFigure(const QString& name, const Translatable& label, Side side,
                             std::vector<GapTracker> ProbeTraffic::* trackers) {
    return overStretch(name, label, Unit::Stall, Source::Probes, [=](const FigureQuery& query, Interval span) {
        std::optional<Figure> longest;
        for (const ProbeTraffic& probe : ownProbes(query.model, side)) {
            for (const GapTracker& tracker : probe.*trackers) {
                longest = longest.value_or(Figure::exact(0));
                for (const Gap& gap : tracker.stalls(query.model.endOf(probe))) {
                    if (gap.span.overlaps(span))
                        longest = longest->orLarger(Figure::exact(gap.span.length().count())
                                                        .atLeastIf(gap.open, Text::tr("A gap had not closed.")));
                }
            }
        }
        return longest.value_or(Figure::unknown(Text::tr("There were no acknowledgements or reads to measure it by.")));
    });
}

FigureDefinition trafficFigure(const QString& name, const Translatable& label, Side side, int Slot::* count) {
    return overStretch(name, label, Unit::Count, Source::Probes, [=](const FigureQuery& query, Interval span) {
        const auto probes = ownProbes(query.model, side);
        if (probes.empty())
            return Figure::unknown(Text::tr("The run has no such probe."));
        if (span.to / slotWidth - span.from / slotWidth < 2)
            return Figure::unknown(Text::tr("That step was too short to count anything in."));
        qint64 total = 0;
        for (const ProbeTraffic& probe : probes) {
            // Only whole slots: the one in which the stretch begins may hold the end of what went before.
            for (size_t i = span.from / slotWidth + 1; i < std::min(size_t(span.to / slotWidth), probe.timeline.size());
                 ++i)
                total += probe.timeline[i].*count;
        }
        return Figure::exact(total);
    });
}

enum class Take { Least, Most, Last };

FigureDefinition roleFigure(const QString& name, const Translatable& label, Take take,
                            qint64 (*read)(const RoleSnapshot&, const TopicRoles&)) {
    return overStretch(name, label, Unit::Count, Source::Roles, [=](const FigureQuery& query, Interval span) {
        const std::vector<TimedRoles>& history = query.model.history;
        QList<qint64> values;
        for (size_t i = 0; i < history.size(); ++i) {
            const auto& [at, roles] = history[i];
            const TopicRoles* topic = roles.topic(query.model.topic());
            const bool superseded = i + 1 < history.size() && history[i + 1].at <= span.from;
            if (at <= span.to && !superseded && roles.observed && topic)
                values << read(roles, *topic);
        }
        if (values.isEmpty())
            return Figure::unknown(Text::tr("The roles were not being seen at that time."));
        return Figure::exact(take == Take::Most    ? std::ranges::max(values)
                             : take == Take::Least ? std::ranges::min(values)
                                                   : values.last());
    });
}

qint64 smallestIsr(const RoleSnapshot&, const TopicRoles& topic) {
    return std::ranges::min(topic.partitions, {}, [](const auto& each) { return each.isr.size(); }).isr.size();
}

qint64 offlinePartitions(const RoleSnapshot&, const TopicRoles& topic) {
    return std::ranges::count(topic.partitions, noNode, &PartitionRoles::leader);
}

qint64 eligibleLeaders(const RoleSnapshot&, const TopicRoles& topic) {
    return topic.partitions.first().eligible.size();
}

qint64 registeredBrokers(const RoleSnapshot& roles, const TopicRoles&) {
    return std::ranges::count(roles.nodes, true, &NodeRoles::registered);
}

qint64 leadingBrokers(const RoleSnapshot&, const TopicRoles& topic) {
    QSet<int> leaders;
    for (const PartitionRoles& partition : topic.partitions)
        leaders << partition.leader;
    return (leaders - QSet{noNode}).size();
}

qint64 leaderRank(const RoleSnapshot&, const TopicRoles& topic) {
    return topic.partitions.first().replicas.indexOf(topic.partitions.first().leader) + 1;
}

/// The most that `read` gives for any replica of partition 0 that answers.
FigureDefinition replicaFigure(const QString& name, const Translatable& label,
                               qint64 (*read)(const PartitionLogs&, const LogStrip&)) {
    return overStretch(name, label, Unit::Count, Source::Replicas, [read](const FigureQuery& query, Interval span) {
        std::optional<qint64> most;
        for (Duration at = span.from; at <= span.to; at += std::max<Duration>(250ms, span.length() / 40)) {
            const PartitionLogs logs = logsAt(query.model, 0, at);
            for (const LogStrip& strip : logs.strips) {
                if (strip.answering)
                    most = std::max(most.value_or(0), read(logs, strip));
            }
        }
        return most ? Figure::exact(*most) : Figure::unknown(Text::tr("No replica told its offsets at that time."));
    });
}

} // namespace

std::optional<Interval> stretchOf(const RunModel& model, qsizetype step) {
    const StepText& text = model.start.script.steps[step];
    const StepRecord& record = model.steps[step];
    if (record.state == StepState::Skipped)
        return std::nullopt;
    if (text.kind != "fault")
        return record.began && record.ended ? std::optional(Interval{*record.began, *record.ended}) : std::nullopt;
    std::optional<Interval> span;
    for (const FaultRecord& fault : model.faults) {
        if (fault.plan.name == text.name && fault.applied)
            span = {std::min(span ? span->from : *fault.applied, *fault.applied),
                    std::max(span ? span->to : Duration(), fault.healed.value_or(model.now))};
    }
    return span;
}

const QList<FigureDefinition>& stretchFigures() {
    static const QList<FigureDefinition> figures{
        stallFigure("write_stall", Text::tr("longest stall in writes"), Side::Writes, &ProbeTraffic::partitions),
        stallFigure("read_stall", Text::tr("longest stall in reads"), Side::Reads, &ProbeTraffic::partitions),
        stallFigure("commit_stall", Text::tr("longest stall in commits"), Side::Reads, &ProbeTraffic::commits),
        trafficFigure("acked", Text::tr("writes acknowledged"), Side::Writes, &Slot::done),
        trafficFigure("rejected", Text::tr("writes refused"), Side::Writes, &Slot::rejected),
        trafficFigure("unknown", Text::tr("writes unanswered"), Side::Writes, &Slot::timedOut),
        trafficFigure("read", Text::tr("records read"), Side::Reads, &Slot::done),
        roleFigure("isr", Text::tr("smallest ISR"), Take::Least, smallestIsr),
        roleFigure("offline", Text::tr("partitions offline"), Take::Most, offlinePartitions),
        roleFigure("eligible", Text::tr("eligible leader replicas"), Take::Last, eligibleLeaders),
        roleFigure("brokers", Text::tr("brokers counted as alive"), Take::Least, registeredBrokers),
        roleFigure("leaders", Text::tr("brokers that lead"), Take::Last, leadingBrokers),
        roleFigure("leader_rank", Text::tr("leader's place in the replica list"), Take::Last, leaderRank),
        replicaFigure("lag", Text::tr("largest replica lag"),
                      [](const PartitionLogs&, const LogStrip& strip) { return strip.behind; }),
        replicaFigure("claimants", Text::tr("brokers that believe they lead"),
                      [](const PartitionLogs& logs, const LogStrip&) {
                          return qint64(std::ranges::count(logs.strips, true, &LogStrip::leads));
                      }),
    };
    return figures;
}

Figure measureDuring(const RunModel& model, const QString& field, Interval span) {
    return measureAmong(stretchFigures(), {model, 0, field, span});
}

/// Of the nodes that the step's fault struck, the longest.
static Figure catchUpTime(const FigureQuery& query) {
    std::optional<Duration> longest;
    for (const FaultRecord& fault : query.model.faults) {
        if (fault.plan.name != query.model.start.script.steps[query.index].name)
            continue;
        if (!fault.healed || !fault.recovered)
            return Figure::unknown(fill(Text::tr("Node %1 was not seen to recover."), fault.plan.node));
        longest = std::max(longest.value_or(0s), *fault.recovered - *fault.healed);
    }
    return longest ? Figure::exact(longest->count()) : Figure::unknown(Text::tr("That step was not carried out."));
}

QList<FigureDefinition> electionFigures() {
    using enum Role::Kind;
    return {
        overStretch("elections", Text::tr("new leaders"), Unit::Count, Source::Roles, ofElections(Leader, newHolders)),
        overStretch("election_gap", Text::tr("election gap"), Unit::Time, Source::Roles,
                    ofElections(Leader, longestElection)),
        overStretch("controller_elections", Text::tr("new controllers"), Unit::Count, Source::Roles,
                    ofElections(Controller, newHolders)),
        overStretch("coordinator_moves", Text::tr("new coordinators"), Unit::Count, Source::Roles,
                    ofElections(Coordinator, newHolders)),
        {"catch_up", Text::tr("time to catch up"), Unit::Time, catchUpTime},
    };
}

const QMap<QString, qint64>& recordedFigures(const FigureQuery& query) {
    static const QMap<QString, qint64> none;
    const std::optional<Observed>& found = query.model.steps[query.index].found;
    return found ? found->figures : none;
}

Figure measureRecorded(const FigureQuery& query) {
    return recordedFigures(query).contains(query.field) ? Figure::exact(recordedFigures(query)[query.field])
                                                        : Figure::unknown(Text::tr("That step did not measure it."));
}

Figure measureCounted(const FigureQuery& query) {
    return query.model.steps[query.index].found ? Figure::exact(recordedFigures(query).value(query.field))
                                                : measureRecorded(query);
}

FigureDefinition recorded(const QString& name, const Translatable& label, Unit unit) {
    return {name, label, unit, measureRecorded};
}

FigureDefinition counted(const QString& name, const Translatable& label) {
    return {name, label, Unit::Count, measureCounted};
}

FigureDefinition zeroIfWell(FigureDefinition figure) {
    figure.zeroIfWell = true;
    return figure;
}

FigureDefinition firstOffsetFigure() {
    return {"first_offset", Text::tr("first offset"), Unit::Count, [](const FigureQuery& query) {
                const bool none = query.model.steps[query.index].found && !measureRecorded(query).known();
                return none ? Figure::unknown(Text::tr("That step read no record.")) : measureRecorded(query);
            }};
}

} // namespace bd
