#include "core/analysis/readiness.h"

#include "core/analysis/prediction.h"
#include "core/base/text.h"

#include <QSet>

namespace bd {
namespace {

using Severity = Finding::Severity;

constexpr int soundReplicas = 3;
const QString transactionTopic = "__transaction_state";
const QString shareTopic = "__share_group_state";

qsizetype fewestReplicas(const TopicRoles& topic) {
    return std::ranges::min(topic.partitions, {}, [](const auto& each) { return each.replicas.size(); })
        .replicas.size();
}

class Assessor {
public:
    explicit Assessor(const Survey& survey) : m_survey(survey), m_roles(survey.roles), m_minIsr(survey.minIsr()) {
        for (const NodeRoles& node : m_roles.nodes) {
            m_zones[node.id] = node.zone;
            // A broker that is down cannot tell its rack.
            if (node.zone.isEmpty() && (node.registered || (node.voter && m_roles.voters().size() > 1)))
                m_zoneless << node.id;
        }
    }

    QList<Finding> assess() {
        checkInternalTopic("offsets-replication", offsetsTopic, "offsets.topic.replication.factor",
                           Text::tr("Consumer groups have too few copies of their offsets. Losing a broker can stop "
                                    "groups, however well their topics are replicated."));
        checkInternalTopic("transaction-log-replication", transactionTopic, "transaction.state.log.replication.factor",
                           Text::tr("The transaction log has too few copies. Losing a broker can stop transactional "
                                    "producers."));
        checkInternalTopic("share-state-replication", shareTopic, "share.coordinator.state.topic.replication.factor",
                           Text::tr("Share groups have too few copies of their state. Losing a broker can stop them."));
        checkNodes();
        checkReplicas();
        checkMinIsr();
        checkHealth();
        checkZones();
        checkQuorum();
        checkLeaders();
        std::ranges::stable_sort(m_findings, {}, &Finding::severity);
        return m_findings;
    }

private:
    using Test = std::function<bool(const TopicRoles&, const PartitionRoles&)>;

    /// Adds the finding if some partition meets the test, with the topics as its evidence.
    void report(Finding finding, const Test& test, bool repairable = false) {
        constexpr qsizetype named = 6;
        QStringList items;
        for (const TopicRoles& topic : m_roles.topics) {
            const auto hit =
                std::ranges::count_if(topic.partitions, [&](const auto& each) { return test(topic, each); });
            if (hit == 0)
                continue;
            items << (hit == topic.partitions.size()
                          ? topic.name
                          : fill(Text::tr("%1 (%2 of %3 partitions)"), topic.name, hit, topic.partitions.size()));
            if (repairable)
                finding.repairable << topic.name;
        }
        if (items.isEmpty())
            return;
        finding.evidence = items.size() <= named ? items.join(", ") + '.'
                                                 : fill(Text::tr("%1, and %2 more."), items.first(named).join(", "),
                                                        items.size() - named);
        m_findings << finding;
    }

    /// The setting counts only when the topic is made, so it is judged only until then.
    void checkInternalTopic(const QString& id, const QString& name, const QString& setting, const QString& message) {
        const TopicRoles* topic = m_roles.topic(name);
        const qsizetype replicas = topic ? fewestReplicas(*topic) : m_survey.brokerSettings.value(setting).toInt();
        if (replicas == 0 || replicas >= soundReplicas || (!topic && m_roles.partial))
            return;
        const bool grave = replicas == 1 && (topic || name == offsetsTopic);
        Finding finding{id, grave ? Severity::Error : Severity::Warning, message};
        if (topic) {
            finding.evidence = fill(Text::tr("%1 has partitions with %n replica(s).", nullptr, int(replicas)), name);
            finding.remedy = fill(Text::tr("Add replicas by reassignment: \"brokerdrill repair %1\" writes the plan. "
                                           "Raising %2 does not change a topic that exists."),
                                  name, setting);
            finding.repairable << name;
        } else {
            finding.evidence = fill(Text::tr("%1 does not exist yet, and %2 is %3."), name, setting, replicas);
            finding.remedy = fill(Text::tr("Set %1 to 3 on every broker before the topic is first used."), setting);
        }
        m_findings << finding;
    }

