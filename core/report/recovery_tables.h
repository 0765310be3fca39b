#pragma once

#include "core/report/comparison.h"

namespace bd {

/// What each step on a stream had found by then.
Table observationsTable(const RunModel& model, Duration at);

/// Old and proposed offsets.
Table offsetsTable(const QList<OffsetChange>& changes);
/// What the ledger held before anything was sent.
Table streamsTable(const RunModel& model);
Table assumptionsTable(const Runs& runs);

} // namespace bd
