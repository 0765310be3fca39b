#include "core/report/flows.h"

namespace bd {
namespace {

using Flow = Scene::Flow;

std::optional<Duration> stalledSince(const RunModel& run, const ProbeTraffic& probe, size_t partition, Duration at) {
    for (const Gap& gap : partition < probe.partitions.size() ? probe.partitions[partition].stalls(run.endOf(probe))
                                                              : std::vector<Gap>()) {
        if (gap.span.from + 1s <= at && (gap.open || at < gap.span.to))
            return gap.span.from;
    }
    return std::nullopt;
}

/// The faults that hold at one moment.
class Breaks {
public:
    Breaks(const RunModel& run, Duration at) {
        for (const FaultRecord& fault : run.faults) {
            if (!fault.applied || !fault.activeAt(at) || !fault.plan.app.isEmpty())
                continue;
            Damage damage = fault.plan.damage;
            // Runs of format 2 did not record it.
            damage.guessed = damage.guessed || damage == Damage();
            damage.node = fault.plan.node;
            // Under ZooKeeper, one that is cut from all its peers counts as down, and yet serves its clients.
            damage.down = damage.down && damage.cannotReach.isEmpty();
            m_damages << damage;
        }
    }

    /// Of the connection that `from` opens to `to`. A client is `noNode`.
    Flow::State stateOf(int from, int to, bool moving, bool toController = false) const {
        Flow::State state = moving ? Flow::State::Moving : Flow::State::Still;
        for (const Damage& damage : m_damages) {
            const bool listed =
                damage.node == from ? damage.cannotReach.contains(to) : damage.unreachableFrom.contains(from);
            const bool cut =
                damage.down || (from == noNode ? damage.clientsCut : listed && !(toController && damage.sparesQuorum));
            if (damage.node != from && damage.node != to)
                continue;
            if (damage.guessed)
                state = toController ? Flow::State::Still : state;
            else if (cut && !damage.isBadNetwork())
                return Flow::State::Broken;
            else if (cut)
                state = Flow::State::Impaired;
        }
        return state;
    }

private:
    QList<Damage> m_damages;
};

bool anyGoesOn(const RunModel& run, const std::vector<ProbeTraffic>& probes, int partition, Duration at) {
    return std::ranges::any_of(probes, [&](const ProbeTraffic& probe) {
        return size_t(partition) < probe.partitions.size() && at < run.endOf(probe) + 1s &&
               probe.partitions[partition].first().value_or(Duration::max()) <= at &&
               !stalledSince(run, probe, partition, at);
    });
}

/// A broker that leads two partitions has one arrow for both.
void addOnce(QList<Flow>& flows, const Flow& flow) {
    const auto same = std::ranges::find_if(
        flows, [&](const Flow& each) { return each.kind == flow.kind && each.broker == flow.broker; });
    if (same == flows.end())
        flows << flow;
    else if (flow.state == Flow::State::Moving)
        *same = flow;
}

} // namespace

std::optional<Duration> stallOf(const RunModel& run, const ProbeTraffic& probe, Duration at) {
    Duration since = at;
    for (size_t partition = 0; partition < probe.partitions.size(); ++partition)
        since = std::min(since, stalledSince(run, probe, partition, at).value_or(at));
    return since < at ? std::optional<Duration>(std::chrono::floor<std::chrono::seconds>(at - since)) : std::nullopt;
}

QList<Flow> findFlows(const RunModel& run, Duration at, const QList<int>& partitions, const Scene& scene) {
    const Breaks breaks(run, at);
    const auto shown = [&](int node) { return std::ranges::count(scene.brokers, node, &Scene::Box::node) > 0; };
    QList<Flow> flows;
    for (int log = 0; log < partitions.size(); ++log) {
        const PartitionLogs logs = logsAt(run, partitions[log], at);
        const bool written = anyGoesOn(run, run.producers, logs.partition, at);
        for (const LogStrip& strip : logs.strips) {
            if (!shown(strip.node))
                continue;
            // With some logins, replicas cannot be asked for their offsets.
            const bool grows = strip.end ? strip.growing : written && strip.inSync;
            if (strip.node == logs.leader || (strip.leads && grows))
                addOnce(flows, {Flow::Kind::Write, breaks.stateOf(noNode, strip.node, grows), strip.node});
            if (strip.node != logs.leader && shown(logs.leader))
                flows << Flow{Flow::Kind::Copy, breaks.stateOf(strip.node, logs.leader, grows && !strip.leads),
                              logs.leader, strip.node, log};
        }
        if (!run.consumers.empty() && shown(logs.leader))
            addOnce(flows, {Flow::Kind::Read,
                            breaks.stateOf(noNode, logs.leader, anyGoesOn(run, run.consumers, logs.partition, at)),
                            logs.leader});
    }
    const RoleSnapshot& roles = run.rolesAt(at);
    for (const Scene::Box& broker : scene.controller ? scene.brokers : QList<Scene::Box>())
        flows << Flow{Flow::Kind::Heartbeat,
                      breaks.stateOf(broker.node, scene.controller->node,
                                     roles.controller != noNode && roles.node(broker.node)->registered, true),
                      broker.node};
    return flows;
}

} // namespace bd