    void checkNodes() {
        QStringList brokers;
        QList<int> voters;
        QStringList controllers;
        for (const NodeRoles& node : m_roles.nodes) {
            const auto holds = [&](const TopicRoles& topic) {
                return std::ranges::any_of(topic.partitions,
                                           [&](const PartitionRoles& each) { return each.replicas.contains(node.id); });
            };
            if (node.registered && !node.up())
                brokers << fill(Text::tr("Broker %1 advertises %2."), node.id, node.address.text());
            else if (node.broker && !node.up() && std::ranges::any_of(m_roles.topics, holds))
                brokers << fill(Text::tr("Broker %1 holds replicas, and is not registered."), node.id);
            if (node.inQuorum == false)
                voters << node.id;
            else if (!node.broker && node.reachable == false)
                controllers << fill(Text::tr("Controller %1 is at %2."), node.id, node.controllerAddress.text());
        }
        if (!brokers.isEmpty())
            m_findings << Finding{"broker-unreachable", Severity::Error,
                                  Text::tr("Some brokers do not answer. Each counts as down, and cannot be a target."),
                                  brokers.join(' '),
                                  Text::tr("Check that the broker runs, and that this machine can reach the address "
                                           "in its advertised.listeners.")};
        if (!voters.isEmpty())
            m_findings << Finding{"voter-down", Severity::Error,
                                  Text::tr("Some voters are missing from the controller quorum, so it survives fewer "
                                           "failures."),
                                  fill(Text::tr("Not fetching from the active controller: %1."), joinIds(voters)),
                                  Text::tr("Bring them back before any drill.")};
        if (!controllers.isEmpty())
            m_findings << Finding{"controller-unreachable", Severity::Warning,
                                  Text::tr("Some controllers do not answer this machine, so their elections cannot be "
                                           "timed."),
                                  controllers.join(' '),
                                  Text::tr("Open the way to that address, or remove it from the profile.")};
    }

    void checkReplicas() {
        report(
            {"single-replica",
             Severity::Error,
             Text::tr("Some topics have one replica. They go offline with their broker, and are lost with its disk."),
             {},
             Text::tr("Add replicas by reassignment: \"brokerdrill repair TOPIC\" writes the plan.")},
            [](const TopicRoles& topic, const PartitionRoles& each) {
                return each.replicas.size() == 1 &&
                       !QStringList{offsetsTopic, transactionTopic, shareTopic}.contains(topic.name);
            },
            true);
    }

    void checkMinIsr() {
        report({"min-isr-equals-replicas",
                Severity::Error,
                Text::tr(
                    "Min ISR leaves no replica to spare. Losing one, even for a restart, stops writes with acks=all."),
                {},
                Text::tr("Keep min.insync.replicas below the number of replicas: 2 of 3 is usual.")},
               [this](const TopicRoles& topic, const PartitionRoles& each) {
                   return each.replicas.size() > 1 && m_minIsr.value(topic.name) >= each.replicas.size();
               });
        report({"min-isr-one",
                Severity::Warning,
                Text::tr("Min ISR is 1. Once the followers have fallen behind, acks=all promises only one copy."),
                {},
                Text::tr("Set min.insync.replicas to 2, on topics with three replicas.")},
               [this](const TopicRoles& topic, const PartitionRoles& each) {
                   return each.replicas.size() > 1 && m_minIsr.value(topic.name) == 1;
               });
        report({"unclean-election",
                Severity::Warning,
                Text::tr("Unclean election is on. A replica that lacks acknowledged records may become leader."),
                {},
                Text::tr("Set unclean.leader.election.enable to false, unless being up matters more than the data.")},
               [this](const TopicRoles& topic, const PartitionRoles&) {
                   return m_survey.topicSettings.value(topic.name).value("unclean.leader.election.enable") == "true";
               });
    }

    void checkHealth() {
        report({"offline-partitions",
                Severity::Error,
                Text::tr("Some partitions have no leader. Nothing can be written or read there."),
                {},
                Text::tr("Bring back the brokers that were last in sync, before any drill.")},
               [](const TopicRoles&, const PartitionRoles& each) { return each.leader == noNode; });
        report({"under-replicated",
                Severity::Warning,
                Text::tr("Some replicas are out of sync. A fault now would be the second failure, not the first."),
                {},
                Text::tr("Find the broker that is down or behind, and wait until it has caught up.")},
               [](const TopicRoles&, const PartitionRoles& each) {
                   return each.leader != noNode && each.isr.size() < each.replicas.size();
               });
        QSet<std::pair<QString, int>> moving;
        for (const PartitionRef& ref : m_survey.moving)
            moving.insert({ref.topic, ref.partition});
        report({"reassignment-under-way",
                Severity::Warning,
                Text::tr("Replicas are being moved. That loads the brokers, and blurs what a drill measures."),
                {},
                Text::tr("Wait for it to end: kafka-reassign-partitions --list shows what is left.")},
               [&](const TopicRoles& topic, const PartitionRoles& each) {
                   return moving.contains({topic.name, each.id});
               });
    }

    void checkZones() {
        if (!m_zoneless.isEmpty()) {
            m_findings << Finding{
                "zones-unknown", Severity::Info,
                Text::tr("Some nodes name no zone, so what falls with a zone cannot be told in full."),
                fill(Text::tr("No zone is known for: %1."), joinIds(m_zoneless)),
                Text::tr("Set broker.rack on brokers. A dedicated controller tells none: give it a "
                         "\"zone\" under the profile's nodes.")};
        }
        report({"replicas-in-one-zone",
                Severity::Warning,
                Text::tr("Some partitions have all their replicas in one zone, and go offline with it."),
                {},
                Text::tr("Run brokers in three zones, and spread the replicas with kafka-reassign-partitions.")},
               [this](const TopicRoles&, const PartitionRoles& each) {
                   const QString zone = m_zones.value(each.replicas.value(0));
                   return each.replicas.size() > 1 && !zone.isEmpty() &&
                          std::ranges::all_of(each.replicas, [&](int id) { return m_zones.value(id) == zone; });
               });
    }

