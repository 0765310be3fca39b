#include "core/report/harm_words.h"

#include "core/base/text.h"
#include "core/report/loss.h"
#include "core/report/wording.h"

namespace bd {
namespace {

QString predictedText(Harm::Expected expected, bool group) {
    switch (expected) {
    case Harm::Expected::Offline:
        return troubleText(Trouble::Offline, group);
    case Harm::Expected::BelowMinIsr:
        return troubleText(Trouble::BelowMinIsr, group);
    case Harm::Expected::Stalled:
        return Text::tr("stalled, with no controller");
    case Harm::Expected::CutOff:
        return Text::tr("cut off from clients");
    case Harm::Expected::Failover:
        return Text::tr("a failover");
    case Harm::Expected::Nothing:
        break;
    }
    return Text::tr("no lasting harm");
}

bool wasPredicted(const Harm::Outage& outage) {
    return !outage.lasting ||
           outage.expected >= (outage.trouble == Trouble::Offline ? Harm::Expected::Offline : Harm::Expected::CutOff);
}

/// Whether its worst state held for only a part of it.
bool isMixed(const Harm::Outage& outage) {
    return outage.trouble >= Trouble::BelowMinIsr && outage.span.length() - outage.atWorst > shortestOutageTold;
}

QString harmClause(const Harm& harm, const Harm::Outage& outage) {
    const Trouble trouble = isMixed(outage) ? Trouble::FollowerSilent : outage.trouble;
    const bool leaderless = trouble == Trouble::Offline || trouble == Trouble::LeaderSilent;
    return fill(harm.group
                    ? (leaderless ? Text::tr("%1 had no coordinator for %2") : Text::tr("%1 could not commit for %2"))
                : trouble == Trouble::Offline     ? Text::tr("%1 was offline for %2")
                : trouble == Trouble::BelowMinIsr ? Text::tr("%1 was below min ISR for %2")
                                                  : Text::tr("%1 took no writes for %2"),
                harmSubject(harm), outageText(outage));
}

/// A trial's table tells of these. Other people's groups that suffer with Kafka's own topics have harms of their own.
bool isPartOfTrial(const RunModel& model, const Harm& harm) {
    return model.start.script.isTrial() && (harm.own || harm.internal);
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

} // namespace

QString harmSubject(const Harm& harm) {
    if (harm.own && !harm.group && harm.name.contains(appTopicInfix))
        return harm.name.section(appTopicInfix, 1);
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

QString outageText(const Harm::Outage& outage) {
    return (outage.open || outage.beforeAnyFault ? "≥ " : "") + formatDuration(outage.span.length());
}

QString happenedText(const Harm& harm, const Harm::Outage& outage) {
    QString trouble = troubleText(outage.trouble, harm.group);
    if (isMixed(outage))
        return fill(Text::tr("%1 for %2 of that"), trouble, formatDuration(outage.atWorst));
    if (outage.lasting && !harm.group && outage.partitionsHit < harm.partitions)
        return fill(Text::tr("%1 (%2 of %3 partitions)"), trouble, outage.partitionsHit, harm.partitions);
    if (outage.lasting || outage.open)
        return trouble;
    if (outage.endedByUndo)
        return Text::tr("stalled until the fault was undone");
    return harm.group && outage.trouble == Trouble::LeaderSilent ? trouble
                                                                 : QString(Text::tr("stalled, then went on by itself"));
}

std::vector<Harm> usersCosts(const RunModel& model) {
    std::vector<Harm> harms = findHarm(model);
    std::erase_if(harms, [&](const Harm& harm) { return !isUsersCost(harm) || isPartOfTrial(model, harm); });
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
        const Harm::Outage& outage = harm.longest();
        const Tone tone = outage.lasting ? Tone::Bad : Tone::Plain;
        table.rows << QList<Cell>{
            {harmSubject(harm), tone},
            {outageText(outage), tone},
            {happenedText(harm, outage), tone},
            formatClock(outage.span.from),
            {predictedText(outage.expected, harm.group), wasPredicted(outage) ? Tone::Plain : Tone::Warning}};
    }
    return table;
}

Table allHarmTable(const RunModel& model) {
    constexpr qsizetype mostRows = 200;
    std::vector<Harm> harms = findHarm(model);
    Table table{.title = Text::tr("Outages of every topic and group"),
                .header = {Text::tr("Topic or group"), Text::tr("Outages"), Text::tr("Longest"), Text::tr("Began"),
                           Text::tr("Offline"), Text::tr("Below min ISR"),
                           Text::tr("Of that, not yet in the metadata")}};
    if (std::ranges::all_of(harms,
                            [](const Harm& harm) { return harm.own || (harm.internal && !harm.longestLasting()); }))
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
                                  outageText(harm.longest()),
                                  harm.longest().beforeAnyFault
                                      ? QString(Text::tr("before the run"))
                                      : formatWallClock(model, harm.longest().span.from) + ' ' + zoneName(model),
                                  time(harm.total(Trouble::Offline)),
                                  time(harm.total(Trouble::BelowMinIsr)),
                                  time(harm.undetected)};
        table.times << harm.longest().span.from;
    }
    return table;
}

