#include "core/report/harm_words.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/report/wording.h"

namespace bd {
namespace {

QString expectedText(const Harm& harm) {
    switch (harm.expected) {
    case Harm::Expected::Offline:
        return troubleText(Trouble::Offline, harm.group);
    case Harm::Expected::BelowMinIsr:
        return troubleText(Trouble::BelowMinIsr, harm.group);
    case Harm::Expected::Stalled:
        return Text::tr("stalled, with no controller");
    case Harm::Expected::CutOff:
        return Text::tr("cut off from clients");
    case Harm::Expected::Failover:
        return Text::tr("a failover");
    case Harm::Expected::Nothing:
        break;
    }
    return harm.group ? Text::tr("keeps its coordinator") : Text::tr("keeps its leaders");
}

bool wasPredicted(const Harm& harm) {
    return !harm.lasting || harm.expected >= (harm.longest.trouble == Trouble::Offline ? Harm::Expected::Offline
                                                                                       : Harm::Expected::CutOff);
}

Cell happened(const Harm& harm) {
    const Trouble trouble = harm.longest.trouble;
    QString text = harm.lasting || harm.open          ? troubleText(trouble, harm.group)
                   : !harm.group                      ? QString(Text::tr("stalled, then went on by itself"))
                   : trouble == Trouble::LeaderSilent ? QString(Text::tr("no coordinator, until a new one took over"))
                                                      : QString(Text::tr("commits stalled, then went on"));
    if (harm.lasting && !harm.group && harm.partitionsHit < harm.partitions)
        text = fill(Text::tr("%1 (%2 of %3 partitions)"), text, harm.partitionsHit, harm.partitions);
    return {text, harm.lasting ? Tone::Bad : Tone::Plain};
}

QString harmClause(const Harm& harm) {
    const Trouble trouble = harm.longest.trouble;
    const bool leaderless = trouble == Trouble::Offline || trouble == Trouble::LeaderSilent;
    return fill(harm.group
                    ? (leaderless ? Text::tr("%1 had no coordinator for %2") : Text::tr("%1 could not commit for %2"))
                : trouble == Trouble::Offline     ? Text::tr("%1 was offline for %2")
                : trouble == Trouble::BelowMinIsr ? Text::tr("%1 was below min ISR for %2")
                                                  : Text::tr("%1 took no writes for %2"),
                harmSubject(harm), outageText(harm));
}

/// For a run that has no record of the cluster, and so no durations.
QString harmOfOlderRun(const RunModel& model) {
    QStringList clauses;
    for (const FaultRecord& fault : model.faults) {
        if (fault.observed && !fault.observed->offline.isEmpty())
            clauses << fill(Text::tr("offline: %1"), partitionList(fault.observed->offline, model.topic()));
        if (fault.observed && !fault.observed->belowMinIsr.isEmpty())
            clauses << fill(Text::tr("below min ISR: %1"), partitionList(fault.observed->belowMinIsr, model.topic()));
    }
    clauses.removeDuplicates();
    return clauses.isEmpty() ? QString() : fill(Text::tr("Harm was done: %1."), abridged(clauses));
}

/// Why a lasting outage came about. Topics with the same one share a sentence of advice.
enum class Weakness { OneReplica, NoSpareReplica, NoFailover, SeveralDown };

Weakness weaknessOf(const RunModel& model, const Harm& harm) {
    if (harm.longest.trouble < Trouble::BelowMinIsr)
        return Weakness::NoFailover;
    const QString name = harm.group ? offsetsTopic : harm.name;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const ClusterRecord::TimedTopic& seen : model.cluster.topics().value(name).roles) {
        for (const PartitionRoles& partition : seen.roles.partitions)
            fewest = std::min(fewest, partition.replicas.size());
    }
    return fewest == 1                                    ? Weakness::OneReplica
           : model.cluster.minIsr().value(name) >= fewest ? Weakness::NoSpareReplica
                                                          : Weakness::SeveralDown;
}

} // namespace

QString harmSubject(const Harm& harm) {
    if (harm.own)
        return harm.group ? Text::tr("the drill's group") : Text::tr("the drill's topic");
    return harm.group ? fill(Text::tr("group %1"), harm.name) : harm.name;
}

