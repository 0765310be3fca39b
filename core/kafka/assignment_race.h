#pragma once

#include "core/config/cluster.h"
#include "core/model/events.h"

namespace bd {

/// Whether a new consumer gets a record that is sent at about the time it starts to listen, as in many a test.
///
/// A miss is never inferred from silence. Once the consumer knows where to read, a second record is sent: the first is
/// missed only if the second arrives without it.
struct AssignmentRace {
    bool subscribe = true; ///< Otherwise it assigns itself partition 0.
    QString reset;
    int trials = 5;

    /// When the record is sent: before the call, right after it, once the partition is assigned, and once the consumer
    /// knows its offset. These name the counts of misses.
    static QStringList orders() { return {"sent_before", "sent_after", "sent_assigned", "sent_ready"}; }

    /// Also gives `trials`, and as `ready` the median time from the call until a consumer knew its offset.
    Result<Observed> run(const Cluster& cluster, const RoleSnapshot& roles, const QString& topic,
                         const std::stop_token& stop) const;
};

} // namespace bd
