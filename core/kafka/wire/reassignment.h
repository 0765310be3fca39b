#pragma once

#include "core/kafka/wire/wire_connection.h"
#include "core/model/repair_plan.h"

namespace bd {

// librdkafka knows nothing of reassignments. The causes of these errors are short phrases.

WireRequest listReassignmentsRequest();
/// The partitions whose replicas are being moved.
Result<QList<PartitionRef>> parseListReassignments(QByteArrayView reply);

WireRequest alterReassignmentsRequest(const RepairPlan& plan);
Result<> parseAlterReassignments(QByteArrayView reply);

} // namespace bd
