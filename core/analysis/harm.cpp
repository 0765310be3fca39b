#include "core/analysis/harm.h"

#include <QHash>
#include <QRegularExpression>

namespace bd {
namespace {

using HealthSteps = std::vector<std::pair<Interval, Health>>;

/// Adds one unbroken time of trouble.
void addOutage(Harm& harm, HealthSteps steps, bool open, bool beforeAnyFault) {
    Harm::Outage outage{
        .span = {steps.front().first.from, steps.back().first.to}, .open = open, .beforeAnyFault = beforeAnyFault};
    outage.detected = std::ranges::any_of(steps, [](const auto& step) { return step.second.detected; });
    const auto recount = [](Health& health, Trouble from, Trouble to) {
        health.partitions.at(size_t(to)) += std::exchange(health.partitions.at(size_t(from)), 0);
    };
    Health before;
    for (auto& [span, health] : steps) {
        // A broker that was back before it was fenced has only kept the writes waiting.
        if (!outage.detected && !open) {
            recount(health, Trouble::Offline, Trouble::LeaderSilent);
            recount(health, Trouble::BelowMinIsr, Trouble::FollowerSilent);
        }
        // One that comes back is made leader before it answers.
        if (health.worst() == Trouble::LeaderSilent && health.troubled() <= before.with(Trouble::Offline))
            recount(health, Trouble::LeaderSilent, Trouble::Offline);
        before = health;

        for (size_t kind = 0; kind < harm.totals.size(); ++kind)
            harm.totals.at(kind) += health.partitions.at(kind) > 0 ? span.length() : 0s;
        harm.undetected += health.worst() >= Trouble::BelowMinIsr && !health.detected ? span.length() : 0s;
        if (health.worst() > outage.trouble)
            std::tie(outage.trouble, outage.atWorst) = std::pair(health.worst(), 0s);
        outage.atWorst += health.worst() == outage.trouble ? span.length() : 0s;
        outage.partitionsHit = std::max(outage.partitionsHit, health.troubled());
    }
    outage.lasting = outage.trouble >= Trouble::BelowMinIsr;
    harm.now = open ? before.worst() : Trouble::None;
    harm.outages.push_back(outage);
}

/// A partition that was in trouble from the start must not hide what a fault does to the others.
void addHarmOf(std::vector<Harm>& harms, Harm harm, const ClusterRecord::HealthHistory& history, Duration began,
               Duration until) {
    Health initial;
    HealthSteps steps;
    bool old = false;
    for (qsizetype i = 0; i < history.size() && history[i].at <= until; ++i) {
        const auto& [at, health] = history[i];
        if (at <= began || health.troubled() == 0)
            initial = health;
        Health added = health;
        for (size_t kind = 0; kind < added.partitions.size(); ++kind)
            added.partitions.at(kind) = std::max(added.partitions.at(kind) - initial.partitions.at(kind), 0);
        added.detected = health.detected && (!initial.detected || added.worst() >= Trouble::BelowMinIsr);

        if (!steps.empty() && (health.troubled() == 0 || old != (added.troubled() == 0)))
            addOutage(harm, std::exchange(steps, {}), false, old);
        old = added.troubled() == 0;
        if (health.troubled() > 0)
            steps.emplace_back(Interval{at, i + 1 < history.size() ? std::min(history[i + 1].at, until) : until},
                               old ? health : added);
    }
    if (!steps.empty())
        addOutage(harm, steps, true, old);
    if (!harm.outages.empty())
        harms.push_back(std::move(harm));
}

/// What was predicted for one fault, by name.
class Prediction {
public:
    Prediction(const FaultRecord& fault, int offsetsPartitions) : m_offsetsPartitions(offsetsPartitions) {
        const Impact& impact = fault.plan.predicted;
        for (const LeaderMove& move : impact.moves)
            m_topics[move.partition.topic] = Expected::Failover;
        m_groups = {impact.groups.begin(), impact.groups.end()};
        // In rising order.
        for (const auto& [list, expected] : {std::pair(&impact.unreachable, Expected::CutOff),
                                             {&impact.stalled, Expected::Stalled},
                                             {&impact.belowMinIsr, Expected::BelowMinIsr},
                                             {&impact.offline, Expected::Offline}}) {
            for (const PartitionRef& ref : *list) {
                m_topics[ref.topic] = expected;
                if (ref.topic == offsetsTopic)
                    m_offsets[ref.partition] = expected;
            }
        }
    }

