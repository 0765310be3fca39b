#include "core/kafka/admin.h"

#include "core/base/text.h"
#include "core/kafka/acls.h"
#include "core/kafka/admin_request.h"
#include "core/kafka/wire/reassignment.h"

#include <span>

namespace bd {
namespace {

QString onTopic(const QString& operation, const QString& topic) {
    return fill(Text::tr("%1 on the topic %2"), operation, topic);
}

QString onCluster(const QString& operation) {
    return fill(Text::tr("%1 on the cluster"), operation);
}

Result<> checkTopics(const AdminRequest& request, std::span<const rd_kafka_topic_result_t*> results) {
    for (const auto* result : results)
        BD_CHECK(request.check(rd_kafka_topic_result_error(result), rd_kafka_topic_result_error_string(result)));
    return {};
}

/// Puts the phrase of a failed request of our own into a sentence.
template <class T>
Result<T> inSentence(Result<T> result, const QString& what, const QString& right) {
    if (result)
        return result;
    if (result.error().kind == Error::Kind::Refused && result.error().remedy.isEmpty())
        return lacksAcl(what, right);
    return unavailable(fill(Text::tr("Kafka did not %1: %2."), what, result.error().cause), result.error().remedy);
}

} // namespace

Failure activeGroup(const QString& group) {
    return refused(fill(Text::tr("The group %1 is active, and its members would overwrite the new offsets."), group),
                   Text::tr("Stop them all, and preview the reset again."));
}

Admin::Admin(Cluster cluster, const RoleSnapshot& roles, std::stop_token stop)
    : m_cluster(std::move(cluster)), m_stop(std::move(stop)) {
    for (const NodeRoles& node : roles.nodes) {
        // Under KRaft any broker forwards to the controller; under ZooKeeper only the controller will do.
        if (node.registered && node.reachable == true && (m_broker == noNode || node.id == roles.controller)) {
            m_broker = node.id;
            m_cluster.profile.bootstrap = {node.address};
        }
    }
}

Result<> Admin::createTopic(const QString& name, const QList<QList<int>>& replicas, const Settings& config) const {
    const Owned<rd_kafka_NewTopic_t, rd_kafka_NewTopic_destroy> topic(
        rd_kafka_NewTopic_new(qUtf8Printable(name), int(replicas.size()), -1, nullptr, 0));
    for (int partition = 0; partition < replicas.size(); ++partition) {
        QList<int> brokers = replicas[partition];
        rd_kafka_NewTopic_set_replica_assignment(topic.get(), partition, brokers.data(), brokers.size(), nullptr, 0);
    }
    for (const auto& [key, value] : config.asKeyValueRange())
        rd_kafka_NewTopic_set_config(topic.get(), qUtf8Printable(key), qUtf8Printable(value));

    AdminRequest request(fill(Text::tr("create the topic %1"), name), onTopic("Create", name));
    BD_TRY(reply, request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        rd_kafka_NewTopic_t* one = topic.get();
        rd_kafka_CreateTopics(client, &one, 1, options, queue);
    }));
    return checkTopics(request, itemsOf(rd_kafka_CreateTopics_result_topics, reply));
}

Result<> Admin::deleteTopic(const QString& name) const {
    AdminRequest request(fill(Text::tr("delete the topic %1"), name), onTopic("Delete", name));
    BD_TRY(reply, request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        rd_kafka_DeleteTopic_t* one = rd_kafka_DeleteTopic_new(qUtf8Printable(name));
        rd_kafka_DeleteTopics(client, &one, 1, options, queue);
        rd_kafka_DeleteTopic_destroy(one);
    }));
    return checkTopics(request, itemsOf(rd_kafka_DeleteTopics_result_topics, reply));
}

Result<> Admin::deleteGroups(const QStringList& groups) const {
    AdminRequest request(fill(Text::tr("delete the groups %1"), groups.join(", ")), Text::tr("Delete on those groups"));
    BD_TRY(reply, request.run(m_cluster, noNode, m_stop, [&](auto* client, auto* options, auto* queue) {
        QList<rd_kafka_DeleteGroup_t*> list;
        for (const QString& group : groups)
            list << rd_kafka_DeleteGroup_new(qUtf8Printable(group));
        rd_kafka_DeleteGroups(client, list.data(), list.size(), options, queue);
        rd_kafka_DeleteGroup_destroy_array(list.data(), list.size());
    }));
    for (const auto* result : itemsOf(rd_kafka_DeleteGroups_result_groups, reply)) {
        if (const auto* error = rd_kafka_group_result_error(result);
            rd_kafka_error_code(error) != RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND)
            BD_CHECK(request.check(error));
    }
    return {};
}

