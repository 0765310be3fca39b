#include "core/probes/producer_probe.h"

#include "core/config/client_settings.h"
#include "core/kafka/error_names.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"
#include "core/kafka/send_outcome.h"
#include "core/model/traffic_summary.h"

#include <bit>

namespace bd {

ProducerProbe::ProducerProbe(TopicSpec topic, ProducerSpec spec, int index)
    : m_topic(std::move(topic)), m_spec(std::move(spec)), m_batch{.producer = index} {}

ProducerProbe::~ProducerProbe() = default;

Result<std::unique_ptr<ProducerProbe>> ProducerProbe::create(const Cluster& cluster, const TopicSpec& topic,
                                                             const ProducerSpec& spec, int index, Lateness fellBehind) {
    auto probe = std::make_unique<ProducerProbe>(topic, spec, index);
    probe->m_fellBehind = std::move(fellBehind);
    Settings settings = producerSettings(spec);
    settings["enable.sparse.connections"] = "false"; // connect now, not with the first record
    // Left to itself, librdkafka would send a beat's first records one by one, and spin while the rest wait their turn.
    probe->m_flushes = settings.value("linger.ms") == "0";
    if (probe->m_flushes)
        settings["linger.ms"] = "25";
    BD_TRY(client,
           KafkaClient::create(
               RD_KAFKA_PRODUCER, cluster, settings, [self = probe.get()](const rd_kafka_message_t& record) {
                   const bool mayBeStored = rd_kafka_message_status(&record) != RD_KAFKA_MSG_STATUS_NOT_PERSISTED;
                   self->note(std::bit_cast<intptr_t>(record._private),
                              outcomeOf(record.err, mayBeStored, self->m_spec.acks == "0"), record.err, record.offset);
               }));
    probe->m_client = std::move(client);
    return probe;
}

void ProducerProbe::start(Instant zero, Sink sink) {
    m_zero = zero;
    m_thread = std::jthread([this, sink = std::move(sink)](const std::stop_token& stop) { run(stop, sink); });
}

void ProducerProbe::run(const std::stop_token& stop, const Sink& sink) {
    rd_kafka_t* client = m_client->get();
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(client, qUtf8Printable(m_topic.name), nullptr));
    const QByteArray tag = m_topic.tag.toLatin1();
    QByteArray value;
    const auto elapsed = [this] { return between(m_zero, Clock::now()); };
    const auto report = [&] {
        m_batch.at = elapsed();
        keepPace();
        const size_t size = m_batch.sends.size();
        sink({m_batch.producer, m_batch.at, m_batch.sent, std::exchange(m_batch.sends, {})});
        m_batch.sends.reserve(size);
    };

    for (Duration nextReport = slotWidth; !stop.stop_requested() && Clock::now() < m_giveUp.load();) {
        const bool sending = m_giveUp.load() == Instant::max();
        if (!sending && rd_kafka_outq_len(client) == 0)
            break;
        // Only polling makes room in a full queue.
        rd_kafka_resp_err_t error = RD_KAFKA_RESP_ERR_NO_ERROR;
        for (const Duration now = std::min(elapsed(), nextReport); sending && due(m_batch.sent) <= now;) {
            const qint64 number = m_batch.sent++;
            if (error != RD_KAFKA_RESP_ERR__QUEUE_FULL) {
                RecordId{m_batch.producer, number}.write(value, m_spec.size, tag);
                const bool taken =
                    rd_kafka_produce(topic.get(), int(number % m_topic.partitions), RD_KAFKA_MSG_F_COPY, value.data(),
                                     value.size(), nullptr, 0, std::bit_cast<void*>(intptr_t(number))) == 0;
                error = taken ? RD_KAFKA_RESP_ERR_NO_ERROR : rd_kafka_last_error();
            }
            if (error)
                note(number, Outcome::Rejected, error, -1);
        }
        const Duration wake = sending ? std::min(due(m_batch.sent), nextReport) : nextReport;
        const auto left = [&] {
            return int(std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(wake - elapsed())).count());
        };
        if (m_flushes && rd_kafka_outq_len(client) > 0)
            rd_kafka_flush(client, std::max(left(), 1));
        else
            rd_kafka_poll(client, left());
        if (elapsed() >= nextReport) {
            report();
            nextReport = (elapsed() / slotWidth + 1) * slotWidth;
        }
    }
    rd_kafka_purge(client, RD_KAFKA_PURGE_F_QUEUE | RD_KAFKA_PURGE_F_INFLIGHT);
    rd_kafka_flush(client, 1000);
    report();
    m_finished = true;
}

void ProducerProbe::keepPace() {
    bool overflowed = false;
    m_lastAnswers.resize(m_topic.partitions);
    for (const Send& send : m_batch.sends) {
        overflowed = overflowed || (!send.error.isEmpty() && send.error == queueFullError);
        if (send.error.isEmpty())
            m_lastAnswers[send.partition] = m_batch.at;
    }
    const bool late = m_batch.at - due(m_batch.sent) > slotWidth;
    // An outage fills the queue too, but then some partition has no answers.
    const bool behind = m_giveUp.load() == Instant::max() &&
                        (late || (overflowed && m_batch.at - std::ranges::min(m_lastAnswers) < 1s));
    // Any machine has a slow moment, and a backlog takes one to drain.
    constexpr Duration tolerated = 1500ms;
    if (behind && !m_behindSince)
        m_behindSince = m_batch.at;
    if (m_behindSince && m_batch.at - *m_behindSince > tolerated)
        m_fellBehind({*std::exchange(m_behindSince, m_batch.at), m_batch.at}, !late);
    if (!behind)
        m_behindSince.reset();
}

Duration ProducerProbe::due(qint64 number) const {
    // Records fall due in groups, which travel as one request for each partition. A request for every record would load
    // a small cluster more than the drill does, and librdkafka's own way of batching, linger.ms, spins as it waits.
    constexpr Duration beat = 25ms;
    return Duration(1s) * number / m_spec.rate / beat * beat;
}

void ProducerProbe::note(qint64 number, Outcome outcome, int error, qint64 offset) {
    if (outcome == Outcome::Acknowledged)
        m_lastOffsets[int(number % m_topic.partitions)] = offset;
    m_batch.sends.push_back({number, int(number % m_topic.partitions), due(number), between(m_zero, Clock::now()),
                             outcome, kafkaErrorName(error), std::max<qint64>(offset, -1)});
}

} // namespace bd
