#include "core/kafka/admin.h"

#include "core/base/text.h"
#include "core/kafka/kafka_client.h"

#include <QRegularExpression>

#include <span>

namespace bd {
namespace {

constexpr int patienceMs = 8000;

Failure failure(const QString& what, const char* reason) {
    return unavailable(fill(Text::tr("Kafka did not %1: %2."), what,
                            QString::fromUtf8(reason).trimmed().remove(QRegularExpression(R"(\.$)"))),
                       Text::tr("Check the cluster's health, the settings, and this client's rights."));
}

Result<> checkTopics(const QString& what, const rd_kafka_topic_result_t** results, size_t count) {
    for (const auto* result : std::span(results, count)) {
        if (const auto code = rd_kafka_topic_result_error(result)) {
            const char* reason = rd_kafka_topic_result_error_string(result);
            return failure(what, reason ? reason : rd_kafka_err2str(code));
        }
    }
    return {};
}

} // namespace

/// One request on a client of its own, which then has no stale connection or metadata from before a fault.
class Admin::Request {
public:
    /// `send` is given the client, the options and the queue. The reply lives as long as this object.
    template <class Send>
    Result<const rd_kafka_event_t*> run(const Admin& admin, rd_kafka_admin_op_t operation, const QString& what,
                                        Send send) {
        BD_TRY(client, KafkaClient::create(RD_KAFKA_PRODUCER, admin.m_cluster, {}));
        m_client = std::move(client);
        m_queue.reset(rd_kafka_queue_new(m_client->get()));
        const Owned<rd_kafka_AdminOptions_t, rd_kafka_AdminOptions_destroy> options(
            rd_kafka_AdminOptions_new(m_client->get(), operation));
        rd_kafka_AdminOptions_set_request_timeout(options.get(), patienceMs, nullptr, 0);
        if (admin.m_broker != noNode && operation != RD_KAFKA_ADMIN_OP_DELETEGROUPS)
            rd_kafka_AdminOptions_set_broker(options.get(), admin.m_broker, nullptr, 0);
        send(m_client->get(), options.get(), m_queue.get());
        m_reply.reset(rd_kafka_queue_poll(m_queue.get(), patienceMs + 1000));
        if (!m_reply)
            return failure(what, rd_kafka_err2str(RD_KAFKA_RESP_ERR__TIMED_OUT));
        if (rd_kafka_event_error(m_reply.get()))
            return failure(what, rd_kafka_event_error_string(m_reply.get()));
        return m_reply.get();
    }

private:
    std::unique_ptr<KafkaClient> m_client;
    Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> m_queue;
    Owned<rd_kafka_event_t, rd_kafka_event_destroy> m_reply;
};

Admin::Admin(Cluster cluster, const RoleSnapshot& roles) : m_cluster(std::move(cluster)) {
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

    const QString what = fill(Text::tr("create the topic %1"), name);
    Request request;
    BD_TRY(reply,
           request.run(*this, RD_KAFKA_ADMIN_OP_CREATETOPICS, what, [&](auto* client, auto* options, auto* queue) {
               rd_kafka_NewTopic_t* one = topic.get();
               rd_kafka_CreateTopics(client, &one, 1, options, queue);
           }));
    size_t count = 0;
    const auto** results = rd_kafka_CreateTopics_result_topics(reply, &count);
    return checkTopics(what, results, count);
}

Result<> Admin::deleteTopic(const QString& name) const {
    const QString what = fill(Text::tr("delete the topic %1"), name);
    Request request;
    BD_TRY(reply,
           request.run(*this, RD_KAFKA_ADMIN_OP_DELETETOPICS, what, [&](auto* client, auto* options, auto* queue) {
               rd_kafka_DeleteTopic_t* one = rd_kafka_DeleteTopic_new(qUtf8Printable(name));
               rd_kafka_DeleteTopics(client, &one, 1, options, queue);
               rd_kafka_DeleteTopic_destroy(one);
           }));
    size_t count = 0;
    const auto** results = rd_kafka_DeleteTopics_result_topics(reply, &count);
    return checkTopics(what, results, count);
}

Result<> Admin::deleteGroups(const QStringList& groups) const {
    const QString what = fill(Text::tr("delete the groups %1"), groups.join(", "));
    Request request;
    BD_TRY(reply,
           request.run(*this, RD_KAFKA_ADMIN_OP_DELETEGROUPS, what, [&](auto* client, auto* options, auto* queue) {
               QList<rd_kafka_DeleteGroup_t*> list;
               for (const QString& group : groups)
                   list << rd_kafka_DeleteGroup_new(qUtf8Printable(group));
               rd_kafka_DeleteGroups(client, list.data(), list.size(), options, queue);
               rd_kafka_DeleteGroup_destroy_array(list.data(), list.size());
           }));
    size_t count = 0;
    const auto** results = rd_kafka_DeleteGroups_result_groups(reply, &count);
    for (const auto* result : std::span(results, count)) {
        const rd_kafka_error_t* error = rd_kafka_group_result_error(result);
        if (error && rd_kafka_error_code(error) != RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND)
            return failure(what, rd_kafka_error_string(error));
    }
    return {};
}

Result<MinIsr> Admin::minIsr(const QList<TopicRoles>& topics) const {
    QStringList names;
    for (const TopicRoles& topic : topics)
        names << topic.name;
    return minIsrOf(false, names);
}

Result<int> Admin::defaultMinIsr() const {
    BD_TRY(found, minIsrOf(true, {QString::number(m_broker)}));
    if (found.isEmpty())
        return failure(Text::tr("describe its settings"),
                       rd_kafka_err2str(RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED));
    return found.first();
}

Result<MinIsr> Admin::minIsrOf(bool brokers, const QStringList& names) const {
    MinIsr floors;
    if (names.isEmpty())
        return floors;
    Request request;
    BD_TRY(reply, request.run(*this, RD_KAFKA_ADMIN_OP_DESCRIBECONFIGS, Text::tr("describe its settings"),
                              [&](auto* client, auto* options, auto* queue) {
                                  QList<rd_kafka_ConfigResource_t*> list;
                                  for (const QString& name : names)
                                      list << rd_kafka_ConfigResource_new(brokers ? RD_KAFKA_RESOURCE_BROKER
                                                                                  : RD_KAFKA_RESOURCE_TOPIC,
                                                                          qUtf8Printable(name));
                                  rd_kafka_DescribeConfigs(client, list.data(), list.size(), options, queue);
                                  rd_kafka_ConfigResource_destroy_array(list.data(), list.size());
                              }));
    size_t count = 0;
    const auto** resources = rd_kafka_DescribeConfigs_result_resources(reply, &count);
    for (const auto* resource : std::span(resources, count)) {
        size_t entryCount = 0;
        const auto** entries = rd_kafka_ConfigResource_configs(resource, &entryCount);
        for (const auto* entry : std::span(entries, entryCount)) {
            if (qstrcmp(rd_kafka_ConfigEntry_name(entry), "min.insync.replicas") == 0)
                floors[rd_kafka_ConfigResource_name(resource)] = QByteArray(rd_kafka_ConfigEntry_value(entry)).toInt();
        }
    }
    return floors;
}

Result<int> Admin::electPreferredLeaders(const QList<PartitionRef>& partitions) const {
    const Owned<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy> list(
        rd_kafka_topic_partition_list_new(int(partitions.size())));
    for (const PartitionRef& ref : partitions)
        rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(ref.topic), ref.partition);
    Request request;
    BD_TRY(reply, request.run(*this, RD_KAFKA_ADMIN_OP_ELECTLEADERS, Text::tr("elect the preferred leaders"),
                              [&](auto* client, auto* options, auto* queue) {
                                  rd_kafka_ElectLeaders_t* election =
                                      rd_kafka_ElectLeaders_new(RD_KAFKA_ELECTION_TYPE_PREFERRED, list.get());
                                  rd_kafka_ElectLeaders(client, election, options, queue);
                                  rd_kafka_ElectLeaders_destroy(election);
                              }));
    size_t count = 0;
    const auto** results = rd_kafka_ElectLeaders_result_partitions(reply, &count);
    return int(std::ranges::count_if(std::span(results, count), [](const auto* result) {
        const auto code = rd_kafka_error_code(rd_kafka_topic_partition_result_error(result));
        return code == RD_KAFKA_RESP_ERR_NO_ERROR || code == RD_KAFKA_RESP_ERR_ELECTION_NOT_NEEDED;
    }));
}

} // namespace bd
