#pragma once

#include "core/model/broker_view.h"

namespace bd {

/// How far a healed node is from being what it was before its fault.
struct Recovery {
    bool answers = false;    ///< It has answered a request that was sent after it was healed.
    bool registered = false; ///< Every broker that answers lists it.
    int inSync = 0;
    int wanted = 0; ///< The ISRs that it was in before.

    bool complete() const { return answers && registered && inSync == wanted; }
};

/// A dead process stays listed and in its ISRs until it is fenced, and a broker that was cut off believes for a while
/// that nothing happened. So only answers given after `healed` count, the node's own among them, and all must agree.
/// The brokers in `doubted` are under faults of their own, and are not asked.
Recovery assessRecovery(int node, const RoleSnapshot& before, const NodeReplies& replies, Instant healed,
                        const QList<int>& doubted);

} // namespace bd
