#pragma once

#include "core/kafka/wire/wire_connection.h"
#include "core/model/group_view.h"

// Share groups and Streams groups, which librdkafka takes for groups that do not exist.

namespace bd {

WireRequest findCoordinatorRequest(const QString& group);
Result<Endpoint> parseFindCoordinator(QByteArrayView reply);

/// `kind` is ShareGroupDescribe or StreamsGroupDescribe. The state is "Dead" if there is no such group of that kind.
WireRequest describeGroupRequest(ApiKey kind, const QString& group);
Result<GroupView> parseShareGroup(QByteArrayView reply);
/// A member is assigned the source partitions of its active tasks.
Result<GroupView> parseStreamsGroup(QByteArrayView reply);

/// A share group's start offsets: it is done with all that lies before them.
WireRequest shareOffsetsRequest(const QString& group);
Result<PartitionOffsets> parseShareOffsets(QByteArrayView reply);

} // namespace bd
