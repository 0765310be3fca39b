#include "core/kafka/consumer_probe.h"

#include "core/journal/traffic_summary.h"
#include "core/kafka/client_settings.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"

namespace bd {
namespace {

bool hasAssignment(rd_kafka_t* client) {
    rd_kafka_topic_partition_list_t* list = nullptr;
    rd_kafka_assignment(client, &list);
    const PartitionList assignment(list);
    return assignment && assignment->cnt > 0;
}

} // namespace

ConsumerProbe::ConsumerProbe() = default;
ConsumerProbe::~ConsumerProbe() = default;

Result<std::unique_ptr<ConsumerProbe>> ConsumerProbe::create(const Cluster& cluster, const TopicSpec& topic,
                                                             const ConsumerSpec& spec, int index, Sink sink) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster, consumerSettings(spec)));
    rd_kafka_poll_set_consumer(client->get());
    const PartitionList topics(rd_kafka_topic_partition_list_new(1));
    rd_kafka_topic_partition_list_add(topics.get(), qUtf8Printable(topic.name), RD_KAFKA_PARTITION_UA);
    if (const auto error = rd_kafka_subscribe(client->get(), topics.get()))
        return unavailable(QString::fromUtf8(rd_kafka_err2str(error)));

    auto probe = std::make_unique<ConsumerProbe>();
    probe->m_client = std::move(client);
    probe->m_tag = topic.tag.toLatin1();
    probe->m_thread = std::jthread([self = probe.get(), index, sink = std::move(sink)](const std::stop_token& stop) {
        self->run(stop, index, sink);
        self->leave();
    });
    return probe;
}

void ConsumerProbe::run(const std::stop_token& stop, int index, const Sink& sink) {
    ReadBatch batch{.consumer = index};
    while (!stop.stop_requested()) {
        const Owned<rd_kafka_message_t, rd_kafka_message_destroy> record(rd_kafka_consumer_poll(m_client->get(), 50));
        if (record && record->err == RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED)
            m_barred = true;
        if (!m_assigned)
            m_assigned = hasAssignment(m_client->get());
        const Instant zero = m_zero;
        if (zero == Instant::max())
            continue;
        const Duration now = between(zero, Clock::now());
        if (record && !record->err &&
            RecordId::parse({static_cast<const char*>(record->payload), qsizetype(record->len)}, m_tag))
            batch.reads.push_back({record->partition, now});
        if (now - batch.at >= slotWidth) {
            batch.at = now;
            sink(batch);
            batch.reads.clear();
        }
    }
}

void ConsumerProbe::leave() {
    const Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> queue(rd_kafka_queue_new(m_client->get()));
    if (rd_kafka_error_t* error = rd_kafka_consumer_close_queue(m_client->get(), queue.get())) {
        rd_kafka_error_destroy(error);
        return;
    }
    const Instant deadline = Clock::now() + 3s;
    while (!rd_kafka_consumer_closed(m_client->get()) && Clock::now() < deadline)
        rd_kafka_event_destroy(rd_kafka_queue_poll(queue.get(), 20));
}

} // namespace bd
