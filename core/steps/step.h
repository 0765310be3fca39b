#pragma once

#include "core/analysis/catalog.h"
#include "core/analysis/run_model.h"
#include "core/base/yaml_value.h"
#include "core/config/cluster.h"
#include "core/faults/fault_kind.h"
#include "core/model/repair_plan.h"
#include "core/model/run_limits.h"

#include <functional>

namespace bd {

class StreamWorkload;

/// All that a step may draw on when it works on the cluster itself, on a thread of its own.
struct StepContext {
    Cluster cluster;
    RoleSnapshot roles;
    TopicSpec topic;
    StreamWorkload& streams;
    std::stop_token stop;
};

/// How things stand when a step decides what to do.
struct Situation {
    Workload workload; ///< As fitted to the cluster.
    RoleSnapshot roles;
    BrokerTimeouts timeouts;
    MinIsr minIsr;
    bool mayStopOthersWrites = false; ///< It is the lab, or taking topics below min ISR has been allowed.
    QStringList allowed;              ///< The harms, by the drill and the options together.
};

/// What a step can do. The runner does it for real; a dry run only works out what would happen.
class StepActions {
public:
    /// Is given the run, and the time at which the waiting began.
    using Condition = std::function<bool(const RunModel&, Duration)>;
    using Placing = std::function<Result<QList<RepairPlan>>(const RoleSnapshot&, const TargetScope&)>;

    virtual ~StepActions() = default;

    virtual void say(const QString& text) = 0;
    virtual Result<> wait(Duration length) = 0;
    /// It is an error if the condition does not come true.
    virtual Result<> await(const Condition& condition, Duration timeout) = 0;
    /// Returns when the fault is in effect or, if it is timed, when it has been healed.
    virtual Result<> inject(const FaultRequest& request) = 0;
    /// Heals the faults on these targets, or all if there are none, and waits until that is read back.
    virtual Result<> heal(const QList<Target>& targets) = 0;
    virtual Result<> awaitRecovery(Duration timeout) = 0;
    virtual Result<> restoreLeaders() = 0;
    /// Moves replicas as the plans say, and has the first of each lead.
    virtual Result<> place(const Placing& placing) = 0;
    /// The probes' topic, or else one that the run has made for an application.
    virtual Result<> changeTopic(const Settings& config, const QString& topic) = 0;
    virtual void setMembers(const QString& consumer, int count) = 0;
    /// Waits until every pipeline has delivered what is sent from now on, or is stuck. With `restart`, applications
    /// that are stuck or have exited are then started again.
    virtual Result<> awaitPipelines(bool restart) = 0;
    virtual Situation situation() const = 0;
    /// Reads the log now, and records how many of the records acknowledged so far are in it.
    virtual Result<> readBack() = 0;
    /// Records what `work` finds.
    virtual Result<> observe(const std::function<Result<Observed>(const StepContext&)>& work) = 0;
};

/// One kind of step. To add one, write a file in kinds/ and name its function in step.cpp.
struct StepKind {
    using Action = std::function<Result<>(StepActions&)>;

    StepDescription about;
    /// A wrong step is recorded as the file's error.
    Action (*parse)(const YamlValue& step, const Workload& workload) = nullptr;
};

const StepKind* findStepKind(const QString& name);

/// The rounds of a trial, in their order.
QStringList roundNames();

struct Step {
    StepText text;
    StepKind::Action action;
    const FaultKind* fault = nullptr; ///< The one that it injects, if any.
    QList<Target> targets;            ///< Its targets.
};

Step parseStep(const YamlValue& value, const Workload& workload);
/// Refuses any key but these, and those that every step takes.
void onlyStepKeys(const YamlValue& step, const QStringList& keys);
/// The step's `within`.
Duration timeoutOf(const YamlValue& step, Duration fallback = recoveryTimeout);
/// The action of a step that does nothing but `StepActions::observe`.
StepKind::Action observing(std::function<Result<Observed>(const StepContext&)> work);
QList<Target> parseTargets(const YamlValue& value, const Workload& workload);

} // namespace bd
