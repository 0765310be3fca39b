#pragma once

#include "core/model/events.h"

namespace bd {

/// A topic's events by partition and offset, and the bounds of its logs.
struct StreamLog {
    QList<StoredEvent> records;
    QList<LogExtent> extents;
};

/// Compares, by business id, the events that were to be stored, what their callers were told, and what the brokers
/// have. Its one row names the first events that are not in the log.
Observed audit(const QList<BusinessEvent>& due, const QList<Receipt>& receipts, const StreamLog& log);

/// Compares each subject's sequence and final state in two topics. A row holds the subject, its sequence and state in
/// the first, those in the second, and whether they are "alike", "different" or "scattered" over partitions.
Observed compareSubjects(const QList<StoredEvent>& source, const QList<StoredEvent>& shadow);

} // namespace bd
