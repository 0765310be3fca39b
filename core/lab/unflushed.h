#pragma once

#include "core/base/error.h"

namespace bd {

/// Does to a dead broker's log folder what a power cut would have done. In each partition's newest segment, it cuts off
/// the batches from the first whose timestamp is after `since`, in milliseconds since 1970, but none that lies before
/// the recovery point, up to which Kafka has flushed. The metadata log stays whole, since Kafka flushes every write to
/// it.
Result<> dropUnflushed(const QString& folder, qint64 since);

} // namespace bd