QString troubleText(Trouble trouble, bool group) {
    switch (trouble) {
    case Trouble::Offline:
        return group ? Text::tr("no coordinator") : Text::tr("offline");
    case Trouble::BelowMinIsr:
        return group ? Text::tr("cannot commit") : Text::tr("below min ISR");
    case Trouble::LeaderSilent:
        return group ? Text::tr("no coordinator") : Text::tr("leader not answering");
    case Trouble::FollowerSilent:
        return group ? Text::tr("cannot commit") : Text::tr("waiting for a follower");
    case Trouble::None:
        break;
    }
    return group ? Text::tr("has a coordinator") : Text::tr("takes writes");
}

QString outageText(const Harm& harm) {
    return (harm.open || harm.beforeAnyFault ? "≥ " : "") + formatDuration(harm.length());
}

std::vector<Harm> usersCosts(const RunModel& model) {
    std::vector<Harm> harms = findHarm(model);
    std::erase_if(harms, std::not_fn(isUsersCost));
    return harms;
}

Table worstCostsTable(const RunModel& model) {
    constexpr qsizetype mostRows = 10;
    const std::vector<Harm> harms = usersCosts(model);
    Table table{.title = Text::tr("What it cost"),
                .header = {Text::tr("Topic or group"), Text::tr("Longest outage"), Text::tr("What happened"),
                           Text::tr("From"), Text::tr("Predicted")}};
    if (harms.empty())
        return table;
    table.note = blindSpots(model).join(' ');
    for (const Harm& harm : harms) {
        if (table.rows.size() + 1 == mostRows && std::ssize(harms) > mostRows) {
            table.rows << QList<Cell>{fill(Text::tr("%1 more"), formatCount(std::ssize(harms) - table.rows.size())),
                                      fill(Text::tr("up to %1"), formatDuration(harm.length())),
                                      {},
                                      {},
                                      {}};
            break;
        }
        const Tone tone = harm.lasting ? Tone::Bad : Tone::Plain;
        table.rows << QList<Cell>{{harmSubject(harm), tone},
                                  {outageText(harm), tone},
                                  happened(harm),
                                  formatClock(harm.longest.span.from),
                                  {expectedText(harm), wasPredicted(harm) ? Tone::Plain : Tone::Warning}};
    }
    return table;
}

Table allHarmTable(const RunModel& model) {
    constexpr qsizetype mostRows = 200;
    std::vector<Harm> harms = findHarm(model);
    Table table{.title = Text::tr("Outages of every topic and group"),
                .header = {Text::tr("Topic or group"), Text::tr("Outages"), Text::tr("Longest"), Text::tr("Began"),
                           Text::tr("Offline"), Text::tr("Below min ISR"), Text::tr("Before Kafka showed it")}};
    if (std::ranges::all_of(harms, [](const Harm& harm) { return harm.own || (harm.internal && !harm.lasting); }))
        return table;
    table.note = Text::tr("Offline and below min ISR are totals. They count from the moment that a broker failed, "
                          "although Kafka's metadata shows them only once it has been fenced.");
    if (std::ssize(harms) > mostRows) {
        table.note += ' ' + fill(Text::tr("These are the longest %1 of %2; the JSON has all."), mostRows,
                                 formatCount(std::ssize(harms)));
        harms.resize(mostRows);
    }
    const auto time = [](Duration length) { return length > 0s ? QString(formatDuration(length)) : QString("–"); };
    for (const Harm& harm : harms) {
        table.rows << QList<Cell>{harmSubject(harm),
                                  asText(harm.outages.size()),
                                  outageText(harm),
                                  harm.beforeAnyFault
                                      ? QString(Text::tr("before the run"))
                                      : formatWallClock(model, harm.longest.span.from) + ' ' + zoneName(model),
                                  time(harm.total(Trouble::Offline)),
                                  time(harm.total(Trouble::BelowMinIsr)),
                                  time(harm.undetected)};
        table.times << harm.longest.span.from;
    }
    return table;
}

