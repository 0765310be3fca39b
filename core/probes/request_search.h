#pragma once

#include "core/kafka/log_reader.h"
#include "core/probes/probe.h"

#include <QSet>

namespace bd {

/// Looks for the ids of an HTTP probe's requests in the application's topic: in values, keys and headers. It reads
/// committed records only, since what a transaction has aborted was never written as far as any consumer knows.
class RequestSearch {
public:
    /// Notes where the topic ends now, unless it is yet to be made. An id is `prefix` with a number after it, and is
    /// given as that `producer`'s.
    static Result<RequestSearch> begin(const Cluster& cluster, const TopicSpec& topic, const QByteArray& prefix,
                                       int producer, bool isNew);

    /// An application may write some time after it has answered, so what is not there yet is waited for, for `grace`.
    Result<FoundSends> find(QSet<qint64> unseen, Duration grace, const std::function<RoleSnapshot()>& roles,
                            const std::stop_token& stop);

private:
    /// Adds the ids that have come since the last time, and takes them out of `unseen`.
    Result<> readOn(LogBatch& found, QSet<qint64>& unseen, const std::stop_token& stop);
    /// The same for the last time. It adds why the requests that are still not there may yet not be lost.
    Result<FoundSends> readLast(LogBatch found, QSet<qint64> unseen, const RoleSnapshot& roles,
                                const std::stop_token& stop);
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
