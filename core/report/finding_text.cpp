#include "core/report/finding_text.h"

#include "core/base/text.h"

namespace bd {
namespace {

QString affectedTopics(const Finding& finding) {
    QStringList items;
    for (const Settings& each : finding.cases)
        items << (each["affected"] == each["partitions"] ? each["topic"]
                                                         : fill(Text::tr("%1 (%2 of %3 partitions)"), each["topic"],
                                                                each["affected"], each["partitions"]));
    return finding.moreCases == 0 ? items.join(", ") + '.'
                                  : fill(Text::tr("%1, and %2 more."), items.join(", "), finding.moreCases);
}

QString silentNodes(const Finding& finding) {
    QStringList sentences;
    for (const Settings& each : finding.cases)
        sentences << fill(each.contains("controller") ? Text::tr("Controller %1 is at %2.")
                          : each.contains("address")  ? Text::tr("Broker %1 advertises %2.")
                                                      : Text::tr("Broker %1 holds replicas, and is not registered."),
                          each["controller"] + each["broker"], each["address"]);
    return sentences.join(' ');
}

QString endingText(const Finding& finding) {
    QStringList sentences;
    for (const Settings& each : finding.cases)
        sentences << fill(each["nodes"].isEmpty() ? Text::tr("Our own, \"%1\", ends on %2.")
                                                  : Text::tr("\"%1\" ends on %2 (brokers: %3)."),
                          each["subject"], each["until"], each["nodes"]);
    return sentences.join(' ');
}

FindingText hostsText(const QString& message, const Finding& finding) {
    QStringList causes;
    QStringList remedies;
    for (const Settings& each : finding.cases) {
        causes << fill(Text::tr("Node %1: %2"), each["node"], each["cause"]);
        remedies << each["remedy"];
    }
    remedies << Text::tr("If this cluster is to have no SSH, write \"ssh: none\" in its profile.");
    remedies.removeDuplicates();
    return {message, causes.join("\n  "), remedies.join(' ').trimmed()};
}

FindingText internalTopicText(const QString& message, const Settings& values) {
    if (!values.contains("exists"))
        return {message,
                fill(Text::tr("%1 does not exist yet, and %2 is %3."), values["topic"], values["setting"],
                     values["replicas"]),
                fill(Text::tr("Set %1 to 3 on every broker before the topic is first used."), values["setting"])};
    return {
        message,
        fill(Text::tr("%1 has partitions with %n replica(s).", nullptr, values["replicas"].toInt()), values["topic"]),
        fill(Text::tr("Add replicas by reassignment: \"brokerdrill repair %1\" writes the plan. "
                      "Raising %2 does not change a topic that exists."),
             values["topic"], values["setting"])};
}

} // namespace

FindingText findingText(const Finding& finding) {
    if (finding.cases.isEmpty())
        return finding.recorded;
    const Settings& values = finding.cases.first();
    const QString topics = affectedTopics(finding);
    const QString voters = fill(Text::tr("The voters are: %1."), values["nodes"]);
    const QMap<QString, FindingText> texts{
        {"offsets-replication",
         internalTopicText(Text::tr("Consumer groups have too few copies of their offsets. Losing a broker can stop "
                                    "groups, however well their topics are replicated."),
                           values)},
        {"transaction-log-replication",
         internalTopicText(Text::tr("The transaction log has too few copies. Losing a broker can stop transactional "
                                    "producers."),
                           values)},
        {"share-state-replication",
         internalTopicText(Text::tr("Share groups have too few copies of their state. Losing a broker can stop them."),
                           values)},
        {"broker-unreachable",
         {Text::tr("Some brokers do not answer. Each counts as down, and cannot be a target."), silentNodes(finding),
          Text::tr(
              "Check that the broker runs, and that this machine can reach the address in its advertised.listeners.")}},
        {"voter-down",
         {Text::tr("Some voters are missing from the controller quorum, so it survives fewer failures."),
          fill(Text::tr("Not fetching from the active controller: %1."), values["nodes"]),
          Text::tr("Bring them back before any drill.")}},
        {"controller-unreachable",
         {Text::tr("Some controllers do not answer this machine, so their elections cannot be timed."),
          silentNodes(finding), Text::tr("Open the way to that address, or remove it from the profile.")}},
        {"single-replica",
         {Text::tr("Some topics have one replica. They go offline with their broker, and are lost with its disk."),
          topics, Text::tr("Add replicas by reassignment: \"brokerdrill repair TOPIC\" writes the plan.")}},
        {"min-isr-equals-replicas",
         {Text::tr("Min ISR leaves no replica to spare. Losing one, even for a restart, stops writes with acks=all."),
          topics, Text::tr("Keep min.insync.replicas below the number of replicas: 2 of 3 is usual.")}},
        {"min-isr-one",
         {Text::tr("Min ISR is 1. Once the followers have fallen behind, acks=all promises only one copy."), topics,
          Text::tr("Set min.insync.replicas to 2, on topics with three replicas.")}},
        {"unclean-election",
         {Text::tr("Unclean election is on. A replica that lacks acknowledged records may become leader."), topics,
          Text::tr("Set unclean.leader.election.enable to false, unless being up matters more than the data.")}},
        {"offline-partitions",
         {Text::tr("Some partitions have no leader. Nothing can be written or read there."), topics,
          Text::tr("Bring back the brokers that were last in sync, before any drill.")}},
        {"below-min-isr",
         {Text::tr("Some partitions are below min ISR now. They refuse writes with acks=all."), topics,
          Text::tr("Bring back the replicas that are out of sync, before any drill.")}},
        {"under-replicated",
         {Text::tr("Some replicas are out of sync. A fault now would be the second failure, not the first."), topics,
          Text::tr("Find the broker that is down or behind, and wait until it has caught up.")}},
        {"reassignment-under-way",
         {Text::tr("Replicas are being moved. That loads the brokers, and blurs what a drill measures."), topics,
          Text::tr("Wait for it to end: kafka-reassign-partitions --list shows what is left.")}},
        {"zones-unknown",
         {Text::tr("Some nodes name no zone, so what falls with a zone cannot be told in full."),
          fill(Text::tr("No zone is known for: %1."), values["nodes"]),
          Text::tr("Set broker.rack on brokers. A dedicated controller tells none: give it a "
                   "\"zone\" under the profile's nodes.")}},
        {"replicas-in-one-zone",
         {Text::tr("Some partitions have all their replicas in one zone, and go offline with it."), topics,
          Text::tr("Run brokers in three zones, and spread the replicas with kafka-reassign-partitions.")}},
        {"quorum-of-one",
         {Text::tr("There is one controller. While it is down, no failed leader is replaced."), voters,
          Text::tr("Run three controllers, in three zones.")}},
        {"quorum-even",
         {Text::tr("The quorum has an even size, and survives no more failures than a smaller one."), voters,
          Text::tr("Run three or five controllers.")}},
        {"quorum-in-one-zone",
         {Text::tr("One zone holds so many controllers that the quorum falls with it."),
          fill(Text::tr("Zone %1 has %2 of the %3 voters."), values["zone"], values["affected"], values["voters"]),
          Text::tr("Spread the controllers over three zones.")}},
        {"certificate-expiry",
         {Text::tr("Some certificates end within 30 days. No connection that rests on one can be made after that."),
          endingText(finding), Text::tr("Renew them.")}},
        {"host-login",
         hostsText(Text::tr("Some hosts do not let us log in, so no fault can be placed or healed there."), finding)},
        {"host-rights", hostsText(Text::tr("On some hosts we cannot become root, as most faults need."), finding)},
        {"leader-skew",
         {Text::tr("One broker leads far more than its share, so losing it stalls more writes."),
          fill(Text::tr("Broker %1 leads %2 of %3 partitions; %4 are not with their preferred leader."),
               values["broker"], values["affected"], values["partitions"], values["displaced"]),
          values["displaced"].toInt() > 0 ? Text::tr("Elect the preferred leaders with kafka-leader-election.")
                                          : Text::tr("Spread the first replicas with kafka-reassign-partitions.")}},
    };
    return texts.value(finding.id, {finding.id});
}

} // namespace bd