QString harmBesideVerdict(const RunModel& model) {
    if (!model.cluster.recorded())
        return harmOfOlderRun(model);
    std::vector<Harm> harms = findHarm(model);
    std::ranges::stable_partition(harms, [](const Harm& harm) { return !harm.own && !harm.internal; });
    QStringList allowed;
    QStringList unforeseen;
    for (const Harm& harm : harms) {
        if (harm.lasting && !harm.beforeAnyFault && harm.length() >= shortestOutageTold && !(harm.own && harm.group))
            (wasPredicted(harm) ? allowed : unforeseen) << harmClause(harm);
    }
    return joined(
        {unforeseen.isEmpty() ? Translatable()
                              : fill(Text::tr("Harm that was not predicted: %1."), abridged(unforeseen)),
         allowed.isEmpty() ? Translatable() : fill(Text::tr("Harm that the drill allowed: %1."), abridged(allowed))});
}

QStringList blindSpots(const RunModel& model) {
    const ClusterRecord& cluster = model.cluster;
    if (!cluster.recorded())
        return {Text::tr("This run recorded the roles of its own topic only.")};
    QStringList sentences{Text::tr(
        "An outage is a time in which writes with acks=all, or commits, could not succeed. A client's own delays are "
        "not seen here: its retry back-off, its timeout for a silent broker, and logging in to a restarted one.")};
    if (cluster.interval() > shortestOutageTold)
        sentences << fill(Text::tr("This cluster is large, and was read every %1: an outage may be off by that much."),
                          formatDuration(cluster.interval()));
    if (cluster.partial())
        sentences << Text::tr("ACLs may hide topics from this user, and those are not counted.");
    if (!std::ranges::all_of(cluster.topics().keys(), [&](const QString& name) {
            return cluster.minIsr().contains(name) || name.startsWith("__");
        }))
        sentences << Text::tr("Min ISR could not be read for every topic.");
    const auto vague = [](const FaultRecord& fault) {
        return !fault.plan.immediate && (fault.plan.damage.worstCase || fault.plan.damage.guessed);
    };
    if (std::ranges::any_of(model.faults, vague))
        sentences << Text::tr(
            "A fault of this kind can stall writes and change no role. Only probes and watches see that.");
    Duration dark{};
    for (const Interval& span : model.unobserved())
        dark += span.length();
    if (dark > shortestOutageTold)
        sentences << fill(Text::tr("For %1 the cluster could not be observed."), formatDuration(dark));
    return sentences;
}

QStringList adviceOnHarm(const RunModel& model) {
    std::map<Weakness, std::vector<Harm>> byWeakness;
    QList<Weakness> order; // that of the worst outage first
    for (const Harm& harm : usersCosts(model)) {
        if (!harm.lasting)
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
                         Text::tr(
                             "No client timeout would have helped: such an outage lasts until the fault is undone.");
    }
    return sentences;
}

QString coverageText(const Runs& runs, const Advice& advice) {
    QStringList covered;
    QStringList beyond;
    for (const RunModel* run : runs) {
        for (const Harm& harm : usersCosts(*run)) {
            if (!harm.group && !harm.internal)
                (harm.lasting || harm.open || harm.length() >= advice.deliveryTimeout ? beyond : covered) << harm.name;
        }
    }
    beyond.removeDuplicates();
    covered.removeDuplicates();
    const QSet<QString> excepted(beyond.begin(), beyond.end());
    covered.removeIf([&](const QString& name) { return excepted.contains(name); });
    return joined(
        {covered.isEmpty() ? Translatable() : fill(Text::tr("That covers the failovers of %1."), namesText(covered)),
         beyond.isEmpty() ? Translatable() : fill(Text::tr("It does not cover %1."), namesText(beyond))});
}

QString displacedLeadersText(const DisplacedLeaders& displaced) {
    if (displaced.partitions.isEmpty())
        return {};
    return fill(
        Text::tr(
            "The run ended with %n partition(s) away from the preferred leader: broker %1 led %2 of %3, and %4 before.",
            nullptr, int(displaced.partitions.size())),
        displaced.busiest, formatCount(displaced.ledAfter), formatCount(displaced.total),
        formatCount(displaced.ledBefore));
}

} // namespace bd
