#include "core/kafka/log_reader.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"

#include <QSet>

namespace bd {
namespace {

constexpr Duration readPatience = 50s; // a follower that lags takes up to 45 s to leave the ISR
constexpr size_t batchSize = 20'000;

Result<QList<LogExtent>> queryExtents(rd_kafka_t* client, const TopicSpec& topic) {
    QList<LogExtent> extents;
    for (int partition = 0; partition < topic.partitions; ++partition) {
        int64_t start = 0;
        int64_t end = 0;
        if (const auto error =
                rd_kafka_query_watermark_offsets(client, qUtf8Printable(topic.name), partition, &start, &end, 3000))
            return unavailable(fill(Text::tr("The offsets of partition %1 could not be read: %2."), partition,
                                    rd_kafka_err2str(error)));
        extents << LogExtent{start, end};
    }
    return extents;
}

/// A record acknowledged with acks=1 becomes readable only when the followers have fetched it. Reading before the
/// high watermarks have come to rest, or while one is held up by a follower that is still in the ISR, would call it
/// lost.
Result<QList<LogExtent>> settledExtents(rd_kafka_t* client, const TopicSpec& topic, const ReadScope& scope,
                                        const std::stop_token& stop) {
    const QMap<int, qint64>& lastOffsets = scope.lastOffsets;
    const auto covers = [&](const QList<LogExtent>& extents) {
        return std::ranges::all_of(lastOffsets.keys(),
                                   [&](int partition) { return extents[partition].end > lastOffsets[partition]; });
    };
    const Instant deadline = Clock::now() + readPatience;
    auto previous = queryExtents(client, topic);
    while (Clock::now() < deadline && sleepUntil(Clock::now() + 700ms, stop)) {
        auto current = queryExtents(client, topic);

        if (current && previous && covers(*current) &&
            (scope.moving || std::ranges::equal(*current, *previous, {}, &LogExtent::end, &LogExtent::end)))
            return current;
        previous = current;
    }
    BD_CHECK(previous);
    return unavailable(Text::tr("The end of the log did not come to rest behind the last acknowledged records."));
}

QByteArray searchableText(const rd_kafka_message_t& record) {
    QByteArray text = payloadOf(record).toByteArray() + ' ' +
                      QByteArray(static_cast<const char*>(record.key), qsizetype(record.key_len));
    rd_kafka_headers_t* headers = nullptr;
    const char* name = nullptr;
    const void* value = nullptr;
    size_t size = 0;
    for (size_t i = 0;
         !rd_kafka_message_headers(&record, &headers) && !rd_kafka_header_get_all(headers, i, &name, &value, &size);
         ++i)
        text += ' ' + QByteArray(static_cast<const char*>(value), qsizetype(size));
    return text;
}

} // namespace

Result<QList<LogExtent>> visitLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                  const char* isolation, const Visit& visit, const std::stop_token& stop) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster,
                                       {{"enable.partition.eof", "true"},
                                        {"enable.auto.commit", "false"},
                                        {"auto.offset.reset", "earliest"},
                                        {"isolation.level", isolation},
                                        {"check.crcs", "true"},
                                        {"fetch.wait.max.ms", "50"},
                                        {"fetch.queue.backoff.ms", "10"},
                                        {"socket.timeout.ms", "5000"}}));
    BD_TRY(extents, settledExtents(client->get(), topic, scope, stop));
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

Result<LogBatch> findIds(const Cluster& cluster, const TopicSpec& topic, QMap<int, qint64>& from,
                         const QByteArray& prefix, int producer, const std::stop_token& stop) {
    LogBatch found;
    const ReadScope scope{.starts = from, .moving = true};
    // What a transaction has aborted is in the log, and was never written as far as any consumer knows.
    BD_TRY(extents, visitLog(
                        cluster, topic, scope, "read_committed",
                        [&](const rd_kafka_message_t& record) {
                            from[record.partition] = record.offset + 1;
                            const QByteArray text = searchableText(record);
                            QSet<qint64> numbers;
                            for (qsizetype at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, at + 1)) {
                                bool whole = false;
                                if (const qint64 number = text.mid(at + prefix.size(), 9).toLongLong(&whole); whole)
                                    numbers << number;
                            }
                            for (const qint64 number : std::as_const(numbers))
                                found.records.push_back({record.partition, record.offset, producer, number});
                        },
                        stop));
    if (std::ranges::any_of(extents, &LogExtent::start))
        return unavailable(fill(Text::tr("Retention had removed records of this run from %1."), topic.name));
    return found;
}

Result<QList<LogExtent>> readLog(const Cluster& cluster, const TopicSpec& topic, const ReadScope& scope,
                                 const std::function<void(LogBatch)>& sink, const std::stop_token& stop) {
    LogBatch batch;
    const QByteArray tag = topic.tag.toLatin1();
    auto extents = visitLog(
        cluster, topic, scope, "read_uncommitted",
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
