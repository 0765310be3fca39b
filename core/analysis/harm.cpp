#include "core/analysis/harm.h"

#include <QHash>

namespace bd {
namespace {

void addHarmOf(std::vector<Harm>& harms, Harm harm, const ClusterRecord::HealthHistory& history, Duration began,
               Duration until) {
    for (qsizetype i = 0; i < history.size() && history[i].at <= until; ++i) {
        Health health = history[i].health;
        // A broker that comes back is made leader before it answers.
        if (harm.now == Trouble::Offline && health.worst() == Trouble::LeaderSilent &&
            health.troubled() <= history[i - 1].health.with(Trouble::Offline))
            std::swap(health.partitions.at(size_t(Trouble::Offline)),
                      health.partitions.at(size_t(Trouble::LeaderSilent)));
        const Interval span{history[i].at, i + 1 < history.size() ? std::min(history[i + 1].at, until) : until};
        const bool goesOn = std::exchange(harm.now, health.worst()) != Trouble::None;
        if (harm.now == Trouble::None)
            continue;
        if (!goesOn)
            harm.outages.push_back({span});
        harm.outages.back().span.to = span.to;
        harm.outages.back().trouble = std::max(harm.outages.back().trouble, harm.now);
        for (size_t kind = 0; kind < harm.totals.size(); ++kind)
            harm.totals.at(kind) += health.partitions.at(kind) > 0 ? span.length() : 0s;
        harm.undetected += harm.now >= Trouble::BelowMinIsr && !health.detected ? span.length() : 0s;
        harm.partitionsHit = std::max(harm.partitionsHit, health.troubled());
    }
    if (harm.outages.empty())
        return;
    const auto longest =
        std::ranges::max_element(harm.outages, {}, [](const Harm::Stretch& each) { return each.span.length(); });
    harm.longest = *longest;
    harm.open = harm.now != Trouble::None && longest + 1 == harm.outages.end();
    harm.beforeAnyFault = longest->span.from <= began;
    harm.lasting = longest->trouble >= Trouble::BelowMinIsr;
    harms.push_back(std::move(harm));
}

/// By name: for the topics, and for the groups.
std::pair<QHash<QString, Harm::Expected>, QHash<QString, Harm::Expected>> expectedHarm(const RunModel& model) {
    using Expected = Harm::Expected;
    QHash<QString, Expected> topics;
    QHash<QString, Expected> groups;
    const auto raise = [](Expected& held, Expected to) { held = std::max(held, to); };
    const qsizetype offsets = model.cluster.topics().value(offsetsTopic).roles.value(0).roles.partitions.size();
    QMap<int, Expected> ofOffsets;
    for (const FaultRecord& fault : model.faults) {
        const Impact& impact = fault.plan.predicted;
        for (const LeaderMove& move : impact.moves)
            raise(topics[move.partition.topic], Expected::Failover);
        for (const QString& group : impact.groups)
            raise(groups[group], Expected::Failover);
        for (const auto& [list, expected] : {std::pair(&impact.unreachable, Expected::CutOff),
                                             {&impact.stalled, Expected::Stalled},
                                             {&impact.belowMinIsr, Expected::BelowMinIsr},
                                             {&impact.offline, Expected::Offline}}) {
            for (const PartitionRef& ref : *list) {
                raise(topics[ref.topic], expected);
                if (ref.topic == offsetsTopic)
                    raise(ofOffsets[ref.partition], expected);
            }
        }
    }
    for (const QString& group : ofOffsets.isEmpty() || offsets == 0 ? QStringList() : model.cluster.groups())
        raise(groups[group], ofOffsets.value(offsetsPartition(group, int(offsets))));
    return {topics, groups};
}

} // namespace

std::vector<Harm> findHarm(const ClusterRecord& record, Duration until) {
    std::vector<Harm> harms;
    for (const auto& [name, topic] : record.topics().asKeyValueRange()) {
        if (topic.health.isEmpty())
            continue;
        Harm harm{.name = name, .internal = topic.roles.first().roles.internal};
        for (const ClusterRecord::TimedTopic& seen : topic.roles)
            harm.partitions = std::max(harm.partitions, int(seen.roles.partitions.size()));
        addHarmOf(harms, std::move(harm), topic.health, record.began(), until);
    }
    for (const QString& group : record.groups())
        addHarmOf(harms, {.name = group, .group = true}, record.healthOfGroup(group), record.began(), until);
    std::ranges::stable_sort(harms, std::greater(),
                             [](const Harm& harm) { return std::pair(harm.length(), harm.longest.trouble); });
    return harms;
}

std::vector<Harm> findHarm(const RunModel& model, Duration until) {
    std::vector<Harm> harms = findHarm(model.cluster, std::min(until, model.now));
    if (harms.empty())
        return harms;
    const QStringList ownTopics = model.start.workload.topics();
    const QStringList ownGroups = model.start.workload.groups();
    const auto [topics, groups] = expectedHarm(model);
    for (Harm& harm : harms) {
        harm.own = (harm.group ? ownGroups : ownTopics).contains(harm.name);
        harm.expected = (harm.group ? groups : topics).value(harm.name);
        // Where a leader is only cut from its clients, or no controller is left, no failover comes.
        const bool noFailover = harm.expected == Harm::Expected::CutOff || harm.expected == Harm::Expected::Stalled;
        harm.lasting = harm.lasting || noFailover;
    }
    return harms;
}

bool isUsersCost(const Harm& harm) {
    return !harm.own && !harm.beforeAnyFault && harm.length() >= shortestOutageTold && (!harm.internal || harm.lasting);
}

} // namespace bd
