#include "ui/console/console.h"

#include "core/analysis/displaced_leaders.h"
#include "core/base/text.h"
#include "core/faults/fault_agent.h"
#include "core/lab/lab.h"
#include "core/report/lesson.h"
#include "core/run/open_cluster.h"
#include "core/run/restore_leaders.h"
#include "ui/console/live_cluster.h"
#include "ui/console/other_faults.h"

#include <QTimer>

namespace bd {

Console::Console(ShellFactory& shells, Prompter& prompter, QString program)
    : m_shells(shells), m_prompter(prompter), m_program(std::move(program)) {
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Console::tick);
    timer->start(100ms);
}

Console::~Console() = default;

void Console::tick() {
    withRunner(&Runner::heartbeat);
    const bool news = m_live && m_live->update();
    if (m_live || (running() && run()))
        m_liveRoles = m_live ? m_live->roles() : m_run.clusterAt(m_run.now);
    lookForOthersFaults();
    // A paused replay does not change by itself, and a cluster at rest changes only its clocks. Painting is most of
    // what a live run costs, so its counters and charts get every third tick. Its events are shown at once.
    const bool due = ++m_ticks % (running() ? 3 : 5) == 0;
    if (m_playback.advance() || news || (!replaying() && due) || m_busy)
        emit changed();
}

void Console::lookForOthersFaults() {
    if (!m_others)
        return;
    QStringList own;
    QList<int> explained;
    for (size_t i = 0; m_ownRun && i < m_run.faults.size(); ++i) {
        own << m_run.faults[i].plan.id;
        if (running() && !m_run.faults[i].recovered)
            explained << m_run.faults[i].plan.node;
    }
    if (m_others->update(m_liveRoles, own, explained))
        emit changed();
}

QList<WardenReport> Console::othersFaults() const {
    return m_others ? m_others->faults() : QList<WardenReport>();
}

std::vector<Harm> Console::harmsAt(Duration time) const {
    return run() ? findHarm(m_run, time) : m_live ? m_live->harms() : std::vector<Harm>();
}

Duration Console::viewAge() const {
    return m_runner ? m_runner->viewAge() : m_live ? between(m_live->observer().confirmed(), Clock::now()) : Duration();
}

void Console::watch(const Cluster& cluster) {
    leave();
    m_cluster = cluster;
    observe();
    if (cluster.profile.reachesHosts() && !cluster.profile.readOnly)
        m_others = std::make_unique<OtherFaults>(cluster, m_shells);
    m_greeter = std::jthread([observer = &m_live->observer(), tell = here<Error>([this](const Error& error) {
                                                                  emit problem(error);
                                                              })](const std::stop_token& stop) {
        if (const auto view = observer->awaitView(stop); !view && !stop.stop_requested())
            tell(view.error());
    });
    if (!openFaults(cluster.profile.name).isEmpty())
        sweep({});
    emit changed();
}

void Console::observe() {
    m_live = std::make_unique<LiveCluster>(*m_cluster);
}

void Console::leave() {
    m_greeter = {};
    m_live.reset();
    m_others.reset();
    m_watchList.clear();
    m_cluster.reset();
    m_liveRoles = {};
    emit changed();
}

void Console::change(
    const QString& doing,
    const std::function<Result<std::optional<Cluster>>(const Progress&, const std::stop_token&)>& work) {
    if (m_busy || running())
        return;
    leave();
    closeRun();
    m_busy = true;
    m_progress = doing;
    const auto progress = here<QString>([this](const QString& sentence) { m_progress = sentence; });
    const auto done = here<Result<std::optional<Cluster>>>([this](const Result<std::optional<Cluster>>& outcome) {
        m_busy = false;
        if (!outcome)
            emit problem(outcome.error());
        else if (*outcome)
            watch(**outcome);
        if (const QList<Drill> drills = std::exchange(m_awaitingLab, {}); !drills.isEmpty())
            startDrills(drills, true);
    });
    m_task = std::jthread([=](const std::stop_token& stop) { done(work(progress, stop)); });
    emit changed();
}

void Console::open(const Profile& profile) {
    change(fill(tr("Connecting to %1"), profile.name),
           [profile, &prompter = m_prompter](const Progress&, const std::stop_token& stop) {
               return openCluster(profile, prompter, stop);
           });
}

void Console::enterLab(const std::optional<LabSpec>& spec) {
    change(tr("Starting the practice cluster"),
           [spec, program = m_program, &prompter = m_prompter](const Progress& progress,
                                                               const std::stop_token& stop) -> Result<Cluster> {
               if (spec || !runningLab())
                   BD_CHECK(startLab(spec.value_or(LabSpec()), program, progress, stop));
               BD_TRY(profile, findProfile("lab"));
               return openCluster(profile, prompter, stop);
           });
}

