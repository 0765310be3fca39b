#include "core/kafka/group_reader.h"

#include "core/base/scheduler.h"
#include "core/base/text.h"
#include "core/kafka/admin_request.h"
#include "core/kafka/newer_groups.h"
#include "core/model/role_snapshot.h"

#include <QSet>

namespace bd {
namespace {

AdminRequest groupRequest(const QString& group) {
    return {fill(Text::tr("describe the group %1"), group), fill(Text::tr("Describe on the group %1"), group)};
}

GroupMember memberOf(const rd_kafka_MemberDescription_t* described) {
    GroupMember member{rd_kafka_MemberDescription_client_id(described), rd_kafka_MemberDescription_host(described)};
    const auto* list = rd_kafka_MemberAssignment_partitions(rd_kafka_MemberDescription_assignment(described));
    for (int i = 0; list && i < list->cnt; ++i)
        member.assignment << TopicPartition(list->elems[i].topic, list->elems[i].partition);
    std::ranges::sort(member.assignment);
    member.id = rd_kafka_MemberDescription_consumer_id(described);
    return member;
}

Result<std::unique_ptr<KafkaClient>> makeGroupClient(const Cluster& cluster) {
    return KafkaClient::create(RD_KAFKA_PRODUCER, cluster,
                               {{"socket.timeout.ms", "2000"}, {"reconnect.backoff.max.ms", "500"}});
}

Result<PartitionOffsets> committedBy(const KafkaClient& own, AdminRequest& request, const QString& group,
                                     const Deadline& deadline) {
    BD_TRY(reply, request.run(own.get(), noNode, deadline, [&](auto* client, auto* options, auto* queue) {
        auto* all = rd_kafka_ListConsumerGroupOffsets_new(qUtf8Printable(group), nullptr);
        rd_kafka_ListConsumerGroupOffsets(client, &all, 1, options, queue);
        rd_kafka_ListConsumerGroupOffsets_destroy(all);
    }));
    PartitionOffsets committed;
    for (const auto* result : itemsOf(rd_kafka_ListConsumerGroupOffsets_result_groups, reply)) {
        BD_CHECK(request.check(rd_kafka_group_result_error(result)));
        const auto* partitions = rd_kafka_group_result_partitions(result);
        for (int i = 0; partitions && i < partitions->cnt; ++i) {
            if (const auto& each = partitions->elems[i]; each.offset >= 0)
                committed[{each.topic, each.partition}] = each.offset;
        }
    }
    return committed;
}

Result<GroupView> ask(const KafkaClient& own, AdminRequest& request, const QString& group, const Deadline& deadline) {
    BD_TRY(reply, request.run(own.get(), noNode, deadline, [&](auto* client, auto* options, auto* queue) {
        const QByteArray bytes = group.toUtf8();
        const char* name = bytes.constData();
        rd_kafka_DescribeConsumerGroups(client, &name, 1, options, queue);
    }));
    GroupView view{group, "Dead"};
    for (const auto* each : itemsOf(rd_kafka_DescribeConsumerGroups_result_groups, reply)) {
        const rd_kafka_error_t* error = rd_kafka_ConsumerGroupDescription_error(each);
        if (rd_kafka_error_code(error) == RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND)
            return view;
        BD_CHECK(request.check(error));
        view.state = rd_kafka_consumer_group_state_name(rd_kafka_ConsumerGroupDescription_state(each));
        for (size_t i = 0; i < rd_kafka_ConsumerGroupDescription_member_count(each); ++i)
            view.members << memberOf(rd_kafka_ConsumerGroupDescription_member(each, i));
    }
    std::ranges::sort(view.members, {}, &GroupMember::client);
    BD_TRY(committed, committedBy(own, request, group, deadline));
    view.committed = committed;
    return view;
}

} // namespace

struct GroupReader::Connection {
    Cluster cluster;
    std::shared_ptr<KafkaClient> client;
    Instant made = Clock::now();
    std::mutex mutex;
    NewerGroups newer{cluster};
};

Result<GroupReader> GroupReader::create(const Cluster& cluster) {
    BD_TRY(client, makeGroupClient(cluster));
    GroupReader reader;
    reader.m_connection = std::make_shared<Connection>(cluster, std::move(client));
    return reader;
}

std::shared_ptr<KafkaClient> GroupReader::client() const {
    const std::scoped_lock lock(m_connection->mutex);
    rd_kafka_poll(m_connection->client->get(), 0);
    return m_connection->client;
}

Result<QStringList> GroupReader::list(const Deadline& deadline) const {
    const auto own = client();
    AdminRequest request(Text::tr("list its groups"), fill(Text::tr("%1 on the cluster"), "Describe"));
    BD_TRY(reply, request.run(own->get(), noNode, deadline, rd_kafka_ListConsumerGroups));
    QStringList names;
    for (const auto* listing : itemsOf(rd_kafka_ListConsumerGroups_result_valid, reply))
        names << rd_kafka_ConsumerGroupListing_group_id(listing);
    for (const auto* error : itemsOf(rd_kafka_ListConsumerGroups_result_errors, reply))
        BD_CHECK(request.check(names.isEmpty() ? error : nullptr));
    names.sort();
    return names;
}

Result<GroupView> GroupReader::describe(const QString& group, const Deadline& deadline) const {
    for (;;) {
        const auto own = client();
        AdminRequest request = groupRequest(group);
        NewerGroups& newer = m_connection->newer;
        const bool known = newer.kindOf(group).has_value();
        auto view = known ? newer.describe(group, deadline) : ask(*own, request, group, deadline);
        if (!known && view && view->state == "Dead" && m_connection->cluster.access.ownClientLogsIn()) {
            if (auto other = newer.describe(group, deadline); other || newer.kindOf(group))
                view = other;
        }
        if (view && newer.kindOf(group) == ApiKey::StreamsGroupDescribe)
            view = committedBy(*own, request, group, deadline).map([&](const PartitionOffsets& committed) {
                view->committed = committed;
                return *view;
            });
        if (view || deadline.stop.stop_requested())
            return view;
        // For these requests librdkafka keeps to the coordinator that it first found, even when that says it no longer
        // is.
        const bool moving = request.coordinatorIsMoving();
        // A new client needs time to connect, so one that has had no answer is not replaced at once again.
        replaceClient(moving ? 0s : 4s);
        const Instant again = Clock::now() + 200ms;
        if (!moving || again >= deadline.at || !sleepUntil(again, deadline.stop))
            return view;
    }
}

void GroupReader::replaceClient(Duration ifOlderThan) const {
    const std::scoped_lock lock(m_connection->mutex);
    if (Clock::now() < m_connection->made + ifOlderThan)
        return;
    if (auto fresh = makeGroupClient(m_connection->cluster))
        m_connection->client = std::move(*fresh);
    m_connection->made = Clock::now();
}

Result<GroupView> GroupReader::survey(const QString& group, const Deadline& deadline) const {
    BD_TRY(view, describe(group, deadline));
    QList<TopicPartition> partitions = view.committed.keys();
    for (const GroupMember& member : std::as_const(view.members))
        partitions += member.assignment;
    for (const auto& [bound, offsets] : {std::pair(Bound::End, &view.ends), {Bound::Start, &view.starts}}) {
        for (const TopicPartition& partition : std::as_const(partitions))
            offsets->insert(partition, -1);
        std::ignore = readBounds(*offsets, bound, deadline);
        offsets->removeIf([](const PartitionOffsets::iterator& each) { return *each < 0; });
    }
    return view;
}

Result<> GroupReader::readBounds(PartitionOffsets& offsets, Bound bound, const Deadline& deadline) const {
    auto outcome = askBounds(offsets, bound, deadline);
    // librdkafka would go on asking the leaders that it first found, for a quarter of an hour.
    const auto own = client();
    QSet<QString> topics;
    for (const TopicPartition& partition : outcome ? QList<TopicPartition>() : offsets.keys())
        topics << partition.first;
    for (const QString& name : std::as_const(topics)) {
        const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
            rd_kafka_topic_new(own->get(), qUtf8Printable(name), nullptr));
        const rd_kafka_metadata_t* metadata = nullptr;
        if (deadline.stop.stop_requested() || rd_kafka_metadata(own->get(), 0, topic.get(), &metadata, 500))
            break;
        rd_kafka_metadata_destroy(metadata);
    }
    return outcome;
}