    void checkQuorum() {
        const QList<int> voters = m_roles.voters();
        if (m_roles.controller == noNode || voters.isEmpty())
            return; // the profile may name only some of them
        const QString all = fill(Text::tr("The voters are: %1."), joinIds(voters));
        if (voters.size() == 1) {
            m_findings << Finding{"quorum-of-one", Severity::Warning,
                                  Text::tr("There is one controller. While it is down, no failed leader is replaced."),
                                  all, Text::tr("Run three controllers, in three zones.")};
            return;
        }
        if (voters.size() % 2 == 0)
            m_findings << Finding{
                "quorum-even", Severity::Warning,
                Text::tr("The quorum has an even size, and survives no more failures than a smaller one."), all,
                Text::tr("Run three or five controllers.")};
        QMap<QString, QList<int>> byZone;
        for (const int voter : voters)
            byZone[m_zones[voter]] << voter;
        byZone.remove(QString());
        for (const auto& [zone, ids] : byZone.asKeyValueRange()) {
            if (2 * ids.size() >= voters.size()) {
                m_findings << Finding{
                    "quorum-in-one-zone", Severity::Warning,
                    Text::tr("One zone holds so many controllers that the quorum falls with it."),
                    fill(Text::tr("Zone %1 has %2 of the %3 voters."), zone, ids.size(), voters.size()),
                    Text::tr("Spread the controllers over three zones.")};
                return;
            }
        }
    }

    void checkLeaders() {
        QMap<int, int> led;
        int total = 0;
        int displaced = 0;
        for (const TopicRoles& topic : m_roles.topics) {
            for (const PartitionRoles& partition : topic.partitions) {
                if (partition.leader == noNode)
                    continue;
                ++led[partition.leader];
                ++total;
                displaced += partition.leader == partition.replicas.value(0) ? 0 : 1;
            }
        }
        const auto brokers = std::ranges::count(m_roles.nodes, true, &NodeRoles::registered);
        if (led.isEmpty() || brokers < 2)
            return;
        // Half as many again as its share, and enough more that it is not just the remainder of a division.
        const auto busiest = std::max_element(led.cbegin(), led.cend());
        const double share = double(total) / double(brokers);
        if (*busiest >= 1.5 * share && *busiest >= share + 3)
            m_findings << Finding{
                "leader-skew", Severity::Warning,
                Text::tr("One broker leads far more than its share, so losing it stalls more writes."),
                fill(Text::tr("Broker %1 leads %2 of %3 partitions; %4 are not with their preferred leader."),
                     busiest.key(), *busiest, total, displaced),
                displaced > 0 ? Text::tr("Elect the preferred leaders with kafka-leader-election.")
                              : Text::tr("Spread the first replicas with kafka-reassign-partitions.")};
    }

    const Survey& m_survey;
    const RoleSnapshot& m_roles;
    MinIsr m_minIsr;
    QMap<int, QString> m_zones;
    QList<int> m_zoneless;
    QList<Finding> m_findings;
};

} // namespace

MinIsr Survey::minIsr() const {
    MinIsr minIsr;
    for (const auto& [topic, config] : topicSettings.asKeyValueRange())
        minIsr[topic] = config.value("min.insync.replicas", "1").toInt();
    return minIsr;
}

QList<Finding> assessReadiness(const Survey& survey) {
    return Assessor(survey).assess();
}

QList<Loss> whatIf(const Survey& survey) {
    QList<Loss> losses;
    QMap<QString, QList<int>> zones;
    for (const NodeRoles& node : survey.roles.nodes) {
        losses << Loss{.nodes = {node.id}};
        if (!node.zone.isEmpty())
            zones[node.zone] << node.id;
    }
    for (const auto& [zone, nodes] : zones.asKeyValueRange())
        losses << Loss{zone, nodes};

    const MinIsr minIsr = survey.minIsr();
    const TopicRoles* offsets = survey.roles.topic(offsetsTopic);
    for (Loss& loss : losses) {
        QList<Damage> damage;
        for (const int node : std::as_const(loss.nodes))
            damage << Damage{.node = node, .down = true};
        loss.impact = predictImpact(survey.roles, minIsr, {}, damage);
        const auto unplaced = [](const NodeRoles& node) { return node.voter && node.zone.isEmpty(); };
        if (!loss.zone.isEmpty() && std::ranges::any_of(survey.roles.nodes, unplaced))
            loss.impact.unknowns << Impact::Unknown::Quorum;
        QSet<int> stopped;
        for (const PartitionRef& ref : loss.impact.offline + loss.impact.belowMinIsr) {
            if (ref.topic == offsetsTopic)
                stopped << ref.partition;
        }
        for (const GroupRoles& group : survey.roles.groups) {
            if (offsets && stopped.contains(offsetsPartition(group.name, int(offsets->partitions.size()))))
                loss.stoppedGroups << group.name;
        }
    }
    return losses;
}

} // namespace bd