Result<> Admin::requireProbeRights(const QString& topic) const {
    AdminRequest request(fill(Text::tr("describe the topic %1"), topic), onTopic("Describe", topic));
    BD_TRY(reply, request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        const QByteArray name = topic.toUtf8();
        const char* names = name.constData();
        const Owned<rd_kafka_TopicCollection_t, rd_kafka_TopicCollection_destroy> topics(
            rd_kafka_TopicCollection_of_topic_names(&names, 1));
        rd_kafka_error_destroy(rd_kafka_AdminOptions_set_include_authorized_operations(options, 1));
        rd_kafka_DescribeTopics(client, topics.get(), options, queue);
    }));
    for (const auto* described : itemsOf(rd_kafka_DescribeTopics_result_topics, reply)) {
        BD_CHECK(request.check(rd_kafka_TopicDescription_error(described)));
        const auto allowed = itemsOf(rd_kafka_TopicDescription_authorized_operations, described);
        QStringList lacking;
        for (const auto& [operation, name] :
             {std::pair(RD_KAFKA_ACL_OPERATION_WRITE, "Write"), {RD_KAFKA_ACL_OPERATION_READ, "Read"}}) {
            if (!allowed.empty() && std::ranges::count(allowed, operation) == 0)
                lacking << name;
        }
        if (!lacking.isEmpty())
            return lacksAcl(fill(Text::tr("probe the topic %1"), topic), onTopic(lacking.join(", "), topic));
    }
    return {};
}

Result<> Admin::setGroupOffsets(const QString& group, const QString& topic, const QMap<int, qint64>& offsets) const {
    AdminRequest request(fill(Text::tr("set the offsets of the group %1"), group),
                         fill(Text::tr("Read on the group %1"), group));
    BD_TRY(reply, request.run(m_cluster, noNode, m_stop, [&](auto* client, auto* options, auto* queue) {
        const PartitionList list(rd_kafka_topic_partition_list_new(int(offsets.size())));
        for (const auto& [partition, offset] : offsets.asKeyValueRange())
            rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(topic), partition)->offset = offset;
        auto* change = rd_kafka_AlterConsumerGroupOffsets_new(qUtf8Printable(group), list.get());
        rd_kafka_AlterConsumerGroupOffsets(client, &change, 1, options, queue);
        rd_kafka_AlterConsumerGroupOffsets_destroy(change);
    }));
    // The commit is in no member's name, and only an empty group takes such a one.
    const auto check = [&](rd_kafka_resp_err_t code) {
        const bool active =
            code == RD_KAFKA_RESP_ERR_UNKNOWN_MEMBER_ID || code == RD_KAFKA_RESP_ERR_REBALANCE_IN_PROGRESS;
        return active ? activeGroup(group) : request.check(code);
    };
    for (const auto* result : itemsOf(rd_kafka_AlterConsumerGroupOffsets_result_groups, reply)) {
        BD_CHECK(request.check(rd_kafka_group_result_error(result)));
        const auto* partitions = rd_kafka_group_result_partitions(result);
        for (int i = 0; partitions && i < partitions->cnt; ++i)
            BD_CHECK(check(partitions->elems[i].err));
    }
    return {};
}

Result<QMap<QString, Settings>> Admin::topicSettings(const QStringList& topics) const {
    return topics.isEmpty() ? QMap<QString, Settings>() : settingsOf(noNode, topics);
}

Result<Settings> Admin::brokerSettings(int broker) const {
    return settingsOf(broker == noNode ? m_broker : broker, {}).map([](const auto& all) {
        return all.isEmpty() ? Settings() : all.first();
    });
}

Result<MinIsr> Admin::minIsr(const QList<TopicRoles>& topics) const {
    QStringList names;
    for (const TopicRoles& topic : topics)
        names << topic.name;
    BD_TRY(settings, topicSettings(names));
    MinIsr minIsr;
    for (const auto& [topic, config] : settings.asKeyValueRange())
        minIsr[topic] = config.value("min.insync.replicas", "1").toInt();
    return minIsr;
}

Result<QMap<QString, Settings>> Admin::settingsOf(int broker, const QStringList& topics) const {
    AdminRequest request(Text::tr("describe its settings"), onCluster("DescribeConfigs"));
    const bool ofBroker = topics.isEmpty();
    BD_TRY(reply,
           request.run(m_cluster, ofBroker ? broker : m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
               QList<rd_kafka_ConfigResource_t*> list;
               for (const QString& name : ofBroker ? QStringList{QString::number(broker)} : topics)
                   list << rd_kafka_ConfigResource_new(ofBroker ? RD_KAFKA_RESOURCE_BROKER : RD_KAFKA_RESOURCE_TOPIC,
                                                       qUtf8Printable(name));
               rd_kafka_DescribeConfigs(client, list.data(), list.size(), options, queue);
               rd_kafka_ConfigResource_destroy_array(list.data(), list.size());
           }));
    QMap<QString, Settings> found;
    for (const auto* resource : itemsOf(rd_kafka_DescribeConfigs_result_resources, reply)) {
        if (ofBroker)
            BD_CHECK(request.check(rd_kafka_ConfigResource_error(resource)));
        // A broker withholds the values of sensitive settings.
        for (const auto* entry : itemsOf(rd_kafka_ConfigResource_configs, resource)) {
            if (const char* value = rd_kafka_ConfigEntry_value(entry))
                found[rd_kafka_ConfigResource_name(resource)][rd_kafka_ConfigEntry_name(entry)] = value;
        }
    }
    return found;
}

