#include "core/kafka/log_extents.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/wire/requests.h"

#include <span>

// A record that was acknowledged and cannot be read is either gone, or stored above a high watermark that a follower
// holds up. Only the end of the leader's own log tells the two apart.

namespace bd {
namespace {

/// By partition, where its leader's log ends. One whose leader does not tell is left out.
QMap<int, qint64> leadersLogEnds(const Cluster& cluster, rd_kafka_t* client, const TopicSpec& topic,
                                 const std::stop_token& stop) {
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
        rd_kafka_topic_new(client, qUtf8Printable(topic.name), nullptr));
    const rd_kafka_metadata_t* found = nullptr;
    if (!cluster.access.ownClientLogsIn() || rd_kafka_metadata(client, 0, handle.get(), &found, 3000))
        return {};
    const Owned<const rd_kafka_metadata_t, rd_kafka_metadata_destroy> metadata(found);
    QMap<int, QList<int>> led;
    for (const auto& described : std::span(found->topics, found->topic_cnt)) {
        for (const auto& partition : std::span(described.partitions, described.partition_cnt))
            led[partition.leader] << partition.id;
    }

    QMap<int, qint64> ends;
    for (const auto& broker : std::span(found->brokers, found->broker_cnt)) {
        if (!led.contains(broker.id))
            continue;
        WireConnection connection(cluster.sockets, {broker.host, broker.port}, cluster.access);
        const auto ask = [&](bool asReader) {
            return connection.call(listOffsetsRequest(topic.name, topic.partitions, asReader), Deadline::in(3s, stop))
                .and_then(parseListOffsets)
                .value_or(QMap<int, qint64>());
        };
        // Only a leader answers a reader.
        const QMap<int, qint64> own = ask(false);
        const QMap<int, qint64> watermarks = own.isEmpty() ? own : ask(true);
        for (const int partition : std::as_const(led[broker.id])) {
            if (own.value(partition, -1) >= 0 && watermarks.contains(partition))
                ends[partition] = own[partition];
        }
    }
    return ends;
}

} // namespace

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

Result<QList<LogExtent>> settledExtents(const Cluster& cluster, rd_kafka_t* client, const TopicSpec& topic,
                                        const ReadScope& scope, const std::stop_token& stop) {
    const Instant began = Clock::now();
    const Instant deadline = began + 50s; // a follower that lags takes up to 45 s to leave the ISR
    QList<int> heldUp;
    auto previous = queryExtents(client, topic);
    while (Clock::now() < deadline) {
        const QMap<int, qint64> logEnds = scope.aboveWatermark == AboveWatermark::Ignore
                                              ? QMap<int, qint64>()
                                              : leadersLogEnds(cluster, client, topic, stop);
        if (!sleepUntil(Clock::now() + 700ms, stop))
            break;
        auto current = queryExtents(client, topic);
        heldUp.clear();
        for (int partition = 0; current && partition < topic.partitions; ++partition) {
            LogExtent& extent = (*current)[partition];
            if (extent.end < logEnds.value(partition, scope.lastOffsets.value(partition, -1) + 1))
                heldUp << partition;
            if (scope.aboveWatermark == AboveWatermark::Note)
                extent.hiddenEnd = logEnds.value(partition, LogExtent::unknownEnd);
        }
        const bool waited = scope.aboveWatermark == AboveWatermark::Note && Clock::now() > began + 2s;
        if (current && previous && (heldUp.isEmpty() || waited) &&
            (scope.moving || std::ranges::equal(*current, *previous, {}, &LogExtent::end, &LogExtent::end)))
            return current;
        previous = current;
    }
    BD_CHECK(previous);
    return unavailable(
        heldUp.isEmpty()
            ? Text::tr("The end of the log did not come to rest.")
            : fill(Text::tr("The high watermark of partition %1 stands still, below records that were written."),
                   joinIds(heldUp.mid(0, 8))));
}

} // namespace bd
