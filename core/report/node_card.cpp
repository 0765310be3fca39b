#include "core/report/node_card.h"

#include "core/base/text.h"
#include "core/report/role_tables.h"

namespace bd {
namespace {

QString since(Duration then, Duration now) {
    return formatDuration(std::max<Duration>(std::chrono::floor<std::chrono::seconds>(now - then), 1s));
}

void addCounts(NodeCard& card, const ReplicaCounts& counts) {
    const auto [leads, replicas, outOfSync, offline] = counts.byBroker.value(card.id);
    const QString led = formatCount(leads);
    if (outOfSync == 0) {
        card.counts = {fill(Text::tr("All topics: leads %1 of %2, all in sync"), led, formatCount(counts.partitions)),
                       Tone::Unknown};
        card.briefCounts = fill(Text::tr("All topics: leads %1 of %2"), led, formatCount(counts.partitions));
    } else {
        card.counts = {fill(Text::tr("All topics: leads %1; %2 of %3 out of sync"), led, formatCount(outOfSync),
                            formatCount(replicas)),
                       Tone::Warning};
        card.briefCounts = fill(Text::tr("Leads %1; %2 out of sync"), led, formatCount(outOfSync));
    }
}

void addFaults(NodeCard& card, const RoleSnapshot& roles, const RunModel& run, Duration at, bool probed) {
    for (const FaultRecord& fault : run.faults) {
        if (fault.plan.node != card.id || !fault.applied || *fault.applied > at)
            continue;
        if (!fault.activeAt(at)) {
            if (!card.underFault && fault.recovered.value_or(Duration::max()) > at)
                card.status = {Text::tr("recovering"), Tone::Warning};
            continue;
        }
        card.underFault = true;
        card.status = fault.undoing.value_or(Duration::max()) <= at
                          ? Cell(Text::tr("healing"), Tone::Warning)
                          : Cell(fill(Text::tr("%1 %2 ago"), faultState(fault), since(*fault.applied, at)), Tone::Bad);
        QList<int> lost;
        for (const Role& role : rolesHit(run, fault)) {
            if (probed && role.kind == Role::Kind::Leader && role.holder(roles, run.topic()) != card.id)
                lost << role.partition;
        }
        const NodeRoles& node = *roles.node(card.id);
        if (!lost.isEmpty())
            card.remark = {fill(Text::tr("was leader of partition(s) %1", nullptr, int(lost.size())), joinIds(lost)),
                           Tone::Bad};
        else if (node.registered && node.reachable == false)
            card.remark = {Text::tr("the cluster still lists it as live"), Tone::Bad};
    }
}

QList<NodeCard::Partition> partitionsOn(int node, const TopicRoles& topic, const std::vector<Election>& elections,
                                        Duration at) {
    using Replica = NodeCard::Replica;
    QList<NodeCard::Partition> list;
    for (const PartitionRoles& partition : topic.partitions) {
        if (!partition.replicas.contains(node))
            continue;
        NodeCard::Partition entry{partition.id, partition.leader == node       ? Replica::Leader
                                                : partition.isr.contains(node) ? Replica::InSync
                                                                               : Replica::OutOfSync};
        for (const Election& election : elections) {
            if (election.role == Role{Role::Kind::Leader, partition.id} && election.to == node &&
                partition.leader == node && election.at <= at && at - election.at < 60s)
                entry.note = {fill(Text::tr("elected %1 ago"), since(election.at, at)), Tone::Info};
        }
        list << entry;
    }
    return list;
}

} // namespace

QList<NodeCard> buildNodeCards(const RoleSnapshot& roles, const QString& topicName, const RunModel* run, Duration at) {
    const bool probed = run && topicName == run->topic();
    const std::vector<Election> elections = probed ? findElections(*run) : std::vector<Election>();
    const ReplicaCounts counts = countReplicas(roles);
    const TopicRoles* topic = roles.topic(topicName);
    QList<NodeCard> cards;
    for (const NodeRoles& node : roles.nodes) {
        NodeCard card{.id = node.id, .title = capitalized(nodeName(roles, node.id)), .status = nodeStatus(node)};
        QStringList details;
        if (!node.zone.isEmpty())
            details << fill(Text::tr("zone %1"), node.zone);
        if (node.voter)
            details << fill(Text::tr("voter, 1 of %1"), roles.voters().size());
        if (node.id == roles.controller && !roles.zookeeper)
            details << fill(Text::tr("epoch %1"), roles.controllerEpoch);
        if (!node.voter && !node.address.isEmpty())
            details << node.address.text();
        card.subtitle = details.join(" · ");

        if (node.id == roles.controller)
            card.badges << Cell(node.broker ? Text::tr("Controller") : Text::tr("Active controller"), Tone::Controller);
        else if (!node.broker && roles.controller != noNode)
            card.remark = {Text::tr("standby"), Tone::Unknown};
        QStringList groups;
        for (const GroupRoles& group : roles.groups) {
            if (group.coordinator == node.id)
                groups << (run ? run->groupLabel(group.name) : group.name);
        }
        if (!groups.isEmpty())
            card.badges << Cell(groups.size() == 1 ? fill(Text::tr("Coordinator: %1"), groups.first())
                                                   : fill(Text::tr("Coordinator of %1 groups"), groups.size()),
                                Tone::Coordinator);
        if (topic)
            card.partitions = partitionsOn(node.id, *topic, elections, at);
        card.broker = node.broker;
        if (node.broker && (!run || run->cluster.recorded()))
            addCounts(card, counts);
        if (run)
            addFaults(card, roles, *run, at, probed);
        if (const int offline = counts.byBroker.value(node.id).offline; offline > 0 && node.registered)
            card.remark = {Text::tr("log folder offline: %n replica(s)", nullptr, offline), Tone::Bad};
        cards << card;
    }
    std::ranges::stable_partition(cards, std::not_fn(&NodeCard::broker));
    return cards;
}

} // namespace bd
