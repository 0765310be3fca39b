#include "core/report/harm_advice.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/report/harm_words.h"
#include "core/report/wording.h"

namespace bd {
namespace {

/// Why a lasting outage came about. Topics with the same one share a sentence of advice.
enum class Weakness { OneReplica, NoSpareReplica, NoFailover, SeveralDown };

Weakness weaknessOf(const RunModel& model, const Harm& harm) {
    const Harm::Outage& outage = *harm.longestLasting();
    if (outage.trouble < Trouble::BelowMinIsr)
        return Weakness::NoFailover;
    const QString name = harm.group ? offsetsTopic : harm.name;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const ClusterRecord::TimedTopic& seen : model.cluster.topics().value(name).roles) {
        for (const PartitionRoles& partition : seen.roles.partitions)
            fewest = std::min(fewest, partition.replicas.size());
    }
    if (fewest == 1 || model.cluster.minIsr().value(name) >= fewest)
        return fewest == 1 ? Weakness::OneReplica : Weakness::NoSpareReplica;
    // A leader that stays alive and is cut from its followers drops them all.
    const auto tookDown = [&](const FaultRecord& fault) {
        return heldDuring(fault, outage.span) && fault.plan.damage.down && !fault.plan.damage.isBadNetwork();
    };
    return std::ranges::any_of(model.faults, tookDown) ? Weakness::SeveralDown : Weakness::NoFailover;
}

} // namespace

QStringList adviceOnHarm(const RunModel& model) {
    std::map<Weakness, std::vector<Harm>> byWeakness;
    QList<Weakness> order; // that of the worst outage first
    for (const Harm& harm : usersCosts(model)) {
        if (!harm.longestLasting())
            continue;
        const Weakness weakness = weaknessOf(model, harm);
        if (!order.contains(weakness))
            order << weakness;
        byWeakness[weakness].push_back(harm);
    }
    QStringList sentences;
    for (const Weakness weakness : std::as_const(order)) {
        const std::vector<Harm>& harms = byWeakness[weakness];
        QStringList names;
        std::ranges::transform(harms, std::back_inserter(names), harmSubject);
        const QString topic = harms.front().group ? offsetsTopic : harms.front().name;
        const QString remedy =
            weakness == Weakness::OneReplica
                ? fill(Text::tr(
                           "%1: raise the replication factor from 1 to 3. \"brokerdrill repair %2\" writes the plan."),
                       namesText(names), shellWord(topic))
            : weakness == Weakness::NoSpareReplica
                ? fill(Text::tr("%1: use 3 replicas with min.insync.replicas=2. Min ISR is now as high as the number "
                                "of replicas, so the loss of any one stops writes."),
                       namesText(names))
            : weakness == Weakness::NoFailover
                ? fill(Text::tr("%1: Kafka does not fail over from this fault. Set up an alert on stalled writes, and "
                                "have a way to stop the broker."),
                       namesText(names))
                : fill(Text::tr("%1: too many replicas were away at once. Take one broker down at a time, and spread "
                                "the replicas over three zones."),
                       namesText(names));
        sentences << remedy + ' ' +
                         Text::tr("No client timeout would have helped: such an outage lasts until the broker is back "
                                  "and has caught up.");
    }
    return sentences;
}

QString coverageText(const Runs& runs, const Advice& advice) {
    QStringList covered;
    QStringList beyond;
    for (const RunModel* run : runs) {
        for (const Harm& harm : usersCosts(*run)) {
            if (!harm.group && !harm.internal)
                (harm.longestLasting() || harm.longest().open || harm.length() >= advice.deliveryTimeout ? beyond
                                                                                                         : covered)
                    << harm.name;
        }
    }
    beyond.removeDuplicates();
    covered.removeDuplicates();
    const QSet<QString> excepted(beyond.begin(), beyond.end());
    covered.removeIf([&](const QString& name) { return excepted.contains(name); });
    return joined(
        {covered.isEmpty() ? Translatable() : fill(Text::tr("That covers the stalls of %1."), namesText(covered)),
         beyond.isEmpty() ? Translatable() : fill(Text::tr("It does not cover %1."), namesText(beyond))});
}

} // namespace bd
