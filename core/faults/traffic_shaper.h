#pragma once

#include "core/faults/fault_kind.h"

namespace bd {

/// A recipe that sends the node's outgoing Kafka packets, and no others, through one class of an htb qdisc of our own.
/// The class has this `rate`, and behind it the qdisc `leaf`, if one is given. It refuses a device on which someone
/// else has set up a qdisc, since there is room for only one and theirs could not be put back for certain.
Result<Recipe> shapeTraffic(const FaultContext& context, const QString& rate, const QStringList& leaf = {});

} // namespace bd
