#pragma once

#include "core/run/run_layout.h"
#include "core/run/run_loop.h"
#include "core/run/runner.h"

namespace bd {

/// What the parts of a run share. It belongs to the run's thread.
struct RunContext {
    RunContext(RunAdapters adapters, Drill drill, RunOptions options, RunListener listener, std::function<void()> tick)
        : adapters(std::move(adapters)),
          drill(std::move(drill)),
          options(std::move(options)),
          listener(std::move(listener)),
          recorder(this->listener, this->adapters.scheduler),
          loop(this->adapters.scheduler, recorder, this->listener, std::move(tick)) {}

    const RunModel& model() const { return recorder.model(); }
    ClusterView& view() const { return *adapters.view; }
    ClusterAdmin& admin() const { return *adapters.admin; }
    const TopicSpec& topic() const { return layout.workload.topic; }
    /// By the drill and by the options together.
    Consent consentSoFar() const { return {drill.allow + options.consent.allowed, options.consent.clusterName}; }

    const RunAdapters adapters;
    const Drill drill;
    const RunOptions options;
    const RunListener listener;
    Recorder recorder;
    RunLoop loop;
    RunLayout layout; ///< Set once the cluster has been seen.
};

} // namespace bd
