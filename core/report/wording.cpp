#include "core/report/wording.h"

#include "core/analysis/catalog.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace bd {

QString partitionList(const QList<PartitionRef>& refs, const QString& ownTopic) {
    QMap<QString, QList<int>> byTopic;
    for (const PartitionRef& ref : refs)
        byTopic[ref.topic] << ref.partition;
    QStringList items;
    for (auto&& [topic, partitions] : byTopic.asKeyValueRange()) {
        std::ranges::sort(partitions);
        const int count = int(partitions.size());
        const QString name =
            topic == ownTopic ? Text::tr("the drill's topic") : QString(topic).remove(ownTopic + appTopicInfix);
        const QString text = count <= 4
                                 ? fill(Text::tr("partition(s) %1 of %2", nullptr, count), joinIds(partitions), name)
                                 : fill(Text::tr("%1 partitions of %2"), count, name);
        items.insert(topic == ownTopic ? 0 : items.size(), text);
    }
    return abridged(items);
}

QString namesText(QStringList names) {
    constexpr qsizetype most = 5;
    if (names.size() > most)
        return fill(Text::tr("%1 and %2 more"), names.first(most - 1).join(", "), formatCount(names.size() - most + 1));
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return names.isEmpty() ? last : fill(Text::tr("%1 and %2"), names.join(", "), last);
}

QString formatWallClock(const RunModel& model, Duration time, int decimals) {
    const qint64 local = model.start.wallClock + toMillis(time) + model.start.utcOffset * 1000LL;
    return QDateTime::fromMSecsSinceEpoch(local, QTimeZone::UTC)
        .toString("HH:mm:ss.zzz")
        .left(decimals > 0 ? 9 + decimals : 8);
}

QString zoneName(const RunModel& model) {
    static const QRegularExpression padding(R"((?<=[+-])0|:00\z)");
    return QDateTime::fromMSecsSinceEpoch(0, QTimeZone::fromSecondsAheadOfUtc(model.start.utcOffset))
        .timeZoneAbbreviation()
        .remove(padding);
}

QString formatDate(const RunModel& model, qint64 moment) {
    return QDateTime::fromMSecsSinceEpoch(moment + model.start.utcOffset * 1000LL, QTimeZone::UTC)
               .toString("yyyy-MM-dd HH:mm:ss ") +
           zoneName(model);
}

QString modeName(const RoleSnapshot& roles) {
    if (roles.platform == Platform::Redpanda || roles.platform == Platform::Migrating)
        return roles.platform == Platform::Redpanda ? "Redpanda" : "ZooKeeper → KRaft";
    return roles.zookeeper ? "ZooKeeper" : roles.voters().isEmpty() ? "Kafka" : "KRaft";
}

QString translationNote() {
    const QString note = Text::tr("model-translated");
    return note == "model-translated" ? QString() : note;
}

QString nodeName(const RoleSnapshot& roles, int node) {
    const NodeRoles* known = roles.node(node);
    return fill(known && !known->broker ? Text::tr("controller %1") : Text::tr("broker %1"), node);
}

QString nodesName(const RoleSnapshot& roles, QList<int> nodes) {
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    if (nodes.size() == 1)
        return nodeName(roles, nodes.first());
    const bool brokers = std::ranges::all_of(nodes, [&](int id) { return !roles.node(id) || roles.node(id)->broker; });
    const int last = nodes.takeLast();
    return fill(brokers ? Text::tr("brokers %1 and %2") : Text::tr("nodes %1 and %2"), joinIds(nodes), last);
}

QString faultSubject(const RunModel& model, const FaultRecord& fault) {
    return fault.plan.app.isEmpty() ? nodeName(model.roles(), fault.plan.node) : fault.plan.app;
}

QString batchSubjects(const RunModel& model, const FaultRecord& fault) {
    QStringList apps;
    for (const FaultRecord& other : model.faults) {
        if (other.plan.batch == fault.plan.batch)
            apps << other.plan.app;
    }
    return fault.plan.app.isEmpty() ? nodesName(model.roles(), batchNodes(model, fault)) : namesText(apps);
}

QString faultName(const RunModel& model, const FaultRecord& fault) {
    return capitalized(fill(faultWords(fault.plan.kind).action, faultSubject(model, fault)));
}

QList<int> batchNodes(const RunModel& model, const FaultRecord& fault) {
    QList<int> nodes;
    for (const FaultRecord& other : model.faults) {
        if (other.plan.batch == fault.plan.batch)
            nodes << other.plan.node;
    }
    return nodes;
}

QString batchName(const RunModel& model, const FaultRecord& fault) {
    return capitalized(fill(faultWords(fault.plan.kind).action, batchSubjects(model, fault)));
}

QString faultState(const FaultRecord& fault) {
    return faultWords(fault.plan.kind).state;
}

QString roleName(const RunModel& model, const Role& role) {
    switch (role.kind) {
    case Role::Kind::Leader:
        return fill(Text::tr("leader of partition %1"), role.partition);
    case Role::Kind::Coordinator:
        return fill(Text::tr("coordinator of %1"), model.groupLabel(role.group));
    case Role::Kind::Controller:
        break;
    }
    return Text::tr("active controller");
}

