#include "core/probes/consumer_probe.h"

#include "core/config/client_settings.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"
#include "core/model/traffic_summary.h"

namespace bd {
ConsumerProbe::ConsumerProbe() = default;
ConsumerProbe::~ConsumerProbe() = default;

Result<std::unique_ptr<ConsumerProbe>> ConsumerProbe::create(const Cluster& cluster, const TopicSpec& topic,
                                                             const ConsumerSpec& spec, int index, Sink sink) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster, consumerSettings(spec)));
    BD_CHECK(client->subscribe(topic.name));

    auto probe = std::make_unique<ConsumerProbe>();
    probe->m_client = std::move(client);
    probe->m_tag = topic.tag.toLatin1();
    probe->m_thread = std::jthread([self = probe.get(), index, sink = std::move(sink)](const std::stop_token& stop) {
        self->run(stop, index, sink);
        self->m_client->leaveGroup();
    });
    return probe;
}

void ConsumerProbe::run(const std::stop_token& stop, int index, const Sink& sink) {
    ReadBatch batch{.consumer = index};
    while (!stop.stop_requested()) {
        const qint64 commits = m_client->commits();
        const Message record(rd_kafka_consumer_poll(m_client->get(), 50));
        if (record && record->err == RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED)
            m_barred = true;
        if (!m_assigned)
            m_assigned = m_client->hasAssignment();
        const Instant zero = m_zero;
        if (zero == Instant::max())
            continue;
        const Duration now = between(zero, Clock::now());
        if (record && !record->err && RecordId::parse(payloadOf(*record), m_tag))
            batch.reads.push_back({record->partition, now});
        if (m_client->commits() != commits)
            batch.reads.push_back({Read::commit, now});
        if (now - batch.at >= slotWidth) {
            batch.at = now;
            sink(batch);
            batch.reads.clear();
        }
    }
}

} // namespace bd
