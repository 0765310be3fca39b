#pragma once

#include "core/kafka/log_reader.h"
#include "core/model/role_snapshot.h"

#include <QSet>

namespace bd {

/// Looks for the ids of an HTTP probe's requests in the application's topic: in values, keys and headers. It reads
/// committed records only, since what a transaction has aborted was never written as far as any consumer knows.
class RequestSearch {
public:
    /// Accepted requests that were not found, and that cannot be called lost.
    struct Unreadable {
        ReadObstacle obstacle = ReadObstacle::None;
        QSet<qint64> numbers;
    };

    /// Notes where the topic ends now. An id is `prefix` with a number after it, and is given as that `producer`'s.
    static Result<RequestSearch> begin(const Cluster& cluster, const TopicSpec& topic, const QByteArray& prefix,
                                       int producer);

    const QString& topic() const { return m_topic.name; }
    /// The ids that have come since the last time.
    Result<LogBatch> readOn(const std::stop_token& stop);
    /// For the last time: the same, and why the `unseen` requests that are still not there may yet not be lost.
    Result<std::pair<LogBatch, Unreadable>> readLast(QSet<qint64> unseen, const RoleSnapshot& roles,
                                                     const std::stop_token& stop);

private:
    void addIds(LogBatch& found, const rd_kafka_message_s& record) const;

    Cluster m_cluster;
    TopicSpec m_topic;
    QByteArray m_prefix;
    int m_producer = 0;
    QMap<int, qint64> m_starts;
    QMap<int, qint64> m_next;
    QList<LogExtent> m_committed; ///< As far as the last read could go.
};

} // namespace bd
