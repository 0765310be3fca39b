#pragma once

#include "core/run/fault_tracker.h"

namespace bd {

/// Moves replicas and leaders for a run's steps, and puts back what was not the run's own.
class ReplicaMover {
public:
    ReplicaMover(RunContext& run, const FaultTracker& faults) : m_run(run), m_faults(faults) {}

    // As `StepActions` describes them.
    Result<> place(const StepActions::Placing& placing);
    Result<> restoreLeaders();

    void putOffsetsTopicBack();

private:
    Result<> move(const RepairPlan& plan);

    RunContext& m_run;
    const FaultTracker& m_faults;
    QMap<int, QList<int>> m_offsetsBefore; ///< The replicas that steps have moved the offsets topic's partitions from.
};

} // namespace bd
