#pragma once

#include "core/analysis/run_model.h"
#include "core/model/figure.h"

namespace bd {

/// One node's turn in a roll. A time is missing if the turn did not get that far.
struct RolledNode {
    int node = 0;
    std::optional<Duration>
        shutdown;                    ///< From the signal until the process was gone, and any upgrade command had ended.
    std::optional<Duration> away;    ///< From then until it listened again.
    std::optional<Duration> catchUp; ///< From then until it was back in every ISR, or in the quorum.
    Figure stall;                    ///< The longest in the probes' writes, during all of that.
    Figure errors;
};

/// Of that step, in their order.
QList<RolledNode> rolledNodes(const RunModel& model, qsizetype step);

} // namespace bd
