#include "core/streams/event_producer.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/config/client_settings.h"
#include "core/kafka/error_names.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/send_outcome.h"
#include "core/streams/event_log.h"

namespace bd {

EventProducer::EventProducer() = default;
EventProducer::~EventProducer() = default;

Result<std::unique_ptr<EventProducer>> EventProducer::create(const Cluster& cluster, const ProducerSpec& spec) {
    auto producer = std::make_unique<EventProducer>();
    Settings settings{{"partitioner", "murmur2_random"}};
    settings.insert(producerSettings(spec));
    settings["statistics.interval.ms"] = "100";
    const auto delivered = [self = producer.get(), acksZero = spec.acks == "0"](const rd_kafka_message_t& record) {
        const bool mayBeStored = rd_kafka_message_status(&record) != RD_KAFKA_MSG_STATUS_NOT_PERSISTED;
        self->file({*static_cast<const QString*>(record._private), outcomeOf(record.err, mayBeStored, acksZero),
                    kafkaErrorName(record.err), record.partition, std::max<qint64>(record.offset, -1)});
    };
    BD_TRY(client, KafkaClient::create(RD_KAFKA_PRODUCER, cluster, settings, delivered));
    producer->m_client = std::move(client);
    producer->m_thread = std::jthread([client = producer->m_client->get()](const std::stop_token& stop) {
        while (!stop.stop_requested())
            rd_kafka_poll(client, 50);
    });
    return producer;
}

void EventProducer::file(const Receipt& receipt) {
    const std::scoped_lock lock(m_mutex);
    m_receipts << receipt;
    m_filed.notify_all();
}

void EventProducer::send(const StreamSpec& stream, const QList<BusinessEvent>& events) {
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(m_client->get(), qUtf8Printable(stream.topic.name), nullptr));
    for (const BusinessEvent& event : events) {
        const QByteArray id = event.id.toUtf8();
        const QByteArray key = (stream.key == "tenant" ? event.tenant
                                : stream.key == "id"   ? event.id
                                                       : event.subject)
                                   .toUtf8();
        QByteArray payload = eventPayload(event);
        std::array<rd_kafka_vu_t, 6> parts{{
            {RD_KAFKA_VTYPE_RKT, {.rkt = topic.get()}},
            {RD_KAFKA_VTYPE_MSGFLAGS, {.i = RD_KAFKA_MSG_F_COPY}},
            {RD_KAFKA_VTYPE_KEY, {.mem = {const_cast<char*>(key.constData()), size_t(key.size())}}},
            {RD_KAFKA_VTYPE_VALUE, {.mem = {event.deletes() ? nullptr : payload.data(), size_t(payload.size())}}},
            {RD_KAFKA_VTYPE_HEADER, {.header = {eventIdHeader, id.constData(), id.size()}}},
            {RD_KAFKA_VTYPE_OPAQUE, {.ptr = &m_ids.emplace_back(event.id)}},
        }};
        const Owned<rd_kafka_error_t, rd_kafka_error_destroy> error(
            rd_kafka_produceva(m_client->get(), parts.data(), parts.size()));
        if (error)
            file({event.id, Outcome::Rejected, kafkaErrorName(rd_kafka_error_code(error.get()))});
    }
}

Result<Observed> EventProducer::collect(const Deadline& deadline) {
    const std::stop_token& stop = deadline.stop;
    std::unique_lock lock(m_mutex);
    if (!m_filed.wait_until(lock, stop, deadline.at,
                            [this] { return m_collected + m_receipts.size() == std::ssize(m_ids); }))
        return unavailable(Text::tr("Not every send had its outcome in time."),
                           Text::tr("Shorten the producer's message.timeout.ms, or send with \"receipts: later\"."));
    Observed found{.figures = {{"acked", 0}, {"rejected", 0}, {"unknown", 0}},
                   .receipts = std::exchange(m_receipts, {})};
    m_collected += found.receipts.size();
    lock.unlock();

    for (const Receipt& receipt : std::as_const(found.receipts)) {
        ++found.figures[receipt.outcome == Outcome::Acknowledged ? "acked"
                        : receipt.outcome == Outcome::Rejected   ? "rejected"
                                                                 : "unknown"];
        if (!receipt.error.isEmpty())
            ++found.figures["errors." + receipt.error];
    }
    // The next statistics may have been taken before the last receipt came; the ones after that were not.
    for (const qint64 seen = m_client->statistics().reports; m_client->statistics().reports < seen + 2;) {
        if (!sleepUntil(Clock::now() + 20ms, stop))
            break;
    }
    const qint64 transmitted = m_client->statistics().transmitted;
    found.figures["resent"] =
        std::max<qint64>(transmitted - std::exchange(m_transmitted, transmitted) - found.receipts.size(), 0);
    return found;
}

} // namespace bd