void Console::openLab() {
    enterLab(std::nullopt);
}

void Console::resetLab() {
    enterLab(runningLab().value_or(LabSpec()));
}

void Console::resetLabFor(const LabSpec& lab, const QList<Drill>& drills) {
    if (m_busy || running())
        return;
    m_awaitingLab = drills;
    enterLab(lab);
}

void Console::startDrills(const QList<Drill>& drills, bool guided) {
    if (!m_cluster || running() || m_busy)
        return;
    m_project = drills.size() > 1 ? std::optional(Project{drills}) : std::nullopt;
    startRun(drills.first(), guided);
}

void Console::continueProject() {
    if (m_project && m_project->next())
        startRun(*m_project->next(), m_guided);
}

void Console::advanceProject(bool completed) {
    if (!m_project || !run())
        return;
    m_project->runs << m_runPath;
    const auto recovered = [](const FaultRecord& fault) { return fault.recovered.has_value(); };
    if (!m_project->next())
        emit projectEnded();
    else if (!m_guided && completed && std::ranges::all_of(m_run.faults, recovered))
        continueProject();
}

void Console::takeLabDown() {
    change(tr("Stopping the practice cluster"), [](const Progress&, const std::stop_token&) {
        return stopLab().map([] { return std::optional<Cluster>(); });
    });
}

void Console::healLeftovers() {
    sweep({.heal = true});
}

void Console::healOthersFault(const WardenReport& fault) {
    const FaultKind* kind = findFaultKind(fault.kind);
    const NodeRoles* node = m_liveRoles.node(fault.node);
    const bool onHost = !kind || kind->site == FaultKind::Site::Host;
    const auto host = m_shells.hostOf(m_cluster->profile, node ? *node : NodeRoles{fault.node});
    if (onHost && !host)
        emit problem(host.error());
    else
        sweep({.heal = true,
               .named = {{fault.id, m_cluster->profile.name, fault.node, onHost ? host->address : QString()}}});
}

bool Console::leadersDisplaced() const {
    if (!replaying() || m_displaced.isEmpty() || m_liveRoles.clusterId != m_run.roles().clusterId)
        return false;
    return std::ranges::any_of(m_displaced.mid(0, 100), [this](const PartitionRef& ref) {
        const PartitionRoles* now = m_liveRoles.partition(ref.topic, ref.partition);
        return now && now->leader != now->replicas.value(0);
    });
}

void Console::restoreLeaders() {
    if (m_busy || !m_cluster || !replaying())
        return;
    m_busy = true;
    m_progress = tr("Restoring the preferred leaders");
    const auto done = here<Result<int>>([this](const Result<int>& restored) {
        m_busy = false;
        if (restored) {
            m_displaced.clear();
            emit leadersRestored(*restored);
        } else {
            emit problem(restored.error());
        }
        emit changed();
    });
    m_task = std::jthread([done, run = m_run, cluster = *m_cluster](const std::stop_token& stop) {
        done(restoreLeadersAfter(run, cluster, stop));
    });
}

void Console::setWatchList(const QList<Watched>& list) {
    m_watchList = list;
    emit changed();
}

void Console::takeAnnotations(const QString& path, const Annotations& annotations) {
    if (path == m_runPath)
        m_run.annotations = annotations;
    emit changed();
}

void Console::sweep(SweepOptions options) {
    if (m_busy || !m_cluster)
        return;
    m_busy = true;
    m_progress = options.heal ? tr("Healing what was left") : tr("Looking for faults that an earlier run left");
    const auto done = here<Sweep>([this](const Sweep& found) {
        m_busy = false;
        emit swept(found);
        emit changed();
    });
    // This machine's notes may be gone, or never have been written. The run knows which hosts to ask.

    for (const FaultRecord& fault : m_run.faults) {
        if (!m_ownRun || running() || fault.healed || !fault.plan.app.isEmpty() ||
            m_run.start.cluster != m_cluster->profile.name)
            continue;
        const NodeRoles* node = m_run.roles().node(fault.plan.node);
        const bool onHost = findFaultKind(fault.plan.kind)->site == FaultKind::Site::Host;
        if (const auto host = m_shells.hostOf(m_cluster->profile, node ? *node : NodeRoles()); host || !onHost)
            options.named << OpenFault{fault.plan.id, m_run.start.cluster, fault.plan.node,
                                       onHost ? host->address : QString()};
    }
    m_task = std::jthread([done, options, cluster = *m_cluster, &shells = m_shells](const std::stop_token& stop) {
        done(sweepHosts(cluster, shells, options, stop));
    });
}

