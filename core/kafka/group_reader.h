#pragma once

#include "core/config/cluster.h"
#include "core/model/group_view.h"
#include "core/net/tcp.h"

namespace bd {

class KafkaClient;

/// Asks about groups of any kind, and changes nothing. But for `list`, asking makes the offsets topic if there is none.
class GroupReader {
public:
    enum class Bound { Start, End };

    static Result<GroupReader> create(const Cluster& cluster);

    Result<QStringList> list(const Deadline& deadline) const;
    /// Without the logs' offsets. It follows a coordinator that moves.
    Result<GroupView> describe(const QString& group, const Deadline& deadline) const;
    /// With them.
    Result<GroupView> survey(const QString& group, const Deadline& deadline) const;
    /// Updates the offset of each partition that answers. It is an error if any does not.
    Result<> readBounds(PartitionOffsets& offsets, Bound bound, const Deadline& deadline) const;

private:
    struct Connection;

    std::shared_ptr<KafkaClient> client() const;
    void replaceClient(Duration ifOlderThan) const;
    Result<> askBounds(PartitionOffsets& offsets, Bound bound, const Deadline& deadline) const;

    std::shared_ptr<Connection> m_connection;
};

} // namespace bd
