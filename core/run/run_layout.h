#pragma once

#include "core/base/error.h"
#include "core/config/cluster.h"
#include "core/model/target.h"
#include "core/model/workload.h"

namespace bd {

/// A workload fitted to a cluster: named, sized, and placed on brokers.
struct RunLayout {
    Workload workload;
    QList<QList<int>> replicas;                      ///< By partition, the leader first.
    QMap<QString, QList<QList<int>>> streamReplicas; ///< The same for each stream, so a target hits them alike.
    QMap<QString, QList<QList<int>>>
        appReplicas; ///< And for each of the applications' topics, by its name in the drill.
    bool lab = false;
    QString name;             ///< With which the names of all its own topics and groups start.
    QString tag;              ///< In the ids of the run's HTTP requests.
    QMap<int, qint64> starts; ///< In a topic that was given: where the run's records begin.

    /// Leaders go round the live brokers, and followers to other zones where there are any.
    static Result<RunLayout> fit(Workload workload, const RoleSnapshot& roles);
    /// The same, or on the existing topic that the profile gives for probing, if that is as the workload needs it.
    static Result<RunLayout> fit(const Workload& workload, const RoleSnapshot& roles, const Cluster& cluster);
    /// The roles as they will be once the topic is made and its consumers have joined.
    RoleSnapshot imagine(RoleSnapshot roles) const;
    /// A step may change the run's own topic, and on the lab the offsets topic too.
    Result<> mayChange(const QString& topic) const;
    /// The probes'.
    QStringList groups() const;
    TargetScope scope() const;
    /// As it goes into the journal: with the probes' whole settings, less their secrets.
    Workload recorded() const;
};

/// Eight random hexadecimal digits.
QString randomId();

} // namespace bd
