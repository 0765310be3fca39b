#include "core/streams/event_log.h"

#include "core/kafka/kafka_client.h"
#include "core/kafka/log_reader.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace bd {

QByteArray eventPayload(const BusinessEvent& event) {
    if (event.deletes())
        return {};
    const QJsonObject object =
        event.value.isEmpty()
            ? QJsonObject{{"subject", event.subject},
                          {"sequence", event.sequence},
                          {"tenant", event.tenant},
                          {"cents", event.cents}}
            : QJsonObject{{"subject", event.subject}, {"sequence", event.sequence}, {"value", event.value}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<StoredEvent> eventIn(const rd_kafka_message_t& record) {
    rd_kafka_headers_t* headers = nullptr;
    const void* id = nullptr;
    size_t size = 0;
    if (rd_kafka_message_headers(&record, &headers) || rd_kafka_header_get_last(headers, eventIdHeader, &id, &size))
        return std::nullopt;
    const QJsonDocument json = QJsonDocument::fromJson(payloadOf(record).toByteArray());
    const QString key = QString::fromUtf8(static_cast<const char*>(record.key), qsizetype(record.key_len));
    return StoredEvent{record.partition,
                       record.offset,
                       {QString::fromUtf8(static_cast<const char*>(id), qsizetype(size)), json["subject"].toString(key),
                        json["tenant"].toString(), json["sequence"].toInt(), json["cents"].toInteger(),
                        json["value"].toString()}};
}

Result<StreamLog> readEvents(const Cluster& cluster, const TopicSpec& topic, const QMap<int, qint64>& from,
                             const std::stop_token& stop) {
    StreamLog log;
    const auto keep = [&](const rd_kafka_message_t& record) {
        if (const auto stored = eventIn(record))
            log.records << *stored;
    };
    BD_TRY(extents, visitLog(cluster, topic, {.starts = from}, "read_uncommitted", keep, stop));
    log.extents = extents;
    std::ranges::stable_sort(log.records, {}, &StoredEvent::partition);
    return log;
}

} // namespace bd
