#pragma once

#include "core/base/error.h"
#include "core/model/role_snapshot.h"

#include <QMap>

namespace bd {

/// Whom a fault is aimed at: a node, a zone, or whoever holds a role at the moment of firing.
struct Target {
    enum class Kind {
        Broker,
        Controller,
        Leader,
        Follower,
        Coordinator,
        Zone,
        Standby,
        Victim,
        App,
        TransactionCoordinator
    };

    Kind kind = Kind::Broker;
    int number = 0; ///< The node's id, or the partition.
    QString name;   ///< The topic, group, zone, fault, application or producer. Empty means the drill's own topic, its
                    ///< first consumer, or its first leader's zone.

    /// Reads "broker:1", "controller", "leader:0", "follower:orders/2", "coordinator:billing", "zone:a".
    static Result<Target> parse(const QString& text);
    QString text() const;
    /// "the leader of partition 0"
    QString phrase() const;
};

/// What the short forms of a target refer to.
struct TargetScope {
    QString topic;
    QString firstGroup;
    QMap<QString, QString> groups; ///< The group of each of the drill's consumers, by the consumer's name.
    QList<int> underFault;
    QMap<QString, QList<int>> victims; ///< The nodes that each named fault targeted.
    bool ownsOffsets = false;          ///< Steps may rearrange the offsets topic, as on the lab.
    QStringList streamTopics;          ///< The run's other topics.
    QList<int> recovering;             ///< Healed by this run, and not yet back.
    QMap<QString, QString> topics;     ///< The applications' topics, by their names in the drill.
    QString firstTransactionalId;
    QMap<QString, QString> transactionalIds; ///< By the producer's name.
};

/// The ids of the nodes that the targets stand for now, each once. An application stands for none.
Result<QList<int>> resolveTargets(const QList<Target>& targets, const RoleSnapshot& roles, const TargetScope& scope);

} // namespace bd
