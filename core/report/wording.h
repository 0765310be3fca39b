#pragma once

#include "core/analysis/elections.h"
#include "core/model/table.h"

// The names and phrases that the window, the command line and the report share.

namespace bd {

/// Empty in English. In another language it says that a model has translated the text.
QString translationNote();
/// "broker 1", or "controller 100".
QString nodeName(const RoleSnapshot& roles, int node);
/// The same, or "brokers 2 and 3".
QString nodesName(const RoleSnapshot& roles, QList<int> nodes);

/// "a, b and c", or "a, b, c, d and 3 more".
QString namesText(QStringList names);
/// "14:03:22", by the clock of the machine that recorded the run.
QString formatWallClock(const RunModel& model, Duration time, int decimals = 0);
/// "UTC+1": the zone of that clock.
QString zoneName(const RunModel& model);
/// "2026-03-01 14:03:22 UTC+1", for milliseconds since 1970.
QString formatDate(const RunModel& model, qint64 moment);
/// "KRaft", "ZooKeeper", or just "Kafka" where we cannot tell.
QString modeName(const RoleSnapshot& roles);
/// The drill's own partitions by number, and other topics by how many of theirs.
QString partitionList(const QList<PartitionRef>& refs, const QString& ownTopic);
/// "broker 1", or an application's name.
QString faultSubject(const RunModel& model, const FaultRecord& fault);
/// The same for this fault and those that were fired with it.
QString batchSubjects(const RunModel& model, const FaultRecord& fault);
/// "Kill broker 1"
QString faultName(const RunModel& model, const FaultRecord& fault);

/// The nodes of this fault and of those that were fired with it.
QList<int> batchNodes(const RunModel& model, const FaultRecord& fault);

/// "Kill brokers 1 and 2"
QString batchName(const RunModel& model, const FaultRecord& fault);
/// "killed"
QString faultState(const FaultRecord& fault);
/// "leader of partition 0"
QString roleName(const RunModel& model, const Role& role);
/// All that the node holds of the roles that the run follows, or "–".
QString rolesText(const RunModel& model, const RoleSnapshot& roles, int node);

/// The same over every topic and group, for roles from `clusterAt`.
QString clusterRolesText(const RunModel& model, const RoleSnapshot& cluster, int node);
/// "9.2 s", or "at least 9.2 s".
QString gapText(const Gap& gap);
/// For a fault that no election is laid to: says so, as firmly as the evidence allows.
QString noElectionText(const RunModel& model, const FaultRecord& fault);

struct ImpactRow {
    QString subject;
    QString text;
    Tone tone = Tone::Plain;
};
/// The same subjects in the same order for any impact, so that a prediction and an observation can stand side by side.
QList<ImpactRow> impactRows(const Impact& impact, const QString& ownTopic);
/// What a prediction had to do without, a sentence each.
QStringList impactCaveats(const Impact& impact);

} // namespace bd
