#pragma once

#include "core/base/yaml_value.h"
#include "core/faults/fault_kind.h"

namespace bd {

/// What a step can do. The runner does it for real; a dry run only works out what would happen.
class Stage {
public:
    virtual ~Stage() = default;

    virtual void say(const QString& text) = 0;
    virtual Result<> wait(Duration length) = 0;
    /// Returns when the fault is in effect or, if it is timed, when it has been healed.
    virtual Result<> inject(const FaultRequest& request) = 0;
    /// Heals the faults on these targets, or all if there are none, and waits until that is read back.
    virtual Result<> heal(const QList<Target>& targets) = 0;
    virtual Result<> awaitRecovery(Duration patience) = 0;
    virtual Result<> restoreLeaders() = 0;
};

/// One step of a drill. To add a kind, write a file in steps/ and name its parser in step.cpp.
class Step {
public:
    using Action = std::function<Result<>(Stage&)>;

    Step(Action action, const FaultKind* fault, QList<Target> targets)
        : m_action(std::move(action)), m_fault(fault), m_targets(std::move(targets)) {}
    /// The fault that it injects, if any.
    const FaultKind* fault() const { return m_fault; }
    /// Whom it would strike.
    const QList<Target>& targets() const { return m_targets; }
    Result<> run(Stage& stage) const { return m_action(stage); }

private:
    Action m_action;
    const FaultKind* m_fault;
    QList<Target> m_targets;
};

/// How long a run waits for healed nodes to recover, unless a step says otherwise.
inline constexpr Duration recoveryPatience = 5min;
inline constexpr Duration longestStep = 24h;

/// A wrong step is recorded as the file's error.
std::shared_ptr<const Step> parseStep(const YamlValue& value, const Workload& workload);
QList<Target> parseTargets(const YamlValue& value, const Workload& workload);

} // namespace bd
