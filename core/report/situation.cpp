#include "core/report/situation.h"

#include "core/analysis/catalog.h"
#include "core/analysis/log_strips.h"
#include "core/base/text.h"
#include "core/report/harm_words.h"

namespace bd {
namespace {

struct WriteStall : Gap {
    QString producer;
};

/// The longest write stall that is going on at that time.
std::optional<WriteStall> stallAt(const RunModel& model, Duration at) {
    std::optional<WriteStall> longest;
    for (const ProbeTraffic& probe : model.producers) {
        if (!writesRecords(model.start.workload.producers[&probe - model.producers.data()]))
            continue;
        for (const GapTracker& partition : probe.partitions) {
            for (const Gap& gap : partition.stalls(model.endOf(probe))) {
                const bool current = gap.span.from + worthTelling <= at && (gap.open || at < gap.span.to);
                // Partitions that stalled together should not take turns at being named.
                if (current && (!longest || gap.span.from + worthTelling < longest->span.from))
                    longest = {gap, model.start.workload.producers[&probe - model.producers.data()].name};
            }
        }
    }
    return longest;
}

/// What is amiss that the topic's roles do not show.
std::optional<StoryLine> hiddenTrouble(const RunModel& model, Duration at) {
    const PartitionLogs logs = logsAt(model, 0, at);
    for (const LogStrip& strip : logs.strips) {
        // For a moment in every clean handover, two brokers answer as leaders.
        const auto claimed = [&](const LogStrip& then) { return then.node == strip.node && then.leads; };
        const PartitionLogs before = logsAt(model, 0, at - 1s);
        if (strip.leads && logs.leader != noNode && strip.node != logs.leader && strip.node != before.leader &&
            std::ranges::any_of(before.strips, claimed))
            return StoryLine{
                at,
                fill(Text::tr(
                         "Broker %1 still believes that it leads partition 0, but the cluster has chosen broker %2."),
                     strip.node, logs.leader),
                Tone::Bad};
    }
    const RoleSnapshot& roles = model.rolesAt(at);
    for (const GroupRoles& group : roles.groups) {
        // One that never had any is only hidden from us.
        const auto had = [&](const TimedRoles& then) {
            return then.at < at && then.roles.coordinator(group.name) != noNode;
        };
        if (group.coordinator == noNode && std::ranges::any_of(model.history, had))
            return StoryLine{at,
                             fill(Text::tr("The group %1 has no coordinator: it can neither commit nor rejoin."),
                                  model.groupLabel(group.name)),
                             Tone::Bad};
    }
    return std::nullopt;
}

/// Trouble that leaves the writes alone.
std::optional<StoryLine> lesserTrouble(const RunModel& model, Duration at) {
    for (size_t i = 0; i < model.consumers.size(); ++i) {
        for (const GapTracker& commits : model.consumers[i].commits) {
            const auto current = [&](const Gap& gap) {
                return gap.span.from + 1500ms <= at && (gap.open || at < gap.span.to);
            };
            if (std::ranges::any_of(commits.stalls(model.endOf(model.consumers[i])), current))
                return StoryLine{at,
                                 fill(Text::tr("Writes go on, but %1 is not committing its offsets."),
                                      model.start.workload.consumers[qsizetype(i)].name),
                                 Tone::Warning};
        }
    }
    if (model.rolesAt(at).controller == noNode && model.rolesAt(0s).controller != noNode)
        return StoryLine{
            at, Text::tr("No active controller is known. Writes go on, but without one no failed leader is replaced."),
            Tone::Warning};
    return std::nullopt;
}

StoryLine topicSituation(const RoleSnapshot& roles, const QString& topic, const RunModel* model, Duration at) {

    const TopicRoles* shown = roles.topic(topic);
    if (!shown)
        return {at, Text::tr("The cluster has no topics yet. A run makes one of its own.")};

    const int minIsr = model ? model->minIsrAt(at) : 0;
    QList<int> offline;
    QList<int> refusing;
    const PartitionRoles* weakest = nullptr;
    for (const PartitionRoles& partition : shown->partitions) {
        if (partition.leader == noNode)
            offline << partition.id;
        else if (partition.isr.size() < std::min<qsizetype>(minIsr, partition.replicas.size()))
            refusing << partition.id;
        if (partition.isr.size() < (weakest ? weakest->isr.size() : partition.replicas.size()))
            weakest = &partition;
    }
    if (!offline.isEmpty())
        return {at,
                fill(Text::tr("No leader for partition(s) %1: nothing can be written or read there.", nullptr,
                              int(offline.size())),
                     joinIds(offline)),
                Tone::Bad};
    if (const auto trouble = model ? hiddenTrouble(*model, at) : std::nullopt)
        return *trouble;
    if (!refusing.isEmpty())
        return {at,
                fill(Text::tr("Too few replicas are in sync for partition(s) %1. With min ISR %2, writes with acks=all "
                              "are refused.",
                              nullptr, int(refusing.size())),
                     joinIds(refusing), minIsr),
                Tone::Bad};
    if (const auto stall = model ? stallAt(*model, at) : std::nullopt) {
        const PartitionRoles* now = roles.partition(topic, stall->partition);
        const PartitionRoles* then = model->rolesAt(stall->span.from).partition(topic, stall->partition);
        const bool unchanged = now && then && now->leader == then->leader && now->isr.size() == now->replicas.size();
        return {at,
                fill(unchanged
                         ? Text::tr("%1 have stalled for %2, although its ISR looks whole. There has been no election.")
                         : Text::tr("%1 have stalled for %2."),
                     model->producers.size() > 1
                         ? fill(Text::tr("Writes of %1 to partition %2"), stall->producer, stall->partition)
                         : fill(Text::tr("Writes to partition %1"), stall->partition),
                     formatDuration(std::chrono::ceil<std::chrono::seconds>(std::min(at, stall->span.to) -
                                                                            stall->span.from - 500ms))),
                Tone::Bad};
    }
    if (const auto trouble = model ? lesserTrouble(*model, at) : std::nullopt)
        return *trouble;
    if (!weakest)
        return {at, Text::tr("Every partition of this topic has a leader, and all its replicas are in sync."),
                Tone::Good};
    const QString state = fill(Text::tr("The weakest partition of this topic has %1 of %2 replicas in sync."),
                               weakest->isr.size(), weakest->replicas.size());
    return {at,
            weakest->isr.size() == minIsr ? state + ' ' + Text::tr("Writes go on; one more failure would stop them.")
                                          : state,
            Tone::Warning};
}

/// The troubles from `least` up that hold now, but for the run's own topic.
QString clusterTrouble(const std::vector<Harm>& harms, Trouble least) {
    QMap<Trouble, QStringList> topics;
    QStringList groups;
    for (const Harm& harm : harms) {
        if (harm.now < least || harm.own || (harm.internal && harm.now < Trouble::BelowMinIsr))
            continue;
        if (!harm.group)
            topics[std::max(harm.now, Trouble::LeaderSilent)] << harm.name;
        else if (harm.now == Trouble::Offline || harm.now == Trouble::LeaderSilent)
            groups << harm.name;
    }
    QStringList sentences;
    const auto add = [&](const QStringList& names, const Translatable& pattern) {
        if (!names.isEmpty())
            sentences << fill(pattern, namesText(names));
    };
    add(topics[Trouble::Offline], Text::tr("Offline: %1."));
    add(topics[Trouble::BelowMinIsr], Text::tr("Below min ISR, and taking no writes with acks=all: %1."));
    add(topics[Trouble::LeaderSilent], Text::tr("Stalled by a broker that does not answer: %1."));
    add(groups, Text::tr("Groups without a coordinator: %1."));
    return sentences.join(' ');
}

StoryLine unobservedSituation(const RoleSnapshot& cluster, const RunModel* model, Duration at) {
    const auto answers = [](const NodeRoles& node) { return node.broker && node.reachable == true; };
    if (std::ranges::any_of(cluster.nodes, answers))
        return {at,
                Text::tr("The brokers that answer are not yet up to date. These are the last roles that were seen."),
                Tone::Warning};
    const auto spared = [&](const NodeRoles& node) {
        return node.broker && std::ranges::none_of(model->faults, [&](const FaultRecord& fault) {
                   return fault.plan.node == node.id && fault.activeAt(at) && fault.plan.damage.down;
               });
    };
    return {at,
            model && std::ranges::none_of(cluster.nodes, spared)
                ? Text::tr("Every broker is down: nothing can be written or read.")
                : Text::tr("No broker answers. These are the last roles that were seen."),
            Tone::Bad};
}

} // namespace

StoryLine describeSituation(const RoleSnapshot& cluster, const std::vector<Harm>& harms, const QString& topic,
                            const RunModel* model, Duration at) {
    if (!cluster.observed)
        return unobservedSituation(cluster, model, at);
    const bool probed = model && topic == model->topic();
    StoryLine own = topicSituation(cluster, topic, probed ? model : nullptr, at);
    // Where the run's topic is the only one, as in a lesson, what is said of it is said of the cluster.
    const auto another = [&](const TopicRoles& each) { return !each.internal && each.name != topic; };
    if (probed && std::ranges::none_of(cluster.topics, another))
        return own;

    for (const Trouble least : {Trouble::BelowMinIsr, Trouble::FollowerSilent}) {
        if (const QString trouble = clusterTrouble(harms, least); !trouble.isEmpty())
            return {at, trouble, Tone::Bad};
    }
    if (own.tone == Tone::Bad || (own.tone == Tone::Warning && probed && cluster.controller == noNode)) {
        own.text = fill(Text::tr("%1: %2"), probed ? capitalized(Text::tr("the drill's topic")) : topic, own.text);
        return own;
    }
    const ReplicaCounts counts = countReplicas(cluster);
    if (counts.underReplicated > 0)
        return {at,
                fill(Text::tr("Across the cluster, %1 of %2 partitions have a replica out of sync."),
                     formatCount(counts.underReplicated), formatCount(counts.partitions)),
                Tone::Warning};
    if (cluster.topics.isEmpty() || own.tone == Tone::Warning)
        return own;
    return {at,
            cluster.partial
                ? Text::tr("Every partition that this login sees has a leader, and all its replicas are in sync.")
                : Text::tr("Every partition of every topic has a leader, and all its replicas are in sync."),
            Tone::Good};
}

StoryLine describeSituation(const RunModel& model, Duration at) {
    return describeSituation(model.clusterAt(at), findHarm(model, at), model.topic(), &model, at);
}

} // namespace bd
