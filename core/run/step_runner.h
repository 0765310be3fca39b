#pragma once

#include "core/run/fault_steps.h"
#include "core/run/reconciler.h"
#include "core/run/replica_mover.h"
#include "core/run/run_topics.h"
#include "core/streams/stream_workload.h"

namespace bd {

/// Takes a drill from step to step, and hands what each step asks for to the part that does it.
class StepRunner : private StepActions {
public:
    struct Parts {
        Guide& guide;
        FaultTracker& faults;
        FaultSteps& faultSteps;
        RunTopics& topics;
        ReplicaMover& mover;
        Reconciler& reconciler;
        RunProbes& probes;
        RunApps& apps;
    };

    /// The run's layout must be set.
    StepRunner(RunContext& run, const Parts& parts);

    QList<StreamPlanned> streamPlans() const { return m_streams.plans(); }
    Result<> runAll();

private:
    Result<> runStep(int index);
    Result<> record(Result<Observed> found);

    void say(const QString& text) override { m_run.recorder.record(Said{text}); }
    Result<> wait(Duration length) override { return m_run.loop.wait(length); }
    Result<> await(const Condition& condition, Duration timeout) override;
    Result<> inject(const FaultRequest& request) override { return m_parts.faultSteps.inject(request); }
    Result<> heal(const QList<Target>& targets) override { return m_parts.faultSteps.heal(targets); }
    Result<> awaitRecovery(Duration timeout) override { return m_parts.faultSteps.awaitRecovery(timeout); }
    Result<> restoreLeaders() override { return m_parts.mover.restoreLeaders(); }
    Result<> place(const Placing& placing) override { return m_parts.mover.place(placing); }
    Result<> changeTopic(const Settings& config, const QString& topic) override {
        return m_parts.topics.change(config, topic);
    }
    void setMembers(const QString& consumer, int count) override { m_parts.probes.setMembers(consumer, count); }
    Result<> awaitPipelines(bool restart) override;
    Situation situation() const override;
    Result<> readBack() override { return record(m_parts.reconciler.readNow()); }
    Result<> observe(const std::function<Result<Observed>(const StepContext&)>& work) override;

    RunContext& m_run;
    Parts m_parts;
    StreamWorkload m_streams;
};

} // namespace bd
