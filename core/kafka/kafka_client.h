#pragma once

#include "core/base/owned.h"
#include "core/config/cluster.h"
#include "core/model/workload.h"

#include <functional>
#include <librdkafka/rdkafka.h>
#include <mutex>

namespace bd {

using PartitionList = Owned<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy>;

using Message = Owned<rd_kafka_message_t, rd_kafka_message_destroy>;

inline QByteArrayView payloadOf(const rd_kafka_message_t& record) {
    return {static_cast<const char*>(record.payload), qsizetype(record.len)};
}

/// Its value, its key and its headers, with spaces between them.
QByteArray searchableText(const rd_kafka_message_t& record);

/// A librdkafka client that takes its sockets from the cluster's factory and never creates a topic by accident.
class KafkaClient {
public:
    using Delivery = std::function<void(const rd_kafka_message_t&)>;

    /// `delivered` is called from within rd_kafka_poll.
    static Result<std::unique_ptr<KafkaClient>> create(rd_kafka_type_t type, const Cluster& cluster,
                                                       const Settings& settings, Delivery delivered = {});
    ~KafkaClient();

    rd_kafka_t* get() const { return m_handle; }

    // Of a consumer in a group:
    Result<> subscribe(const QString& topic) const;
    /// The partitions that it has, in order.
    QList<int> assignment() const;
    bool hasAssignment() const { return !assignment().isEmpty(); }
    /// Counts up within rd_kafka_consumer_poll, with each commit that the coordinator has taken.
    qint64 commits() const { return m_commits; }
    /// Gives up after a few seconds, since the coordinator may be dead.
    void leaveGroup();

    /// Why its last login or TLS handshake failed, if one has. That comes to light within rd_kafka_poll.
    QString refusal() const;

    struct Statistics {
        qint64 reports = 0;
        qint64 transmitted = 0; ///< Records put into a request, so one that is sent again counts again.
    };
    /// With statistics.interval.ms set, they come within rd_kafka_poll.
    Statistics statistics() const;

private:
    QString withoutSecrets(QString text) const;
    void handOverToken(rd_kafka_t* handle) const;

    qint64 m_commits = 0;
    QStringList m_secrets;
    mutable std::mutex m_mutex;
    QString m_refusal;
    Statistics m_statistics;
    Sockets m_sockets;
    ClientAccess m_access;
    Delivery m_delivered;
    rd_kafka_t* m_handle = nullptr;
};

} // namespace bd
