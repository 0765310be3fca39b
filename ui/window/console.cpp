#include "ui/window/console.h"

#include "core/base/text.h"
#include "core/faults/open_faults.h"
#include "core/kafka/observer.h"
#include "core/lab/lab.h"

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
    withRunner(&Runner::vouch);
    if (m_observer)
        m_liveRoles = m_observer->snapshot();
    // A replay does not change by itself.
    if (!run() || running() || m_busy)
        emit changed();
}

Duration Console::viewAge() const {
    return m_runner ? m_runner->viewAge() : m_observer ? between(m_observer->confirmed(), Clock::now()) : Duration();
}

void Console::watch(const Cluster& cluster) {
    leave();
    m_cluster = cluster;
    observe();
    m_greeter = std::jthread([observer = m_observer.get(), tell = here<Error>([this](const Error& error) {
                                                               emit problem(error);
                                                           })](const std::stop_token& stop) {
        if (const auto view = observer->awaitView(stop); !view && !stop.stop_requested())
            tell(view.error());
    });
    if (!openFaults(cluster.profile.name).isEmpty())
        sweep(false);
    emit changed();
}

void Console::observe() {
    m_observer = std::make_unique<Observer>(*m_cluster, Observer::Watch{.interval = 1s});
}

void Console::leave() {
    m_greeter = {};
    m_observer.reset();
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

void Console::takeLabDown() {
    change(tr("Stopping the practice cluster"), [](const Progress&, const std::stop_token&) {
        return stopLab().map([] { return std::optional<Cluster>(); });
    });
}

void Console::healLeftovers() {
    sweep(true);
}

void Console::sweep(bool heal) {
    if (m_busy || !m_cluster)
        return;
    m_busy = true;
    m_progress = heal ? tr("Healing what was left") : tr("Looking for faults that an earlier run left");
    const auto done = here<Sweep>([this](const Sweep& found) {
        m_busy = false;
        emit swept(found);
        emit changed();
    });
    m_task = std::jthread([done, heal, cluster = *m_cluster, &shells = m_shells](const std::stop_token& stop) {
        done(sweepHosts(cluster, shells, {.heal = heal}, stop));
    });
}

void Console::startRun(const Drill& drill) {
    if (!m_cluster || running() || m_busy)
        return;
    const auto path = defaultRunPath(drill.title);
    if (!path) {
        emit problem(path.error());
        return;
    }
    m_greeter = {};
    m_observer.reset(); // the runner has its own
    m_run = {};
    m_runPath = *path;
    m_ownRun = true;
    m_finishing = m_preparing = false;
    m_progress = tr("Starting");
    const RunListener listener{
        .event = here<Event>([this](const Event& event) { m_run.apply(event); }),
        .traffic = here<TrafficSummary>([this](const TrafficSummary& summary) { m_run.apply(summary); }),
        .progress =
            here<QString>([this](const QString& sentence) { m_progress = sentence.isEmpty() ? m_progress : sentence; }),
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
            observe();
            if (!outcome && (run() || !m_finishing))
                emit problem(outcome.error());
            m_finishing = m_preparing = false;
            emit changed();
            emit runEnded();
        }),
    };
    m_runner = std::make_unique<Runner>(*m_cluster, drill, RunOptions{.path = *path, .needsVouching = true}, m_shells,
                                        listener);
    emit changed();
}

void Console::propose(const FaultRequest& request) {
    m_preparing = running();
    withRunner(&Runner::propose, request);
    emit changed();
}

void Console::finishRun() {
    m_finishing = running();
    m_progress = tr("Finishing");
    withRunner(run() ? &Runner::finish : &Runner::cancel);
    emit changed();
}

void Console::showRun(RunModel run, const QString& path) {
    if (running())
        return;
    m_run = std::move(run);
    m_runPath = path;
    m_ownRun = false;
    emit changed();
}

void Console::closeRun() {
    showRun({}, {});
}

} // namespace bd
