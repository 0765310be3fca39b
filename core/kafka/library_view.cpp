#include "core/kafka/library_view.h"

#include "core/base/text.h"
#include "core/kafka/admin_request.h"

#include <span>

namespace bd {
namespace {

QList<int> idsOf(const rd_kafka_Node_t** (*list)(const rd_kafka_TopicPartitionInfo_t*, size_t*),
                 const rd_kafka_TopicPartitionInfo_t* partition) {
    size_t count = 0;
    const rd_kafka_Node_t** nodes = list(partition, &count);
    QList<int> ids;
    for (const auto* node : std::span(nodes, count))
        ids << rd_kafka_Node_id(node);
    return ids;
}

TopicRoles rolesOf(const rd_kafka_TopicDescription_t* described) {
    TopicRoles topic{rd_kafka_TopicDescription_name(described), rd_kafka_TopicDescription_is_internal(described) != 0};
    size_t count = 0;
    const auto** partitions = rd_kafka_TopicDescription_partitions(described, &count);
    for (const auto* each : std::span(partitions, count)) {
        const rd_kafka_Node_t* leader = rd_kafka_TopicPartitionInfo_leader(each);
        topic.partitions << PartitionRoles{.id = rd_kafka_TopicPartitionInfo_partition(each),
                                           .leader = leader ? rd_kafka_Node_id(leader) : noNode,
                                           .replicas = idsOf(rd_kafka_TopicPartitionInfo_replicas, each),
                                           .isr = idsOf(rd_kafka_TopicPartitionInfo_isr, each)};
        std::ranges::sort(topic.partitions.last().isr);
    }
    std::ranges::sort(topic.partitions, {}, &PartitionRoles::id);
    return topic;
}

} // namespace

std::optional<QStringList> LibraryView::allTopics() const {
    const rd_kafka_metadata_t* found = nullptr;
    const auto error = rd_kafka_metadata((*m_client)->get(), 1, nullptr, &found, 1000);
    const std::scoped_lock lock(m_mutex);
    if (error)
        return m_topics;
    m_topics.emplace();
    for (const auto& topic : std::span(found->topics, found->topic_cnt))
        *m_topics << topic.topic;
    rd_kafka_metadata_destroy(found);
    return m_topics;
}

LibraryView::LibraryView(const Cluster& cluster)
    : m_client(KafkaClient::create(RD_KAFKA_PRODUCER, cluster,
                                   {{"socket.timeout.ms", "2000"}, {"reconnect.backoff.max.ms", "500"}})) {}

LibraryView::~LibraryView() = default;

Result<BrokerView> LibraryView::ask(int broker, QStringList topics, const Deadline& deadline) const {
    BD_CHECK(m_client);
    rd_kafka_t* client = (*m_client)->get();
    rd_kafka_poll(client, 0); // renews tokens, and delivers errors
    AdminRequest request({}, {});
    const auto cluster = request.run(client, broker, deadline, [](auto* asker, auto* options, auto* queue) {
        rd_kafka_DescribeCluster(asker, options, queue);
    });
    const auto silence = [&] {
        rd_kafka_poll(client, 0);
        const QString refusal = (*m_client)->refusal();
        return refusal.isEmpty() ? unavailable(Text::tr("no answer in time"))
                                 : unavailable(refusal, Text::tr("Check the profile's security settings."));
    };
    if (!cluster)
        return silence();
    BrokerView view{.clusterId = rd_kafka_DescribeCluster_result_cluster_id(*cluster)};
    size_t count = 0;
    const auto** nodes = rd_kafka_DescribeCluster_result_nodes(*cluster, &count);
    for (const auto* node : std::span(nodes, count))
        view.brokers[rd_kafka_Node_id(node)] = {{rd_kafka_Node_host(node), rd_kafka_Node_port(node)},
                                                rd_kafka_Node_rack(node)};
    if (topics.isEmpty()) {
        const auto all = allTopics();
        if (!all)
            return silence();
        topics = *all + QStringList{offsetsTopic};
        topics.removeDuplicates();
    }

    const auto described = request.run(client, broker, deadline, [&](auto* asker, auto* options, auto* queue) {
        QByteArrayList names;
        QList<const char*> pointers;
        for (const QString& topic : std::as_const(topics))
            pointers << names.emplace_back(topic.toUtf8()).constData();
        const Owned<rd_kafka_TopicCollection_t, rd_kafka_TopicCollection_destroy> collection(
            rd_kafka_TopicCollection_of_topic_names(pointers.data(), pointers.size()));
        rd_kafka_DescribeTopics(asker, collection.get(), options, queue);
    });
    if (!described)
        return silence();
    const auto** results = rd_kafka_DescribeTopics_result_topics(*described, &count);
    for (const auto* result : std::span(results, count)) {
        const TopicRoles topic = rolesOf(result);
        if (rd_kafka_error_code(rd_kafka_TopicDescription_error(result)) ==
            RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED)
            view.barred << topic.name;
        if (!topic.partitions.isEmpty())
            view.topics[topic.name] = topic;
    }
    return view;
}

} // namespace bd