Result<> GroupReader::askBounds(PartitionOffsets& offsets, Bound bound, const Deadline& deadline) const {
    if (offsets.isEmpty())
        return {};
    const QString topic = offsets.firstKey().first;
    const auto own = client();
    AdminRequest request(fill(Text::tr("tell the offsets of %1"), topic),
                         fill(Text::tr("%1 on the topic %2"), "Describe", topic));
    BD_TRY(reply, request.run(own->get(), noNode, deadline, [&](auto* client, auto* options, auto* queue) {
        const PartitionList list(rd_kafka_topic_partition_list_new(int(offsets.size())));
        for (const auto& [name, partition] : offsets.keys())
            rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(name), partition)->offset =
                bound == Bound::End ? RD_KAFKA_OFFSET_SPEC_LATEST : RD_KAFKA_OFFSET_SPEC_EARLIEST;
        rd_kafka_ListOffsets(client, list.get(), options, queue);
    }));
    Result<> outcome;
    for (const auto* info : itemsOf(rd_kafka_ListOffsets_result_infos, reply)) {
        const rd_kafka_topic_partition_t* each = rd_kafka_ListOffsetsResultInfo_topic_partition(info);
        if (each->err || each->offset < 0)
            outcome = request.check(each->err ? each->err : RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE);
        else
            offsets[{each->topic, each->partition}] = each->offset;
    }
    return outcome;
}

} // namespace bd
