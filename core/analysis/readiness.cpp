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
        checkInternalTopic("offsets-replication", offsetsTopic, "offsets.topic.replication.factor");
        checkInternalTopic("transaction-log-replication", transactionTopic, "transaction.state.log.replication.factor");
        checkInternalTopic("share-state-replication", shareTopic, "share.coordinator.state.topic.replication.factor");
        checkNodes();
        checkReplicas();
        checkMinIsr();
        checkHealth();
        checkZones();
        checkQuorum();
        checkLeaders();
        checkAccess();
        std::ranges::stable_sort(m_findings, {}, &Finding::severity);
        return m_findings;
    }

private:
    using Test = std::function<bool(const TopicRoles&, const PartitionRoles&)>;

    /// Adds the finding if some partition meets the test, with the topics as its evidence.
    void report(Finding finding, const Test& test, bool repairable = false) {
        constexpr qsizetype named = 6;
        for (const TopicRoles& topic : m_roles.topics) {
            const auto hit =
                std::ranges::count_if(topic.partitions, [&](const auto& each) { return test(topic, each); });
            if (hit == 0)
                continue;
            if (finding.cases.size() == named)
                ++finding.moreCases;
            else
                finding.cases << Settings{
                    {"topic", topic.name}, {"affected", asText(hit)}, {"partitions", asText(topic.partitions.size())}};
            if (repairable)
                finding.repairable << topic.name;
        }
        if (!finding.cases.isEmpty())
            m_findings << finding;
    }

    /// The setting counts only when the topic is made, so it is judged only until then.
    void checkInternalTopic(const QString& id, const QString& name, const QString& setting) {
        const TopicRoles* topic = m_roles.topic(name);
        const qsizetype replicas = topic ? fewestReplicas(*topic) : m_survey.brokerSettings.value(setting).toInt();
        if (replicas == 0 || replicas >= soundReplicas || (!topic && m_roles.partial))
            return;
        const bool grave = replicas == 1 && (topic || name == offsetsTopic);
        Finding finding{id,
                        grave ? Severity::Error : Severity::Warning,
                        {{{"topic", name}, {"setting", setting}, {"replicas", asText(replicas)}}}};
        if (topic) {
            finding.cases.first()["exists"] = "yes";
            finding.repairable << name;
        }
        m_findings << finding;
    }

    void checkNodes() {
        QList<Settings> brokers;
        QList<int> voters;
        QList<Settings> controllers;
        for (const NodeRoles& node : m_roles.nodes) {
            const auto holds = [&](const TopicRoles& topic) {
                return std::ranges::any_of(topic.partitions,
                                           [&](const PartitionRoles& each) { return each.replicas.contains(node.id); });
            };
            if (node.registered && !node.up())
                brokers << Settings{{"broker", asText(node.id)}, {"address", node.address.text()}};
            else if (node.broker && !node.up() && std::ranges::any_of(m_roles.topics, holds))
                brokers << Settings{{"broker", asText(node.id)}};
            if (node.inQuorum == false)
                voters << node.id;
            else if (!node.broker && node.reachable == false)
                controllers << Settings{{"controller", asText(node.id)}, {"address", node.controllerAddress.text()}};
        }
        if (!brokers.isEmpty())
            m_findings << Finding{"broker-unreachable", Severity::Error, brokers};
        if (!voters.isEmpty())
            m_findings << Finding{"voter-down", Severity::Error, {{{"nodes", joinIds(voters)}}}};
        if (!controllers.isEmpty())
            m_findings << Finding{"controller-unreachable", Severity::Warning, controllers};
    }

    void checkReplicas() {
        report(
            {"single-replica", Severity::Error},
            [](const TopicRoles& topic, const PartitionRoles& each) {
                return each.replicas.size() == 1 &&
                       !QStringList{offsetsTopic, transactionTopic, shareTopic}.contains(topic.name);
            },
            true);
    }

    void checkMinIsr() {
        report({"min-isr-equals-replicas", Severity::Error},
               [this](const TopicRoles& topic, const PartitionRoles& each) {
                   return each.replicas.size() > 1 && m_minIsr.value(topic.name) >= each.replicas.size();
               });
        report({"min-isr-one", Severity::Warning}, [this](const TopicRoles& topic, const PartitionRoles& each) {
            return each.replicas.size() > 1 && m_minIsr.value(topic.name) == 1;
        });
        report({"unclean-election", Severity::Warning}, [this](const TopicRoles& topic, const PartitionRoles&) {
            return m_survey.topicSettings.value(topic.name).value("unclean.leader.election.enable") == "true";
        });
    }

    void checkHealth() {
        report({"offline-partitions", Severity::Error},
               [](const TopicRoles&, const PartitionRoles& each) { return each.leader == noNode; });
        report({"below-min-isr", Severity::Error}, [this](const TopicRoles& topic, const PartitionRoles& each) {
            return each.leader != noNode &&
                   each.isr.size() < std::min<qsizetype>(m_minIsr.value(topic.name), each.replicas.size());
        });
        report({"under-replicated", Severity::Warning}, [](const TopicRoles&, const PartitionRoles& each) {
            return each.leader != noNode && each.isr.size() < each.replicas.size();
        });
        QSet<std::pair<QString, int>> moving;
        for (const PartitionRef& ref : m_survey.moving)
            moving.insert({ref.topic, ref.partition});
        report({"reassignment-under-way", Severity::Warning}, [&](const TopicRoles& topic, const PartitionRoles& each) {
            return moving.contains({topic.name, each.id});
        });
    }

    void checkZones() {
        if (!m_zoneless.isEmpty()) {
            m_findings << Finding{"zones-unknown", Severity::Info, {{{"nodes", joinIds(m_zoneless)}}}};
        }
        report({"replicas-in-one-zone", Severity::Warning}, [this](const TopicRoles&, const PartitionRoles& each) {
            const QString zone = m_zones.value(each.replicas.value(0));
            return each.replicas.size() > 1 && !zone.isEmpty() &&
                   std::ranges::all_of(each.replicas, [&](int id) { return m_zones.value(id) == zone; });
        });
    }

    void checkQuorum() {
        const QList<int> voters = m_roles.voters();
        if (m_roles.controller == noNode || voters.isEmpty())
            return; // the profile may name only some of them
        const QList<Settings> all{{{"nodes", joinIds(voters)}}};
        if (voters.size() == 1) {
            m_findings << Finding{"quorum-of-one", Severity::Warning, all};
            return;
        }
        if (voters.size() % 2 == 0)
            m_findings << Finding{"quorum-even", Severity::Warning, all};
        QMap<QString, QList<int>> byZone;
        for (const int voter : voters)
            byZone[m_zones[voter]] << voter;
        byZone.remove(QString());
        for (const auto& [zone, ids] : byZone.asKeyValueRange()) {
            if (2 * ids.size() >= voters.size()) {
                m_findings << Finding{
                    "quorum-in-one-zone",
                    Severity::Warning,
                    {{{"zone", zone}, {"affected", asText(ids.size())}, {"voters", asText(voters.size())}}}};
                return;
            }
        }
    }

    void checkAccess() {
        Finding ending{"certificate-expiry", Severity::Warning};
        for (const auto& [certificate, brokers] : m_survey.certificates)
            ending.cases << Settings{{"subject", certificate.subject},
                                     {"until", certificateTime(certificate.until)},
                                     {"nodes", certificate.ours ? QString() : joinIds(brokers)}};
        Finding login{"host-login", Severity::Error};
        Finding rights{"host-rights", Severity::Warning};
        for (const HostProblem& host : m_survey.hosts)
            (host.loggedIn ? rights : login).cases
                << Settings{{"node", asText(host.node)}, {"cause", host.error.cause}, {"remedy", host.error.remedy}};
        for (const Finding& finding : {ending, login, rights}) {
            if (!finding.cases.isEmpty())
                m_findings << finding;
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
            m_findings << Finding{"leader-skew",
                                  Severity::Warning,
                                  {{{"broker", asText(busiest.key())},
                                    {"affected", asText(*busiest)},
                                    {"partitions", asText(total)},
                                    {"displaced", asText(displaced)}}}};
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

QList<EndingCertificate> endingCertificates(const NodeReplies& replies, const QDateTime& now) {
    QMap<std::tuple<QDateTime, QString, bool>, EndingCertificate> ending;
    for (const auto& [broker, heard] : replies.brokers.asKeyValueRange()) {
        for (const Certificate& each : heard.view ? heard.view->certificates : QList<Certificate>()) {
            if (each.until > now.addDays(30))
                continue;
            EndingCertificate& entry = ending[{each.until, each.subject, each.ours}];
            entry.certificate = each;
            entry.brokers << broker;
        }
    }
    return ending.values();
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