Result<> Admin::changeTopic(const QString& topic, const Settings& config) const {
    AdminRequest request(fill(Text::tr("change the topic %1"), topic), onTopic("AlterConfigs", topic));
    BD_TRY(reply, request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        auto* resource = rd_kafka_ConfigResource_new(RD_KAFKA_RESOURCE_TOPIC, qUtf8Printable(topic));
        for (const auto& [key, value] : config.asKeyValueRange())
            rd_kafka_error_destroy(rd_kafka_ConfigResource_add_incremental_config(
                resource, qUtf8Printable(key), RD_KAFKA_ALTER_CONFIG_OP_TYPE_SET, qUtf8Printable(value)));
        rd_kafka_IncrementalAlterConfigs(client, &resource, 1, options, queue);
        rd_kafka_ConfigResource_destroy(resource);
    }));
    for (const auto* resource : itemsOf(rd_kafka_IncrementalAlterConfigs_result_resources, reply))
        BD_CHECK(
            request.check(rd_kafka_ConfigResource_error(resource), rd_kafka_ConfigResource_error_string(resource)));
    return {};
}

Result<int> Admin::electPreferredLeaders(const QList<PartitionRef>& partitions) const {
    const PartitionList list(rd_kafka_topic_partition_list_new(int(partitions.size())));
    for (const PartitionRef& ref : partitions)
        rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(ref.topic), ref.partition);

    AdminRequest request(Text::tr("elect the preferred leaders"), onCluster("Alter"));
    BD_TRY(reply, request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        rd_kafka_ElectLeaders_t* election = rd_kafka_ElectLeaders_new(RD_KAFKA_ELECTION_TYPE_PREFERRED, list.get());
        rd_kafka_ElectLeaders(client, election, options, queue);
        rd_kafka_ElectLeaders_destroy(election);
    }));
    return int(std::ranges::count_if(itemsOf(rd_kafka_ElectLeaders_result_partitions, reply), [](const auto* result) {
        const auto code = rd_kafka_error_code(rd_kafka_topic_partition_result_error(result));
        return code == RD_KAFKA_RESP_ERR_NO_ERROR || code == RD_KAFKA_RESP_ERR_ELECTION_NOT_NEEDED;
    }));
}

Result<QByteArray> Admin::call(const WireRequest& request) const {
    if (!m_cluster.access.ownClientLogsIn())
        return unavailable(
            fill(Text::tr("only librdkafka can log in by %1, and it has no such request"), m_cluster.access.mechanism));
    return WireConnection(m_cluster.sockets, m_cluster.profile.bootstrap.first(), m_cluster.access)
        .call(request, Deadline::in(8s, m_stop));
}

Result<QList<PartitionRef>> Admin::reassignments() const {
    return inSentence(call(listReassignmentsRequest()).and_then(parseListReassignments),
                      Text::tr("list its reassignments"), onCluster("Describe"));
}

Result<> Admin::reassign(const RepairPlan& plan) const {
    return inSentence(call(alterReassignmentsRequest(plan)).and_then(parseAlterReassignments),
                      fill(Text::tr("reassign the topic %1"), plan.topic), onCluster("Alter"));
}

Result<> Admin::setScramPassword(const QString& user, const QString& password) const {
    AdminRequest request(fill(Text::tr("set the password of %1"), user), onCluster("Alter"));
    BD_TRY(reply, request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        const QByteArray bytes = password.toUtf8();
        auto* change = rd_kafka_UserScramCredentialUpsertion_new(
            qUtf8Printable(user), RD_KAFKA_SCRAM_MECHANISM_SHA_512, 4096,
            reinterpret_cast<const uchar*>(bytes.constData()), bytes.size(), nullptr, 0);
        rd_kafka_AlterUserScramCredentials(client, &change, 1, options, queue);
        rd_kafka_UserScramCredentialAlteration_destroy(change);
    }));
    for (const auto* response : itemsOf(rd_kafka_AlterUserScramCredentials_result_responses, reply))
        BD_CHECK(request.check(rd_kafka_AlterUserScramCredentials_result_response_error(response)));
    return {};
}

} // namespace bd
