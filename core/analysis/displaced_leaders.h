#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// The partitions that had their preferred leader when a run began, lost it during its faults, and do not have it
/// back. The run's own topics are left out. Any other leader may be where it is on purpose.
struct DisplacedLeaders {
    QList<PartitionRef> partitions;
    QList<PartitionRef> inDoubt; ///< The record breaks off before it could show where they went.
    int busiest = noNode;        ///< The broker that leads the most at the end.
    int ledBefore = 0;           ///< By that broker.
    int ledAfter = 0;
    int total = 0;
};

DisplacedLeaders findDisplacedLeaders(const RunModel& model);

} // namespace bd
