#include "core/analysis/step_measurement.h"

#include "core/analysis/elections.h"
#include "core/analysis/log_strips.h"
#include "core/base/text.h"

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

Result<Measurement> measureElections(const RunModel& model, const QString& name, const QString& field) {
    const Role::Kind kind = field == "controller_elections" ? Role::Kind::Controller
                            : field == "coordinator_moves"  ? Role::Kind::Coordinator
                                                            : Role::Kind::Leader;
    for (const FaultRecord& fault : model.faults) {
        const auto unseen = [&](const Role& role) {
            return role.kind == kind && role.holder(model.rolesAt(fault.planned), model.topic()) == noNode;
        };
        if (fault.plan.name == name && kind != Role::Kind::Leader && std::ranges::any_of(rolesOf(model), unseen))
            return unavailable(Text::tr("Who held that role could not be seen."));
    }
    Measurement count;
    std::optional<Measurement> gap;
    for (const Election& election : findElections(model)) {
        const FaultRecord* fault = model.fault(election.fault);
        if (!fault || fault->plan.name != name || election.role.kind != kind)
            continue;
        count.value += election.to != noNode && election.to != election.from ? 1 : 0;
        if (election.gap && election.gap->count() > gap.value_or(Measurement()).value)
            gap = {election.gap->count(), election.to == noNode};
    }
    if (field != "election_gap")
        return count;
    if (!gap)
        return unavailable(Text::tr("No election was seen in time to measure it."));
    return *gap;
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

Result<Measurement> measureStall(const RunModel& model, Interval span, const QString& field) {
    std::optional<Measurement> longest;
    for (const ProbeTraffic& probe : ownProbes(model, field != "write_stall")) {
        for (const GapTracker& tracker : field == "commit_stall" ? probe.commits : probe.partitions) {
            longest = longest.value_or(Measurement());
            for (const Gap& gap : tracker.stalls(model.endOf(probe))) {
                if (gap.span.overlaps(span) && gap.span.length().count() > longest->value)
                    longest = {gap.span.length().count(), gap.open};
            }
        }
    }
    if (!longest)
        return unavailable(Text::tr("There were no acknowledgements or reads to measure it by."));
    return *longest;
}

Measurement measureTraffic(const RunModel& model, Interval span, const QString& field) {
    Measurement total;
    for (const ProbeTraffic& probe : ownProbes(model, field == "read")) {
        // Only whole slots: the one in which the stretch begins may hold the end of what went before.
        for (size_t i = span.from / slotWidth + 1; i < std::min(size_t(span.to / slotWidth), probe.timeline.size());
             ++i) {
            const Slot& slot = probe.timeline[i];
            total.value += field == "rejected" ? slot.rejected : field == "unknown" ? slot.timedOut : slot.done;
        }
    }
    return total;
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

Result<Measurement> measureRoles(const RunModel& model, Interval span, const QString& field) {
    QList<qint64> values;
    for (size_t i = 0; i < model.history.size(); ++i) {
        const auto& [at, roles] = model.history[i];
        const TopicRoles* topic = roles.topic(model.topic());
        const bool superseded = i + 1 < model.history.size() && model.history[i + 1].at <= span.from;
        if (at <= span.to && !superseded && roles.observed && topic)
            values << readRoles(roles, *topic, field);
    }
    if (values.isEmpty())
        return unavailable(Text::tr("The roles were not being seen at that time."));
    return Measurement{field == "offline"                     ? std::ranges::max(values)
                       : field == "isr" || field == "brokers" ? std::ranges::min(values)
                                                              : values.last()};
}

Result<Measurement> measureLogs(const RunModel& model, Interval span, const QString& field) {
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
        return unavailable(Text::tr("No replica told its offsets at that time."));
    return Measurement{*most};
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

Result<Measurement> measureStep(const RunModel& model, int step, const QString& field) {
    const auto span = stretchOf(model, step);
    if (!span || model.steps[step].state == StepState::Skipped)
        return unavailable(Text::tr("That step was not carried out."));
    const auto& found = model.steps[step].found;
    // The probes' counts must not stand in for receipts that have not come.
    if (found && found->figures.contains("sent") && !found->figures.contains("acked") && field != "sent")
        return unavailable(Text::tr("That step did not wait for its receipts. Ask the step that collects them."));
    if (found && field == "first_offset" && !found->figures.contains(field))
        return unavailable(Text::tr("That step read no record."));
    if (found && (found->figures.contains(field) || !stretchFields().contains(field)))
        return Measurement{found->figures.value(field)};
    if (std::ranges::any_of(model.consoleStalls, [&](const Interval& stall) { return stall.overlaps(*span); }))
        return unavailable(Text::tr("The console itself stood still during that step."));
    const auto late = [&](const ProbeTraffic& probe) {
        return std::ranges::any_of(probe.behind, [&](const Interval& each) { return each.overlaps(*span); });
    };
    if ((stallFields.contains(field) || countFields.contains(field)) && std::ranges::any_of(model.producers, late))
        return unavailable(Text::tr("The probe itself had fallen behind at that time."));
    if (stallFields.contains(field))
        return measureStall(model, *span, field);
    if (countFields.contains(field))
        return measureTraffic(model, *span, field);
    if (logFields.contains(field))
        return measureLogs(model, *span, field);
    // A moment without a view, while it changes over from a dead broker, hides nothing.
    const auto hides = [&](const Interval& dark) { return dark.overlaps(*span) && dark.length() > 2s; };
    if (std::ranges::any_of(model.unobserved(), hides))
        return unavailable(Text::tr("The roles were not being seen at that time."));
    if (roleFields.contains(field))
        return measureRoles(model, *span, field);
    if (faultFields().contains(field))
        return measureElections(model, model.start.script.steps[step].name, field);
    return unavailable(Text::tr("That step was not carried out."));
}

} // namespace bd