QString harmBesideVerdict(const RunModel& model) {
    if (!model.cluster.recorded())
        return joined({predictedLossText(model), harmOfOlderRun(model)});
    std::vector<Harm> harms = findHarm(model);
    std::ranges::stable_partition(harms, [](const Harm& harm) { return !harm.own && !harm.internal; });
    QStringList allowed;
    QStringList unforeseen;
    for (const Harm& harm : harms) {
        if ((harm.own && harm.group) || isPartOfTrial(model, harm))
            continue;
        const auto isUnforeseen = [](const Harm::Outage& each) {
            return !wasPredicted(each) && !each.beforeAnyFault && each.span.length() >= shortestOutageTold;
        };
        if (const auto outage = std::ranges::find_if(harm.outages, isUnforeseen); outage != harm.outages.end())
            unforeseen << harmClause(harm, *outage);
        if (const Harm::Outage* outage = harm.longestLasting(); outage && wasPredicted(*outage))
            allowed << harmClause(harm, *outage);
    }
    return joined({predictedLossText(model),
                   unforeseen.isEmpty() ? Translatable()
                                        : fill(Text::tr("Harm that was not predicted: %1."), abridged(unforeseen)),
                   allowed.isEmpty() ? Translatable()
                                     : fill(Text::tr("Harm that was predicted, and that the drill allowed: %1."),
                                            abridged(allowed))});
}

QStringList blindSpots(const RunModel& model) {
    const ClusterRecord& cluster = model.cluster;
    if (!cluster.recorded())
        return {Text::tr("This run recorded the roles of its own topic only.")};
    QStringList sentences{Text::tr(
        "An outage is a time in which writes with acks=all, or commits, could not succeed. A client's own delays are "
        "not seen here: its retry back-off, its timeout for a silent broker, and logging in to a restarted one. Nor "
        "are a follower's back-off after an election, and a broker that is slow just after its restart.")};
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

QStringList noCostTexts(const RunModel& model) {
    if (!model.cluster.recorded())
        return blindSpots(model);
    const QStringList own = model.start.workload.topics();
    const auto users = [&](const QString& name) {
        return !own.contains(name) && !name.startsWith("__") && !model.start.workload.belongsToApps(name);
    };
    const QStringList caveats = blindSpots(model).mid(1); // the first says only what an outage is
    if (model.faults.empty() ||
        (std::ranges::none_of(model.cluster.topics().keys(), users) && !model.cluster.partial()))
        return {};
    return {(QStringList{Text::tr("None of your topics and groups was seen to have an outage.")} + caveats).join(' ')};
}

QString displacedLeadersText(const DisplacedLeaders& displaced) {
    if (displaced.partitions.isEmpty())
        return {};
    return fill(Text::tr("The run ended with %n partition(s) away from the preferred leader. Broker %1 then led %2 of "
                         "the cluster's own %3 partitions, against %4 before the run.",
                         nullptr, int(displaced.partitions.size())),
                displaced.busiest, formatCount(displaced.ledAfter), formatCount(displaced.total),
                formatCount(displaced.ledBefore));
}

} // namespace bd
