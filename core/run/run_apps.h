#pragma once

#include "core/apps/app.h"
#include "core/run/run_context.h"

namespace bd {

/// The user's programs during a run: it starts and ends them, and carries out the faults that are aimed at them.
class RunApps {
public:
    explicit RunApps(RunContext& run) : m_run(run) {}

    /// Before the run has made anything.
    Result<> prepare();
    /// Once their topics are there.
    Result<> start();
    /// It is an error, with its last lines, if one has exited before the run began.
    Result<> stillRunning() const;
    /// The last lines of each, for when the run cannot begin.
    Translatable lastWords() const;
    /// Records that they run.
    void begin(Instant zero);

    /// Returns the faults' ids.
    Result<QStringList> fire(const FaultRequest& request);
    void heal(const QString& id);
    void healAll();
    /// Verifies faults, and ends those whose time is up.
    void tick();

    /// Whether one that serves this pipeline has exited by itself.
    bool anyHasExited(const PipelineSpec& pipeline) const;
    /// Starts anew those that have exited, and those that serve these pipelines. Says whether there were any.
    Result<bool> restart(const QList<PipelineSpec>& stuck);
    /// Asks them to end, and after a while kills them.
    void stop();

private:
    struct Slot {
        Launch launch;
        std::unique_ptr<App> process;
        std::optional<AppExited> exit; ///< Of that process.
        AppExited::Cause endedBy = AppExited::Cause::Itself;
        QString fault; ///< The id of the one that it is under.

        bool running() const { return process && !exit; }
    };

    Result<> launch(int app);
    void end(const QList<int>& apps, AppExited::Cause cause);
    void advance(int app);
    void note(const QString& id, FaultStage stage, UndoReason reason = UndoReason::None,
              const Translatable& detail = {});
    const QString& nameOf(int app) const { return m_run.layout.workload.apps[app].name; }
    bool serves(int app, const PipelineSpec& pipeline) const {
        return pipeline.app.isEmpty() || pipeline.app == nameOf(app);
    }

    RunContext& m_run;
    std::vector<Slot> m_apps;
    bool m_stopping = false;
};

} // namespace bd
