#pragma once

#include "core/config/cluster.h"
#include "core/kafka/wire/wire_connection.h"
#include "core/model/group_view.h"

#include <map>
#include <mutex>

namespace bd {

/// Asks about share groups and Streams groups with our own requests. For any thread.
class NewerGroups {
public:
    explicit NewerGroups(Cluster cluster) : m_cluster(std::move(cluster)) {}

    /// "Dead" if it is neither. A Streams group comes without its offsets, which it commits as any consumer does.
    Result<GroupView> describe(const QString& group, const Deadline& deadline);
    /// The request that last found it.
    std::optional<ApiKey> kindOf(const QString& group);

private:
    WireConnection& connectionTo(const Endpoint& address);
    Result<Endpoint> coordinatorOf(const QString& group, const Deadline& deadline);

    Cluster m_cluster;
    std::mutex m_mutex;
    std::map<QString, WireConnection> m_connections;
    QMap<QString, ApiKey> m_kinds;
    QList<Endpoint> m_brokers = m_cluster.profile.bootstrap; ///< Those that have failed to answer go to the end.
};

} // namespace bd
