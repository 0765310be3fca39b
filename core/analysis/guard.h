#pragma once

#include "core/base/error.h"
#include "core/model/impact.h"

namespace bd {

/// The words of `allow` and `--allow`.
QStringList harmNames();

/// What the operator has agreed to.
struct Consent {
    QStringList allowed;
    QString clusterName; ///< As typed, to confirm a risk to a real cluster.
};

/// What the operator must agree to before a fault may be carried out.
struct Guard {
    QStringList harms;
    QStringList topicsAtRisk; ///< Harmed topics other than the drill's own.
    bool incomplete = false;
    bool noUndoOnHost = false;
    bool recovery = false; ///< The fault is part of a recovery drill, which is meant for the lab.
    QString clusterName;   ///< The name that must be typed, or empty if none is needed.
    QList<Translatable>
        counted; ///< A sentence for each outage that the prediction counts and that is not this run's doing.

    static Guard assess(const Impact& impact, const QStringList& ownTopics, bool undoneOnHost, const QString& cluster,
                        bool lab, bool recovery = false);
    /// Why the cluster's name is asked for, a sentence for each reason.
    QList<Translatable> reasons() const;
    Result<> admit(const Consent& consent) const;
    /// A trial takes topics below min ISR on purpose. That needs no leave on the lab, or for the run's own topics.
    Consent forTrial(Consent consent, bool lab) const;
};

/// The guard's answer to moving a topic's replicas.
Result<> admitReassignment(const Impact& impact, const QString& topic, const Consent& consent);
/// What that would cost; empty if nothing.
Translatable reassignmentWarning(const Impact& impact, const QString& topic);

} // namespace bd