QString rolesText(const RunModel& model, const RoleSnapshot& roles, int node) {
    QStringList held;
    QList<int> led;
    for (const Role& role : rolesOf(model)) {
        if (role.holder(roles, model.topic()) != node)
            continue;
        if (role.kind == Role::Kind::Leader)
            led << role.partition;
        else
            held << roleName(model, role);
    }
    if (!led.isEmpty())
        held.prepend(fill(Text::tr("leader of partition(s) %1", nullptr, int(led.size())), joinIds(led)));
    return held.isEmpty() ? "–" : held.join("; ");
}

QString clusterRolesText(const RunModel& model, const RoleSnapshot& cluster, int node) {
    if (!model.cluster.recorded())
        return rolesText(model, cluster, node);
    QStringList held;
    if (cluster.controller == node)
        held << Text::tr("active controller");
    else if (cluster.voters().contains(node) && cluster.controller != noNode)
        held << Text::tr("standby controller");
    if (const ReplicaCounts counts = countReplicas(cluster); counts.byBroker.value(node).leads > 0)
        held << fill(Text::tr("leader of %1 of %2 partitions"), formatCount(counts.byBroker[node].leads),
                     formatCount(counts.partitions));
    QStringList groups;
    for (const GroupRoles& group : cluster.groups) {
        if (group.coordinator == node)
            groups << model.groupLabel(group.name);
    }
    if (!groups.isEmpty())
        held << fill(Text::tr("coordinator of %1"), namesText(groups));
    return held.isEmpty() ? "–" : held.join("; ");
}

QString gapText(const Gap& gap) {
    const QString length = formatDuration(gap.span.length());
    return gap.open ? fill(Text::tr("at least %1"), length) : length;
}

QString noElectionText(const RunModel& model, const FaultRecord& fault) {
    const auto during = [&](const Interval& dark) { return dark.overlaps({fault.planned, *fault.recovered}); };
    if (!fault.recovered || std::ranges::any_of(model.unobserved(), during) ||
        model.rolesAt(fault.planned).controller == noNode)
        return Text::tr("No election was seen");
    const bool elsewhere = fault.observed && !fault.observed->moves.isEmpty();
    return elsewhere ? Text::tr("There was no election in the drill's topic") : Text::tr("There was no election");
}

QList<ImpactRow> impactRows(const Impact& impact, const QString& ownTopic) {
    QList<PartitionRef> moved;
    for (const LeaderMove& move : impact.moves)
        moved << move.partition;
    QStringList groups = impact.groups;
    groups.replaceInStrings(ownTopic + '-', "");
    const auto row = [&](const QString& subject, const QList<PartitionRef>& refs, Tone tone) {
        return ImpactRow{subject, partitionList(refs, ownTopic), refs.isEmpty() ? Tone::Plain : tone};
    };
    const QString quorum = impact.quorumLost        ? Text::tr("lost: nothing can be elected")
                           : impact.controllerMoves ? Text::tr("holds, under a new controller")
                           : impact.unknowns.contains(Impact::Unknown::Quorum) ? Text::tr("unknown")
                                                                               : Text::tr("no change");
    return {
        row(Text::tr("Leaders that move"), moved, Tone::Info),
        row(Text::tr("Below min ISR"), impact.belowMinIsr, Tone::Bad),
        row(Text::tr("Stalled, with no controller"), impact.stalled, Tone::Bad),
        row(Text::tr("Offline"), impact.offline, Tone::Bad),
        row(Text::tr("Cut off from clients"), impact.unreachable, Tone::Bad),
        {Text::tr("Lose their coordinator"), abridged(groups), groups.isEmpty() ? Tone::Plain : Tone::Info},
        {Text::tr("Controller quorum"), quorum,
         impact.quorumLost        ? Tone::Bad
         : impact.controllerMoves ? Tone::Info
                                  : Tone::Plain},
    };
}

QStringList impactCaveats(const Impact& impact) {
    const QMap<Impact::Unknown, QString> sentences{
        {Impact::Unknown::View, Text::tr("No broker is answering, so this rests on the last roles that were seen.")},
        {Impact::Unknown::Quorum, Text::tr("It could not be seen which controllers are alive.")},
        {Impact::Unknown::Topics, Text::tr("ACLs may hide topics from this user, and those are not counted.")},
        {Impact::Unknown::Hosts, Text::tr("Not every host could be asked for other consoles' faults.")},
        {Impact::Unknown::Brokers, Text::tr("A broker that does not answer this console counts as down.")},
        {Impact::Unknown::Timeouts,
         Text::tr(
             "The brokers' session timeout could not be read. A short one lets the next controller fence them all.")},
        {Impact::Unknown::MinIsr, Text::tr("Min ISR could not be read for every topic.")},
        {Impact::Unknown::Effect, Text::tr("What this fault does is not known; it is taken to bring the node down.")},
    };
    QStringList caveats;
    for (const Impact::Unknown unknown : impact.unknowns)
        caveats << sentences[unknown];
    if (impact.sessionsTooShort)
        caveats << Text::tr("broker.session.timeout.ms is so short that every broker may be fenced before it has found "
                            "the new controller.");
    if (impact.quorumLost)
        caveats << Text::tr("When the quorum returns, brokers may be fenced, and any partition offline, for a moment.");
    if (impact.worstCase)
        caveats << Text::tr(
            "This is the worst case: whether replicas fall behind depends on the load and the fault's length.");
    return caveats;
}

} // namespace bd
