#include "core/model/target.h"

#include "core/base/text.h"

namespace bd {
namespace {

const QStringList kindNames{"broker", "controller", "leader", "follower", "coordinator",
                            "zone",   "standby",    "victim", "app",      "transaction-coordinator"};

Result<QList<int>> holder(int node, const Translatable& role) {
    if (node == noNode)
        return refused(fill(Text::tr("No node is known to be the %1 now."), role),
                       Text::tr("Wait for the cluster to settle, or name a node with broker:ID."));
    return QList{node};
}

Result<QList<int>> resolve(const Target& target, const RoleSnapshot& roles, const TargetScope& scope) {
    QStringList known;
    QList<int> found;
    switch (target.kind) {
    case Target::Kind::Broker:
        for (const NodeRoles& node : roles.nodes)
            found << node.id;
        if (found.contains(target.number))
            return QList{target.number};
        return badInput(fill(Text::tr("The cluster has no node %1."), target.number),
                        fill(Text::tr("Its nodes are %1."), joinIds(found)));
    case Target::Kind::Standby:
        for (const int voter : roles.voters()) {
            if (roles.controller != noNode && voter != roles.controller && !scope.underFault.contains(voter))
                return QList{voter};
        }
        return holder(noNode, Text::tr("standby controller"));
    case Target::Kind::Victim:
        if (scope.victims.contains(target.name))
            return scope.victims[target.name];
        return refused(fill(Text::tr("The fault \"%1\" was not injected into any node."), target.name),
                       Text::tr("Do not skip its step."));
    case Target::Kind::Zone:
        if (target.name.isEmpty()) {
            BD_TRY(leader, resolve({Target::Kind::Leader}, roles, scope));
            const QString zone = roles.node(leader.first())->zone;
            return resolve({.kind = Target::Kind::Zone, .name = zone.isEmpty() ? "?" : zone}, roles, scope);
        }
        for (const NodeRoles& node : roles.nodes) {
            if (node.zone == target.name)
                found << node.id;
            else if (!node.zone.isEmpty() && !known.contains(node.zone))
                known << node.zone;
        }
        if (!found.isEmpty())
            return found;
        return badInput(fill(Text::tr("No node is in the zone \"%1\"."), target.name),
                        known.isEmpty()
                            ? Text::tr("Set broker.rack on the brokers, or \"zone\" on the profile's nodes.")
                            : suggestion(target.name, known));
    case Target::Kind::App:
        return found;
    case Target::Kind::TransactionCoordinator: {
        const QString id =
            target.name.isEmpty() ? scope.firstTransactionalId : scope.transactionalIds.value(target.name, target.name);
        if (id.isEmpty())
            return badInput(
                Text::tr("The target \"transaction-coordinator\" needs a transactional producer."),
                Text::tr("Add one to the drill, or name a transactional.id with transaction-coordinator:ID."));
        // Kafka spreads transactional ids over this topic as it does groups over the offsets topic.
        const TopicRoles* log = roles.topic(transactionsTopic);
        return holder(log ? log->partitions[offsetsPartition(id, int(log->partitions.size()))].leader : noNode,
                      fill(Text::tr("transaction coordinator of %1"), id));
    }
    case Target::Kind::Controller:
        return holder(roles.controller, Text::tr("active controller"));
    case Target::Kind::Coordinator: {
        const QString group = target.name.isEmpty() ? scope.firstGroup : scope.groups.value(target.name, target.name);
        if (group.isEmpty())
            return badInput(Text::tr("The target \"coordinator\" needs a consumer."),
                            Text::tr("Add one to the drill, or name a group with coordinator:GROUP."));
        // Any name has a coordinator, so a misspelt one would lead to some other broker.
        std::ranges::transform(roles.groups, std::back_inserter(known), &GroupRoles::name);
        if (group == target.name && !known.contains(group) && !roles.partial && !roles.quorumHidden)
            return badInput(fill(Text::tr("The cluster has no group \"%1\"."), group),
                            nearest(group, known).isEmpty() ? QString(Text::tr("\"brokerdrill roles\" lists them."))
                                                            : suggestion(group, known));
        return holder(roles.coordinator(group), fill(Text::tr("coordinator of %1"), group));
    }
    case Target::Kind::Leader:
    case Target::Kind::Follower:
        break;
    }
    const QString topic = target.name.isEmpty() ? scope.topic : scope.topics.value(target.name, target.name);
    const PartitionRoles* partition = roles.partition(topic, target.number);
    if (!partition)
        return badInput(fill(Text::tr("The topic %1 has no partition %2."), topic, target.number),
                        Text::tr("Partitions count from 0; \"brokerdrill roles\" lists them."));
    if (target.kind == Target::Kind::Leader)
        return holder(partition->leader, fill(Text::tr("leader of partition %1"), target.number));
    for (const int replica : partition->isr) {
        if (replica != partition->leader && !scope.underFault.contains(replica))
            return QList{replica};
    }
    return holder(noNode, fill(Text::tr("in-sync follower of partition %1"), target.number));
}

} // namespace

Result<Target> Target::parse(const QString& text) {
    const QString word = text.section(':', 0, 0).trimmed().toLower();
    const QString rest = text.section(':', 1).trimmed();
    const QString forms = Text::tr("Use broker:ID, controller, leader:P, follower:P, coordinator, "
                                   "transaction-coordinator, zone:NAME or app:NAME.");
    const QString cause = fill(Text::tr("\"%1\" is not a target."), text);
    if (!kindNames.contains(word))
        return badInput(cause, nearest(word, kindNames).isEmpty() ? forms : suggestion(word, kindNames) + ' ' + forms);

    Target target{.kind = Kind(kindNames.indexOf(word))};
    bool valid = true;
    switch (target.kind) {
    case Kind::Broker:
        target.number = rest.toInt(&valid);
        break;
    case Kind::Controller:
    case Kind::Standby:
        valid = rest.isEmpty();
        break;
    case Kind::Leader:
    case Kind::Follower:
        target.name = rest.section('/', 0, -2).trimmed();
        if (!rest.contains('/'))
            target.name.clear();
        target.number = rest.section('/', -1).toInt(&valid);
        break;
    case Kind::Zone:
    case Kind::App:
    case Kind::Victim:
        valid = !rest.isEmpty() || text.trimmed().toLower() == "zone";
        [[fallthrough]];
    case Kind::TransactionCoordinator:
    case Kind::Coordinator:
        target.name = rest;
        break;
    }
    if (!valid || target.number < 0)
        return badInput(cause, forms);
    return target;
}

QString Target::phrase() const {
    const QString partition = name.isEmpty() ? QString::number(number) : text().section(':', 1);
    switch (kind) {
    case Kind::Broker:
        return fill(Text::tr("node %1"), number);
    case Kind::Controller:
        return Text::tr("the active controller");
    case Kind::Standby:
        return Text::tr("a standby controller");
    case Kind::Leader:
        return fill(Text::tr("the leader of partition %1"), partition);
    case Kind::Follower:
        return fill(Text::tr("a follower of partition %1"), partition);
    case Kind::Coordinator:
        return name.isEmpty() ? Text::tr("the group's coordinator") : fill(Text::tr("the coordinator of %1"), name);
    case Kind::Zone:
        return name.isEmpty() ? Text::tr("every node in the leader's zone")
                              : fill(Text::tr("every node in zone %1"), name);
    case Kind::App:
        return fill(Text::tr("the application %1"), name);
    case Kind::TransactionCoordinator:
        return name.isEmpty() ? Text::tr("the transaction coordinator")
                              : fill(Text::tr("the transaction coordinator of %1"), name);
    case Kind::Victim:
        break;
    }
    return fill(Text::tr("the target of the fault \"%1\""), name);
}

QString Target::text() const {
    QString rest = name;
    if (kind == Kind::Broker || kind == Kind::Leader || kind == Kind::Follower)
        rest += (name.isEmpty() ? "" : "/") + QString::number(number);
    return kindNames[int(kind)] + (rest.isEmpty() ? "" : ":") + rest;
}

Result<QList<int>> resolveTargets(const QList<Target>& targets, const RoleSnapshot& roles, const TargetScope& scope) {
    // A list that names "follower:0" twice means two followers.
    TargetScope remaining = scope;
    QList<int> nodes;
    for (const Target& target : targets) {
        BD_TRY(found, resolve(target, roles, remaining));
        for (const int node : found) {
            if (!nodes.contains(node))
                nodes << node;
        }
        remaining.underFault += found;
    }
    return nodes;
}

} // namespace bd