void Console::startRun(const Drill& drill, bool guided) {
    if (!m_cluster || running() || m_busy)
        return;
    const auto path = defaultRunPath(drill.title);
    if (!path) {
        emit problem(path.error());
        return;
    }
    m_greeter = {};
    m_live.reset(); // the runner has its own
    m_run = {};
    m_playback.reset(0s);
    m_prediction.reset();
    m_manual = drill.manual;
    if (m_manual)
        m_project.reset();
    m_guided = guided;
    m_runPath = *path;
    m_ownRun = true;
    m_finishing = m_preparing = false;
    m_progress = tr("Starting");
    const RunListener listener{
        .event = here<Event>([this](const Event& event) {
            m_run.apply(event);
            if (std::holds_alternative<RunStarted>(event.body))
                m_progress.clear();
            if (!std::holds_alternative<WatchSeen>(event.body) && !std::holds_alternative<ClusterSeen>(event.body))
                emit changed();
        }),
        .traffic = here<TrafficSummary>([this](const TrafficSummary& summary) { m_run.apply(summary); }),
        .logEnds = here<LogEnds>([this](const LogEnds& ends) { m_run.apply(ends); }),
        .progress = here<QString>([this](const QString& sentence) {
            if (!sentence.isEmpty() || (run() && !m_finishing))
                m_progress = sentence;
        }),
        .proposed = here<Proposal>([this](const Proposal& proposal) {
            m_preparing = false;
            emit proposed(proposal);
        }),
        .problem = here<Error>([this](const Error& error) {
            m_preparing = false;
            emit problem(error);
        }),
        .finished = here<Result<>>([this](const Result<>& outcome) {
            m_runner.reset();
            m_displaced = findDisplacedLeaders(m_run).partitions;
            m_playback.reset(m_run.now);
            observe();
            if (!outcome && (!m_finishing || (run() && m_manual)))
                emit problem(outcome.error());
            const bool completed = outcome && !m_finishing;
            m_finishing = m_preparing = false;
            emit runEnded();
            advanceProject(completed);
            emit changed();
        }),
    };
    // On the lab, Next is consent enough. Anywhere else, each fault is shown and confirmed.
    const RunOptions options{.path = *path,
                             .assumeYes = m_cluster->profile.lab,
                             .consent = {.clusterName = std::exchange(m_confirmedName, {})},
                             .programsConfirmed = std::exchange(m_programsConfirmed, false),
                             .asksConsent = true,
                             .guided = guided,
                             .pace = 4s,
                             .needsHeartbeats = true};
    m_runner =
        std::make_unique<Runner>(liveAdapters(*m_cluster, m_shells), watching(drill, m_watchList), options, listener);
    emit changed();
}

void Console::setGuided(bool guided) {
    m_guided = guided;
    withRunner(&Runner::setGuided, guided);
    emit changed();
}

void Console::goOn() {
    withRunner(&Runner::next);
    if (!replaying() || m_playback.atEnd())
        return;
    const std::vector<Duration> stops = lessonStops(m_run);
    const Duration stop = *std::ranges::upper_bound(stops, m_playback.position());
    replay([&](Playback& playback) { playback.playing() ? playback.seek(stop) : playback.play(stop); });
}

void Console::goBack() {
    const std::vector<Duration> stops = lessonStops(m_run);
    const auto later = std::ranges::lower_bound(stops, m_playback.position());
    replay([&](Playback& playback) { playback.seek(later == stops.begin() ? 0s : *(later - 1)); });
}

void Console::predict(int option) {
    if (!run() || guidanceAt(m_run, now()).moment != Guidance::Moment::Question ||
        option >= m_run.start.script.options.size())
        return;
    m_prediction = option;
    running() ? withRunner(&Runner::predict, option) : goOn();
}

void Console::propose(const FaultRequest& request) {
    emit proposalDropped();
    m_preparing = running();
    withRunner(&Runner::propose, request);
    emit changed();
}

void Console::finishRun() {
    m_finishing = running();
    m_progress = tr("Finishing");
    withRunner(run() && m_manual ? &Runner::finish : &Runner::cancel);
    emit changed();
}

void Console::showRun(RunModel run, const QString& path) {
    if (running())
        return;
    m_project.reset();
    m_run = std::move(run);
    m_displaced = findDisplacedLeaders(m_run).partitions;
    m_runPath = path;
    m_ownRun = false;
    m_prediction.reset();
    m_playback.reset(m_run.now);
    emit changed();
}

void Console::closeRun() {
    showRun({}, {});
}

} // namespace bd
