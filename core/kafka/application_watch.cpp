#include "core/kafka/application_watch.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/admin_request.h"

#include <span>

namespace bd {

ApplicationWatch::ApplicationWatch() = default;
ApplicationWatch::~ApplicationWatch() = default;

Result<std::unique_ptr<ApplicationWatch>> ApplicationWatch::create(const Cluster& cluster, const RoleSnapshot& roles,
                                                                   const WatchSpec& spec, int index) {
    const auto missing = [&] {
        return badInput(fill(spec.group.isEmpty()
                                 ? Text::tr("The cluster has no topic \"%1\", or does not show it to this client.")
                                 : Text::tr("The cluster has no group \"%1\" to watch."),
                             spec.topic + spec.group),
                        Text::tr("\"brokerdrill roles\" lists them."));
    };
    // Asking about any group would make the offsets topic.
    const TopicRoles* topic = roles.topic(spec.group.isEmpty() ? spec.topic : offsetsTopic);
    if (!topic && !(roles.partial && !spec.group.isEmpty()))
        return missing();
    auto watch = std::make_unique<ApplicationWatch>();
    watch->m_spec = spec;
    watch->m_index = index;
    for (int partition = 0; spec.group.isEmpty() && partition < topic->partitions.size(); ++partition)
        watch->m_ends[{spec.topic, partition}] = 0;
    BD_TRY(client, KafkaClient::create(RD_KAFKA_PRODUCER, cluster,
                                       {{"socket.timeout.ms", "2000"}, {"reconnect.backoff.max.ms", "500"}}));
    watch->m_client = std::move(client);
    // The first look has to connect.
    auto first = watch->look({});
    for (int tries = 0; !first && first.error().kind != Error::Kind::Refused && tries < 3; ++tries)
        first = watch->look({});
    BD_CHECK(first);
    if (first->state == "Dead")
        return missing();
    return watch;
}

void ApplicationWatch::start(Sink sink) {
    m_thread = std::jthread([this, sink = std::move(sink)](const std::stop_token& stop) {
        std::optional<WatchSeen> told;
        for (Instant asked = Clock::now(); !stop.stop_requested();
             sleepUntil(asked + 500ms, stop), asked = Clock::now()) {
            const WatchSeen seen = look(stop).value_or(WatchSeen{m_index});
            if (seen != told && !stop.stop_requested())
                sink(*(told = seen), asked);
        }
    });
}

Result<WatchSeen> ApplicationWatch::look(const std::stop_token& stop) {
    rd_kafka_poll(m_client->get(), 0);
    WatchSeen seen{.watch = m_index, .answered = true};
    if (m_spec.group.isEmpty()) {
        BD_CHECK(readEnds(stop));
        seen.position = std::accumulate(m_ends.begin(), m_ends.end(), qint64());
        return seen;
    }
    Offsets committed;
    BD_CHECK(describeGroup(seen, committed, stop));
    for (const auto& [partition, offset] : committed.asKeyValueRange())
        m_ends[partition] = std::max(m_ends.value(partition), offset);
    const auto ends = readEnds(stop);
    if (!ends && ends.error().kind == Error::Kind::Refused)
        return Failure(ends.error());
    seen.lagIsLeast = !ends;
    for (const auto& [partition, offset] : committed.asKeyValueRange()) {
        seen.position += offset;
        seen.lag += std::max<qint64>(m_ends[partition] - offset, 0);
    }
    return seen;
}

Result<> ApplicationWatch::describeGroup(WatchSeen& seen, Offsets& committed, const std::stop_token& stop) const {
    const QByteArray group = m_spec.group.toUtf8();
    AdminRequest request(fill(Text::tr("describe the group %1"), m_spec.group),
                         fill(Text::tr("Describe on the group %1"), m_spec.group));
    size_t count = 0;
    BD_TRY(described, request.run(m_client->get(), noNode, Deadline::in(1500ms, stop),
                                  [&](auto* client, auto* options, auto* queue) {
                                      const char* name = group.constData();
                                      rd_kafka_DescribeConsumerGroups(client, &name, 1, options, queue);
                                  }));
    const auto** groups = rd_kafka_DescribeConsumerGroups_result_groups(described, &count);
    for (const auto* each : std::span(groups, count)) {
        const rd_kafka_error_t* error = rd_kafka_ConsumerGroupDescription_error(each);
        if (rd_kafka_error_code(error) == RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND) {
            seen.state = "Dead";
            return {};
        }
        BD_CHECK(request.check(error));
        seen.state = rd_kafka_consumer_group_state_name(rd_kafka_ConsumerGroupDescription_state(each));
        seen.members = int(rd_kafka_ConsumerGroupDescription_member_count(each));
    }

    BD_TRY(listed, request.run(m_client->get(), noNode, Deadline::in(1500ms, stop),
                               [&](auto* client, auto* options, auto* queue) {
                                   auto* all = rd_kafka_ListConsumerGroupOffsets_new(group.constData(), nullptr);
                                   rd_kafka_ListConsumerGroupOffsets(client, &all, 1, options, queue);
                                   rd_kafka_ListConsumerGroupOffsets_destroy(all);
                               }));
    const auto** results = rd_kafka_ListConsumerGroupOffsets_result_groups(listed, &count);
    for (const auto* result : std::span(results, count)) {
        BD_CHECK(request.check(rd_kafka_group_result_error(result)));
        const auto* partitions = rd_kafka_group_result_partitions(result);
        for (int i = 0; partitions && i < partitions->cnt; ++i) {
            if (const auto& each = partitions->elems[i]; each.offset >= 0)
                committed[{each.topic, each.partition}] = each.offset;
        }
    }
    return {};
}

Result<> ApplicationWatch::readEnds(const std::stop_token& stop) {
    if (m_ends.isEmpty())
        return {};
    const QString topic = m_ends.firstKey().first;
    AdminRequest request(fill(Text::tr("tell the offsets of %1"), topic),
                         fill(Text::tr("%1 on the topic %2"), "Describe", topic));
    BD_TRY(reply,
           request.run(m_client->get(), noNode, Deadline::in(1s, stop), [&](auto* client, auto* options, auto* queue) {
               const PartitionList list(rd_kafka_topic_partition_list_new(int(m_ends.size())));
               for (const auto& [name, partition] : m_ends.keys())
                   rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(name), partition)->offset =
                       RD_KAFKA_OFFSET_SPEC_LATEST;
               rd_kafka_ListOffsets(client, list.get(), options, queue);
           }));
    size_t count = 0;
    const auto** infos = rd_kafka_ListOffsets_result_infos(reply, &count);
    Result<> outcome;
    for (const auto* info : std::span(infos, count)) {
        const rd_kafka_topic_partition_t* each = rd_kafka_ListOffsetsResultInfo_topic_partition(info);
        if (each->err || each->offset < 0)
            outcome = request.check(each->err ? each->err : RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE);
        else
            m_ends[{each->topic, each->partition}] = each->offset;
    }
    return outcome;
}

} // namespace bd
