#include "core/kafka/single_records.h"

#include "core/base/text.h"
#include "core/kafka/error_names.h"
#include "core/kafka/send_outcome.h"
#include "core/model/records.h"

#include <future>

namespace bd {
namespace {

struct Answer {
    int error = 0;
    bool mayBeStored = false;
    int partition = 0;
    qint64 offset = -1;
};

} // namespace

Result<RecordSender> RecordSender::create(const Cluster& cluster, const QString& acks) {
    // With no retries, the broker's own reason comes back, and not a timeout.
    const Settings settings{{"acks", acks},
                            {"retries", "0"},
                            {"linger.ms", "0"},
                            {"partitioner", "murmur2_random"},
                            {"request.timeout.ms", "4000"},
                            {"message.timeout.ms", "6000"}};
    BD_TRY(client, KafkaClient::create(RD_KAFKA_PRODUCER, cluster, settings, [](const rd_kafka_message_t& record) {
               const std::unique_ptr<std::promise<Answer>> promise(static_cast<std::promise<Answer>*>(record._private));
               promise->set_value({record.err, rd_kafka_message_status(&record) != RD_KAFKA_MSG_STATUS_NOT_PERSISTED,
                                   record.partition, std::max<qint64>(record.offset, -1)});
           }));
    RecordSender sender;
    sender.m_client.reset(client.release(), [](KafkaClient* own) {
        rd_kafka_purge(own->get(), RD_KAFKA_PURGE_F_QUEUE | RD_KAFKA_PURGE_F_INFLIGHT);
        rd_kafka_flush(own->get(), 1000);
        delete own;
    });
    return sender;
}

Result<SingleRecord> RecordSender::send(SingleRecord record, const Deadline& deadline) const {
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(m_client->get(), qUtf8Printable(record.topic), nullptr));
    auto* promise = new std::promise<Answer>; // the delivery report deletes it
    auto future = promise->get_future();
    if (rd_kafka_produce(topic.get(), record.partition, RD_KAFKA_MSG_F_COPY, record.value.data(), record.value.size(),
                         record.key.isEmpty() ? nullptr : record.key.constData(), record.key.size(), promise) != 0) {
        promise->set_value({rd_kafka_last_error()});
        delete promise;
    }
    while (future.wait_for(0s) != std::future_status::ready && !deadline.passed())
        rd_kafka_poll(m_client->get(), 2);
    const Answer answer =
        future.wait_for(0s) == std::future_status::ready ? future.get() : Answer{RD_KAFKA_RESP_ERR__TIMED_OUT};
    const Outcome outcome = outcomeOf(answer.error, answer.mayBeStored, false);
    if (outcome != Outcome::Acknowledged)
        return unavailable(fill(outcome == Outcome::Rejected
                                    ? Text::tr("The record was rejected: %1.")
                                    : Text::tr("No acknowledgement came (%1). The record may be stored, or not."),
                                kafkaErrorName(answer.error)));
    record.partition = answer.partition;
    record.offset = answer.offset;
    return record;
}

Result<QList<SingleRecord>> readLatest(const Cluster& cluster, const QString& topic, const QList<int>& partitions,
                                       int count, const Deadline& deadline) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster,
                                       {{"enable.partition.eof", "true"},
                                        {"enable.auto.commit", "false"},
                                        {"auto.offset.reset", "earliest"},
                                        {"fetch.wait.max.ms", "50"}}));
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
        rd_kafka_topic_new(client->get(), qUtf8Printable(topic), nullptr));
    const Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> queue(rd_kafka_queue_new(client->get()));
    QMap<int, int> left;
    for (const int partition : partitions) {
        rd_kafka_consume_start_queue(handle.get(), partition, RD_KAFKA_OFFSET_TAIL(count), queue.get());
        left[partition] = count;
    }
    QList<SingleRecord> records;
    while (!left.isEmpty() && !deadline.passed()) {
        const Message record(rd_kafka_consume_queue(queue.get(), 50));
        if (!record || !left.contains(record->partition))
            continue;
        if (!record->err)
            records << SingleRecord{topic,
                                    record->partition,
                                    record->offset,
                                    {static_cast<const char*>(record->key), qsizetype(record->key_len)},
                                    payloadOf(*record).toByteArray()};
        if (record->err == RD_KAFKA_RESP_ERR__PARTITION_EOF || (!record->err && --left[record->partition] == 0))
            left.remove(record->partition);
    }
    for (const int partition : partitions)
        rd_kafka_consume_stop(handle.get(), partition);
    if (!left.isEmpty())
        return unavailable(fill(Text::tr("Partition %1 was not read to its end."), joinIds(left.keys())));
    std::ranges::stable_sort(records, {}, &SingleRecord::partition);
    return records;
}

} // namespace bd
