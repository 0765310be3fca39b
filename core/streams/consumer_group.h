#pragma once

#include "core/kafka/group_reader.h"
#include "core/kafka/kafka_client.h"
#include "core/model/workload.h"
#include "core/streams/business_view.h"

#include <mutex>
#include <thread>

namespace bd {

struct ConsumerGroupSpec {
    int members = 1;
    Duration work{};  ///< How long handling one event takes.
    bool once = true; ///< It leaves out events whose id it has seen.
};

/// What a group's members have done with one partition.
struct PartitionWork {
    qint64 first = 0; ///< The offset that they began with.
    qint64 records = 0;
    Duration time{};
};

/// The reading side of the application: a group's members, which build one view. The view outlives them.
class ConsumerGroup {
public:
    struct Progress {
        BusinessView view;
        QMap<int, PartitionWork> work;
    };

    ConsumerGroup(QString group, TopicSpec topic) : m_group(std::move(group)), m_topic(std::move(topic)) {}

    /// Replaces the members. No record is handled until all have joined, so no rebalance repeats one.
    Result<> join(const Cluster& cluster, const ConsumerGroupSpec& spec, const Deadline& deadline);
    /// Waits until the group has committed the end of every log.
    Result<GroupView> catchUp(const Cluster& cluster, const Deadline& deadline) const;
    /// Waits until the coordinator has seen the members go.
    Result<GroupView> leave(const Cluster& cluster, const Deadline& deadline);

    BusinessView view() const;
    /// Its counts are of what has happened since the last report.
    Progress report();
    const QString& group() const { return m_group; }

private:
    void handle(KafkaClient& client, const ConsumerGroupSpec& spec, const std::stop_token& stop);
    Result<GroupView> await(const Cluster& cluster, const std::function<bool(const GroupView&)>& holds,
                            const Deadline& deadline) const;

    const QString m_group;
    const TopicSpec m_topic;
    mutable std::mutex m_mutex;
    Progress m_progress;
    std::vector<std::jthread> m_members;
};

} // namespace bd
