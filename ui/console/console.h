#pragma once

#include "core/analysis/harm.h"
#include "core/analysis/run_model.h"
#include "core/drill/watch_list.h"
#include "core/faults/leftovers.h"
#include "core/lab/kafka_jars.h"
#include "core/lab/lab_spec.h"
#include "core/run/runner.h"
#include "ui/console/playback.h"
#include "ui/console/project.h"

#include <QObject>

namespace bd {

class LiveCluster;
class OtherFaults;

/// What the window shows and can do, apart from how it looks: the cluster being watched, the run being recorded or
/// replayed, and the lab. It lives on the GUI thread and never waits on the network.
class Console : public QObject {
    Q_OBJECT

public:
    /// `program` is the brokerdrill executable, which the lab needs.
    Console(ShellFactory& shells, Prompter& prompter, QString program);
    ~Console() override;

    /// Fetches the profile's secrets, asking if it must, and watches the cluster.
    void open(const Profile& profile);
    void watch(const Cluster& cluster);
    void leave();
    /// Starts the lab unless it is running, and watches it.
    void openLab();
    void resetLab();
    void takeLabDown();
    void healLeftovers();
    void healOthersFault(const WardenReport& fault);
    /// After a run: gives the partitions that its faults moved back to their preferred leaders.
    void restoreLeaders();
    /// What the next runs are to watch, besides what their drills say.
    void setWatchList(const QList<Watched>& list);
    /// Tells of annotations that have been written to that run file.
    void takeAnnotations(const QString& path, const Annotations& annotations);

    void startRun(const Drill& drill, bool guided = false);
    /// For the next run: the operator has agreed to its commands, and may have typed the cluster's name.
    void confirmApplication(const QString& clusterName) {
        m_programsConfirmed = true;
        m_confirmedName = clusterName;
    }
    /// One drill, or several as a project.
    void startDrills(const QList<Drill>& drills, bool guided);
    /// Starts the lab anew so, and then the drills, guided.
    void resetLabFor(const LabSpec& lab, const QList<Drill>& drills);
    /// Starts the project's next drill.
    void continueProject();
    void setGuided(bool guided);
    /// The guide's Next. In a replay it plays on to where the guide would stop.
    void goOn();
    void goBack();
    void predict(int option);
    /// Lets `change` work on the playback.
    template <class Change>
    void replay(Change change) {
        change(m_playback);
        emit changed();
    }
    void propose(const FaultRequest& request);
    void finishRun();
    /// Calls a method of the runner, if there is one.
    template <class Method, class... Arguments>
    void withRunner(Method method, const Arguments&... arguments) {
        if (m_runner)
            (*m_runner.*method)(arguments...);
    }
    /// Replays a run. No runner is made, so nothing can touch a cluster.
    void showRun(RunModel run, const QString& path);
    void closeRun();

    const QString& program() const { return m_program; }
    ShellFactory& shells() const { return m_shells; }
    Prompter& prompter() const { return m_prompter; }
    const std::optional<Cluster>& cluster() const { return m_cluster; }
    /// The whole cluster as it is now, also during a run.
    const RoleSnapshot& liveRoles() const { return m_liveRoles; }
    /// The roles and the outages of the whole cluster: at that moment of the run or, with no run, now.
    RoleSnapshot clusterAt(Duration time) const { return run() ? m_run.clusterAt(time) : m_liveRoles; }
    std::vector<Harm> harmsAt(Duration time) const;
    QList<WardenReport> othersFaults() const;
    const QList<Watched>& watchList() const { return m_watchList; }
    /// The run is over, on this cluster, and some leader that it moved is still not back.
    bool leadersDisplaced() const;
    Duration viewAge() const;
    /// The run being recorded or replayed, if there is one.
    const RunModel* run() const { return m_run.events.empty() ? nullptr : &m_run; }
    bool replaying() const { return run() && !running(); }
    const Playback& playback() const { return m_playback; }
    /// The moment of the run that is shown.
    Duration now() const { return replaying() ? m_playback.position() : m_run.now; }
    /// The run follows a drill's steps.
    bool scripted() const { return run() ? !m_run.start.script.steps.isEmpty() : running() && !m_manual; }
    const std::optional<Project>& project() const { return m_project; }
    bool guided() const { return m_guided; }
    /// The run's own, or one that was made while replaying it.
    std::optional<int> prediction() const { return m_prediction ? m_prediction : m_run.prediction; }
    QString runPath() const { return m_runPath; }
    /// From Start until the run's file is closed.
    bool running() const { return m_runner != nullptr; }
    /// Faults can be injected.
    bool recording() const { return running() && run() && !m_finishing && m_run.phase == Phase::Running; }
    bool finishing() const { return m_finishing; }
    bool preparing() const { return m_preparing; }
    /// The lab is starting or stopping, or leftovers are being healed.
    bool busy() const { return m_busy; }
    const QString& progress() const { return m_progress; }
    /// Whether the run is one of this console's, and not one opened from a file.
    bool ownRun() const { return m_ownRun; }

signals:
    /// Two to ten times a second, and at once after the operator's own actions or an event of the run.
    void changed();
    void proposed(const bd::Proposal& proposal);
    /// What was proposed is about to be replaced.
    void proposalDropped();
    void problem(const bd::Error& error);
    void swept(const bd::Sweep& sweep);
    void leadersRestored(int partitions);
    void runEnded();
    /// Its last drill has ended.
    void projectEnded();

private:
    void tick();
    void observe();
    void advanceProject(bool completed);
    void lookForOthersFaults();
    void sweep(SweepOptions options);
    /// Leaves the cluster, does `work` on a thread, and watches the cluster that it returns, if any.
    void change(const QString& doing,
                const std::function<Result<std::optional<Cluster>>(const Progress&, const std::stop_token&)>& work);
    /// Starts the lab so, or with nothing takes it as it runs.
    void enterLab(const std::optional<LabSpec>& spec);
    /// A callback for any thread, which has `work` done on this one.
    template <class Value>
    std::function<void(const Value&)> here(std::function<void(const Value&)> work) {
        return [this, work = std::move(work)](const Value& value) {
            QMetaObject::invokeMethod(this, [work, value] { work(value); }, Qt::QueuedConnection);
        };
    }

    ShellFactory& m_shells;
    Prompter& m_prompter;
    QString m_program;
    std::optional<Cluster> m_cluster;
    RoleSnapshot m_liveRoles;
    RunModel m_run;
    QString m_runPath;
    QString m_progress;
    Playback m_playback;
    std::optional<int> m_prediction;
    QList<Drill> m_awaitingLab;
    std::optional<Project> m_project;
    QString m_confirmedName;
    bool m_programsConfirmed = false;
    bool m_manual = false;
    bool m_guided = false;
    bool m_ownRun = false;
    bool m_finishing = false;
    bool m_preparing = false;
    bool m_busy = false;
    qint64 m_ticks = 0;
    QList<Watched> m_watchList;
    QList<PartitionRef> m_displaced; ///< By the run that is shown.
    std::unique_ptr<LiveCluster> m_live;
    std::unique_ptr<OtherFaults> m_others;
    std::unique_ptr<Runner> m_runner;
    std::jthread m_greeter;
    std::jthread m_task;
};

} // namespace bd
