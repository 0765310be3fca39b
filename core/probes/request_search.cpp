#include "core/probes/request_search.h"

#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"

#include <ranges>

namespace bd {

Result<RequestSearch> RequestSearch::begin(const Cluster& cluster, const TopicSpec& topic, const QByteArray& prefix,
                                           int producer, bool isNew) {
    BD_TRY(ends, (isNew ? QMap<int, qint64>() : endOffsets(cluster, topic)));
    RequestSearch search;
    search.m_cluster = cluster;
    search.m_topic = topic;
    search.m_prefix = prefix;
    search.m_producer = producer;
    search.m_starts = search.m_next = ends;
    return search;
}

void RequestSearch::addIds(LogBatch& found, const rd_kafka_message_t& record) const {
    for (const qint64 number : numbersAfter(m_prefix, searchableText(record)))
        found.records.push_back({record.partition, record.offset, m_producer, number});
}

Result<FoundSends> RequestSearch::find(QSet<qint64> unseen, Duration grace, const std::function<RoleSnapshot()>& roles,
                                       const std::stop_token& stop) {
    LogBatch found;
    const Instant deadline = Clock::now() + grace;
    do {
        BD_CHECK(readOn(found, unseen, stop));
    } while (!unseen.isEmpty() && Clock::now() < deadline);
    return unseen.isEmpty() ? FoundSends{found} : readLast(found, unseen, roles(), stop);
}

Result<> RequestSearch::readOn(LogBatch& found, QSet<qint64>& unseen, const std::stop_token& stop) {
    const auto known = std::ssize(found.records);
    const ReadScope scope{.starts = m_next, .moving = true};
    const auto visit = [&](const rd_kafka_message_t& record) {
        m_next[record.partition] = record.offset + 1;
        addIds(found, record);
    };
    BD_TRY(extents, visitLog(m_cluster, m_topic, scope, "read_committed", visit, stop));
    if (std::ranges::any_of(extents, &LogExtent::start))
        return unavailable(fill(Text::tr("Retention had removed records of this run from %1."), m_topic.name));
    m_committed = extents;
    for (const Stored& record : found.records | std::views::drop(known))
        unseen.remove(record.number);
    return {};
}

Result<FoundSends> RequestSearch::readLast(LogBatch found, QSet<qint64> unseen, const RoleSnapshot& roles,
                                           const std::stop_token& stop) {
    LogBatch uncommitted;
    QMap<int, qint64> next = m_starts;
    bool holes = false;
    const auto visit = [&](const rd_kafka_message_t& record) {
        holes = std::exchange(next[record.partition], record.offset + 1) != record.offset || holes;
        addIds(uncommitted, record);
    };
    const ReadScope scope{.starts = m_starts, .moving = true, .aboveWatermark = AboveWatermark::Note};
    BD_TRY(extents, visitLog(m_cluster, m_topic, scope, "read_uncommitted", visit, stop));
    BD_CHECK(readOn(found, unseen, stop));

    const auto heldUp = [&](const LogExtent& extent) {
        return extent.hiddenEnd == LogExtent::unknownEnd ? !roles.inSync(m_topic.name) : extent.hiddenEnd > extent.end;
    };
    if (std::ranges::any_of(extents, heldUp))
        return FoundSends{found, unseen, ReadObstacle::HighWatermark};
    // Where no offset is missing, the cleaner has removed nothing. Settings that cannot be read may say anything.
    const auto settings =
        holes ? Admin(m_cluster, roles, stop).topicSettings({m_topic.name}).value_or(QMap<QString, Settings>())
              : QMap<QString, Settings>();
    if (holes && settings.value(m_topic.name).value("cleanup.policy", "compact").contains("compact"))
        return FoundSends{found, unseen, ReadObstacle::Compaction};
    FoundSends behind{found, {}, ReadObstacle::OpenTransaction};
    for (const Stored& record : uncommitted.records) {
        if (unseen.contains(record.number) && record.offset >= m_committed[record.partition].end)
            behind.unreadable << record.number;
    }
    return behind;
}

} // namespace bd
