#include "core/analysis/guard.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"

#include <set>

namespace bd {

QStringList harmNames() {
    return {"below-min-isr", "quorum-loss", "offline-partitions"};
}

Guard Guard::assess(const Impact& impact, const QStringList& ownTopics, bool undoneOnHost, const QString& cluster,
                    bool lab, bool recovery) {
    Guard guard{.recovery = recovery && !lab};
    if (!impact.belowMinIsr.isEmpty() || !impact.stalled.isEmpty()) // either way, acks=all stops
        guard.harms << "below-min-isr";
    if (impact.quorumLost)
        guard.harms << "quorum-loss";
    if (!impact.offline.isEmpty())
        guard.harms << "offline-partitions";

    std::set<QString> topics;
    for (const PartitionRef& ref : impact.belowMinIsr + impact.offline + impact.unreachable + impact.stalled)
        topics.insert(ref.topic);
    for (const QString& own : ownTopics)
        topics.erase(own);
    guard.topicsAtRisk = {topics.begin(), topics.end()};
    guard.incomplete = !impact.unknowns.isEmpty();
    guard.noUndoOnHost = !undoneOnHost;
    if (!lab && !guard.reasons().isEmpty())
        guard.clusterName = cluster;
    return guard;
}

QList<Translatable> Guard::reasons() const {
    constexpr qsizetype named = 8;
    QList<Translatable> sentences;
    if (topicsAtRisk.size() > named)
        sentences << fill(Text::tr("Topics at risk: %1, and %2 more."), topicsAtRisk.first(named).join(", "),
                          topicsAtRisk.size() - named);
    else if (!topicsAtRisk.isEmpty())
        sentences << fill(Text::tr("Topics at risk: %1."), topicsAtRisk.join(", "));
    if (harms.contains("quorum-loss"))
        sentences << Text::tr("Without a quorum, no topic can survive another failure.");
    if (incomplete)
        sentences << Text::tr("The prediction is incomplete.");
    if (noUndoOnHost)
        sentences << Text::tr("No host will undo this fault if this machine dies.");
    if (recovery)
        sentences << Text::tr("A recovery drill that breaks brokers is meant for the practice cluster.");
    return sentences;
}

Consent Guard::forTrial(Consent consent, bool lab) const {
    if (lab || topicsAtRisk.isEmpty())
        consent.allowed << "below-min-isr";
    return consent;
}

Result<> Guard::admit(const Consent& consent) const {
    QStringList missing = harms;
    missing.removeIf([&](const QString& harm) { return consent.allowed.contains(harm); });
    if (!missing.isEmpty())
        return refused(joined({fill(Text::tr("The fault was refused, because it would cause: %1."), missing.join(", ")),
                               joined(counted)}),
                       fill(Text::tr("If the drill means to, add \"allow: [%1]\" to it, or pass --allow %2."),
                            missing.join(", "), missing.join(" --allow ")));
    if (!clusterName.isEmpty() && consent.clusterName != clusterName)
        return refused(joined({Text::tr("The fault was refused, because the cluster's name was not confirmed."),
                               joined(reasons())}),
                       fill(Text::tr("To go ahead all the same, pass --confirm %1."), shellWord(clusterName)));
    return {};
}

Result<> admitReassignment(const Impact& impact, const QString& topic, const Consent& consent) {
    if (impact.belowMinIsr.isEmpty() || consent.allowed.contains("below-min-isr"))
        return {};
    return refused(reassignmentWarning(impact, topic),
                   Text::tr("Nothing was changed. Lower its min.insync.replicas until the copy is done, or accept "
                            "that with --allow below-min-isr, or in a drill with \"allow: [below-min-isr]\"."));
}

Translatable reassignmentWarning(const Impact& impact, const QString& topic) {
    if (impact.belowMinIsr.isEmpty())
        return impact.unknowns.isEmpty()
                   ? QString()
                   : fill(Text::tr("The min ISR of %1 could not be read. If it is above the present number of "
                                   "replicas, writes with acks=all will stop until the new replicas have caught up."),
                          topic);
    return fill(Text::tr("Writes with acks=all to %n partition(s) of %1 would stop until the new replicas have caught "
                         "up: Kafka caps min ISR at the number of replicas, and a new replica raises that cap at once.",
                         nullptr, int(impact.belowMinIsr.size())),
                topic);
}

} // namespace bd
