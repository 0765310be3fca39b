#include "core/kafka/log_reader.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"

#include <QSet>

namespace bd {
namespace {

constexpr Duration readPatience = 50s;
constexpr size_t batchSize = 20'000;

} // namespace

Result<std::unique_ptr<KafkaClient>> makeReader(const Cluster& cluster, const char* isolation) {
    return KafkaClient::create(RD_KAFKA_CONSUMER, cluster,
                               {{"enable.partition.eof", "true"},
                                {"enable.auto.commit", "false"},
                                {"auto.offset.reset", "earliest"},
                                {"isolation.level", isolation},
                                {"check.crcs", "true"},
                                {"fetch.wait.max.ms", "50"},
                                {"fetch.queue.backoff.ms", "10"},
                                {"socket.timeout.ms", "5000"}});
}

QList<TopicPartition> partitionsWithNothingToRead(const Cluster& cluster, const PartitionOffsets& from,
                                                  const PartitionOffsets& ends, const Deadline& deadline) {
    const auto client = makeReader(cluster, "read_committed");
    if (!client)
        return {};
    const Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> queue(rd_kafka_queue_new((*client)->get()));
    std::map<QString, Owned<rd_kafka_topic_t, rd_kafka_topic_destroy>> topics;
    for (const auto& [partition, offset] : from.asKeyValueRange()) {
        auto& topic = topics[partition.first];
        if (!topic)
            topic.reset(rd_kafka_topic_new((*client)->get(), qUtf8Printable(partition.first), nullptr));
        rd_kafka_consume_start_queue(topic.get(), partition.second, offset, queue.get());
    }
    QList<TopicPartition> empty;
    for (PartitionOffsets open = from; !open.isEmpty() && !deadline.passed();) {
        const Message first(rd_kafka_consume_queue(queue.get(), 50));
        if (!first || !first->rkt)
            continue;
        const TopicPartition partition(rd_kafka_topic_name(first->rkt), first->partition);
        const bool read = !first->err || first->err == RD_KAFKA_RESP_ERR__PARTITION_EOF;
        if (open.remove(partition) > 0 && read && first->offset >= ends[partition])
            empty << partition;
    }
    for (const auto& [topic, partition] : from.keys())
        rd_kafka_consume_stop(topics[topic].get(), partition);
    return empty;
}

Result<QList<LogExtent>> visitLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                  const char* isolation, const Visit& visit, const std::stop_token& stop) {
    BD_TRY(client, makeReader(cluster, isolation));
    BD_TRY(extents, settledExtents(cluster, client->get(), topic, scope, stop));
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
        rd_kafka_topic_new(client->get(), qUtf8Printable(topic.name), nullptr));
    const Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> queue(rd_kafka_queue_new(client->get()));
    QMap<int, qint64> unread; // the next offset of each partition that is not yet read to its end
    for (int partition = 0; partition < topic.partitions; ++partition) {
        rd_kafka_consume_start_queue(handle.get(), partition, scope.starts.value(partition, RD_KAFKA_OFFSET_BEGINNING),
                                     queue.get());
        unread[partition] = 0;
    }
    for (Instant deadline = Clock::now() + readPatience;
         !unread.isEmpty() && !stop.stop_requested() && Clock::now() < deadline;) {
        const Message record(rd_kafka_consume_queue(queue.get(), 100));
        // An offset that is fetched twice is one record, not a duplicate.
        if (!record || !unread.contains(record->partition) || record->offset < unread[record->partition])
            continue;
        if (record->err == RD_KAFKA_RESP_ERR__PARTITION_EOF && record->offset >= extents[record->partition].end)
            unread.remove(record->partition);
        if (record->err)
            continue;
        deadline = Clock::now() + readPatience;
        unread[record->partition] = record->offset + 1;
        if (record->offset >= extents[record->partition].end && scope.moving)
            unread.remove(record->partition);
        visit(*record);
    }
    for (int partition = 0; partition < topic.partitions; ++partition)
        rd_kafka_consume_stop(handle.get(), partition);
    if (!unread.isEmpty())
        return unavailable(fill(Text::tr("Partition %1 was not read to its end."), joinIds(unread.keys())));

    // Retention may have moved on while we read, and what it took was not lost.
    BD_TRY(after, queryExtents(client->get(), topic));
    for (int partition = 0; partition < topic.partitions; ++partition)
        extents[partition].start = after[partition].start > scope.starts.value(partition) ? after[partition].start : 0;
    return extents;
}

Result<QList<LogExtent>> readLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                 const std::function<void(LogBatch)>& sink, const std::stop_token& stop) {
    LogBatch batch;
    const QByteArray tag = topic.tag.toLatin1();
    auto extents = visitLog(
        cluster, topic, scope, scope.committedOnly ? "read_committed" : "read_uncommitted",
        [&](const rd_kafka_message_t& record) {
            if (const auto id = RecordId::parse(payloadOf(record), tag))
                batch.records.push_back({record.partition, record.offset, id->producer, id->number});
            if (batch.records.size() == batchSize)
                sink(std::exchange(batch, {}));
        },
        stop);
    sink(std::move(batch));
    return extents;
}

Result<QMap<int, qint64>> endOffsets(const Cluster& cluster, const TopicSpec& topic) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster, {}));
    BD_TRY(extents, queryExtents(client->get(), topic));
    QMap<int, qint64> ends;
    for (const LogExtent& extent : std::as_const(extents))
        ends.insert(int(ends.size()), extent.end);
    return ends;
}

} // namespace bd