    Harm::Expected of(const Harm& harm) const {
        if (!harm.group)
            return m_topics.value(harm.name);
        return m_offsets.value(offsetsPartition(harm.name, m_offsetsPartitions),
                               m_groups.contains(harm.name) ? Expected::Failover : Expected::Nothing);
    }

private:
    using Expected = Harm::Expected;

    int m_offsetsPartitions;
    QHash<QString, Expected> m_topics;
    QSet<QString> m_groups;
    QHash<int, Expected> m_offsets;
};

/// An application of an earlier run may have ended without leaving its group, which then lingers for some minutes.
bool isLeftByAnApp(const Harm& harm) {
    static const QRegularExpression named(R"(\Abrokerdrill-\d{8}-\d{6}-\w{4}-app)");
    return harm.group && harm.name.contains(named);
}

} // namespace

const Harm::Outage& Harm::longest() const {
    return *std::ranges::max_element(
        outages, {}, [](const Outage& each) { return std::pair(!each.beforeAnyFault, each.span.length()); });
}

const Harm::Outage* Harm::longestLasting() const {
    const Outage* found = nullptr;
    for (const Outage& each : outages) {
        if (each.lasting && !each.beforeAnyFault &&
            each.span.length() >= (found ? found->span.length() : shortestOutageTold))
            found = &each;
    }
    return found;
}

bool heldDuring(const FaultRecord& fault, const Interval& span) {
    return fault.applied && span.overlaps({*fault.applied, fault.recovered.value_or(Duration::max())});
}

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
                             [](const Harm& harm) { return std::pair(harm.length(), harm.longest().trouble); });
    return harms;
}

std::vector<Harm> findHarm(const RunModel& model, Duration until) {
    std::vector<Harm> harms = findHarm(model.cluster, std::min(until, model.now));
    if (harms.empty())
        return harms;
    const QStringList ownTopics = model.start.workload.topics();
    const QStringList ownGroups = model.start.workload.groups();
    const qsizetype offsets = model.cluster.topics().value(offsetsTopic).roles.value(0).roles.partitions.size();
    for (Harm& harm : harms)
        harm.own = (harm.group ? ownGroups : ownTopics).contains(harm.name) ||
                   model.start.workload.belongsToApps(harm.name) || isLeftByAnApp(harm);
    for (const FaultRecord& fault : model.faults) {
        const Prediction prediction(fault, std::max(int(offsets), 1));
        for (Harm& harm : harms) {
            for (Harm::Outage& outage : harm.outages) {
                if (outage.beforeAnyFault || !heldDuring(fault, outage.span))
                    continue;
                const Harm::Expected expected = prediction.of(harm);
                outage.expected = std::max(outage.expected, expected);
                // Where a leader is only cut from its clients, or no controller is left, no failover comes.
                outage.lasting =
                    outage.lasting || expected == Harm::Expected::CutOff || expected == Harm::Expected::Stalled;
                outage.endedByUndo =
                    outage.endedByUndo || (fault.plan.immediate && fault.undoing && *fault.undoing <= outage.span.to);
            }
        }
    }
    return harms;
}

bool isUsersCost(const Harm& harm) {
    return !harm.own && !harm.longest().beforeAnyFault && harm.length() >= shortestOutageTold &&
           (!harm.internal || harm.longestLasting());
}

} // namespace bd
