#include "core/run/run_apps.h"

#include "core/analysis/application_figures.h"
#include "core/apps/launcher.h"
#include "core/base/text.h"

#include <csignal>

namespace bd {
namespace {

/// How long a program may take to end when it is asked to.
constexpr Duration shutdownTime = 30s;

} // namespace

Result<> RunApps::prepare() {
    const Workload& workload = m_run.layout.workload;
    for (const AppSpec& app : workload.apps) {
        m_run.loop.progress(fill(Text::tr("Preparing %1"), app.name));
        BD_TRY(launch, m_run.loop.offload([&] {
            return launchOfApp(m_run.adapters.cluster, workload, app.command, app.env, m_run.loop.runToken());
        }));
        m_apps.push_back({launch});
    }
    return {};
}

Result<> RunApps::start() {
    for (int app = 0; app < std::ssize(m_apps); ++app)
        BD_CHECK(launch(app));
    return {};
}

Result<> RunApps::launch(int app) {
    const auto exited = [this, app](const AppExited& exit) {
        m_run.loop.post([this, app, exit, at = m_run.loop.now()] {
            Slot& slot = m_apps[app];
            slot.exit = AppExited{app, slot.endedBy, exit.status, exit.signalled, exit.output};
            if (m_run.recorder.started() && !m_run.model().end)
                m_run.recorder.record(*slot.exit, at);
        });
    };
    Slot& slot = m_apps[app];
    BD_TRY(process, App::start(slot.launch, exited));
    slot.process = std::move(process);
    slot.exit.reset();
    slot.endedBy = AppExited::Cause::Itself;
    if (m_run.recorder.started())
        m_run.recorder.record(AppStarted{app});
    return {};
}

Result<> RunApps::stillRunning() const {
    for (const Slot& slot : m_apps) {
        if (slot.exit)
            return unavailable(fill(Text::tr("The application %1 %2 before it got to work."), nameOf(slot.exit->app),
                                    exitText(*slot.exit)),
                               Text::tr("Check its command and its environment. It must stay in the foreground."));
    }
    return {};
}

Translatable RunApps::lastWords() const {
    QList<Translatable> sentences;
    for (int app = 0; app < std::ssize(m_apps); ++app) {
        const Slot& slot = m_apps[app];
        if (const QString lines = lastLines(slot.exit ? slot.exit->output : slot.process->lastOutput());
            !lines.isEmpty())
            sentences << fill(Text::tr("The last lines of %1: %2"), nameOf(app), lines);
    }
    return joined(sentences);
}

void RunApps::begin(Instant zero) {
    for (int app = 0; app < std::ssize(m_apps); ++app)
        m_run.recorder.record(AppStarted{app}, zero);
}

void RunApps::note(const QString& id, FaultStage stage, UndoReason reason, const Translatable& detail) {
    m_run.recorder.record(FaultChanged{.id = id, .stage = stage, .reason = reason, .detail = detail});
}

Result<QStringList> RunApps::fire(const FaultRequest& request) {
    QList<int> apps;
    for (int app = 0; app < std::ssize(m_apps); ++app) {
        if (std::ranges::count(request.targets, nameOf(app), &Target::name) == 0)
            continue;
        if (!m_apps[app].running() || !m_apps[app].fault.isEmpty())
            return refused(fill(Text::tr("The application %1 has exited, or is under a fault already."), nameOf(app)));
        apps << app;
    }
    const bool pauses = request.kind == "pause";
    const auto [signal, name] = pauses                   ? std::pair(SIGSTOP, "STOP")
                                : request.kind == "stop" ? std::pair(SIGTERM, "TERM")
                                                         : std::pair(SIGKILL, "KILL");
    QStringList ids;
    for (const int app : std::as_const(apps)) {
        Slot& slot = m_apps[app];
        slot.fault = ids.emplace_back(randomId());
        slot.endedBy = pauses ? AppExited::Cause::Itself : AppExited::Cause::Fault;
        m_run.recorder.record(FaultPlanned{.id = slot.fault,
                                           .batch = ids.first(),
                                           .kind = request.kind,
                                           .target = request.targetText(),
                                           .node = appNode,
                                           .hold = request.hold,
                                           .commands = {fill("kill -%1", name)},
                                           .name = request.name,
                                           .app = nameOf(app)});
        slot.process->signal(signal);
        note(slot.fault, FaultStage::Applied);
    }
    return ids;
}

void RunApps::heal(const QString& id) {
    if (const FaultRecord* fault = m_run.model().fault(id); fault && !fault->plan.app.isEmpty() && !fault->undoing)
        note(id, FaultStage::Undoing, UndoReason::Asked);
}

void RunApps::healAll() {
    for (const Slot& slot : m_apps)
        heal(slot.fault);
}

void RunApps::tick() {
    for (int app = 0; app < std::ssize(m_apps); ++app) {
        if (!m_apps[app].fault.isEmpty())
            advance(app);
    }
}

void RunApps::advance(int app) {
    Slot& slot = m_apps[app];
    const QString id = slot.fault;
    const FaultRecord& fault = *m_run.model().fault(id);
    const bool pauses = fault.plan.kind == "pause";
    const Duration held = m_run.recorder.timeOf(m_run.loop.now()) - fault.planned;
    if (!fault.verified && !fault.failed && (pauses ? slot.process->paused() : slot.exit.has_value())) {
        note(id, FaultStage::Verified);
    } else if (!fault.verified && !fault.failed && held > shutdownTime) {
        note(id, FaultStage::Failed, UndoReason::None,
             fill(Text::tr("The signal had no effect within %1."), formatDuration(shutdownTime)));
        slot.process->signal(pauses ? SIGCONT : SIGKILL);
    }
    if (!fault.undoing && (fault.failed || (fault.verified && fault.hold > 0s && held >= fault.hold)))
        note(id, FaultStage::Undoing, fault.failed ? UndoReason::Failure : UndoReason::Deadline);
    // A program is never started beside its old self.
    if (!fault.undoing || (!pauses && slot.running()))
        return;
    slot.fault.clear();
    if (pauses) {
        slot.process->signal(SIGCONT);
    } else if (const auto launched = m_stopping ? Result<>() : launch(app); !launched) {
        note(id, FaultStage::UndoFailed, UndoReason::None, launched.error().cause);
        return;
    }
    note(id, FaultStage::Healed);
    note(id, FaultStage::Recovered);
}

bool RunApps::anyHasExited(const PipelineSpec& pipeline) const {
    return std::ranges::any_of(m_apps, [&](const Slot& slot) {
        return slot.exit && slot.exit->cause == AppExited::Cause::Itself && serves(slot.exit->app, pipeline);
    });
}

Result<bool> RunApps::restart(const QList<PipelineSpec>& stuck) {
    QList<int> apps;
    for (int app = 0; app < std::ssize(m_apps); ++app) {
        if (!m_apps[app].running() ||
            std::ranges::any_of(stuck, [&](const PipelineSpec& each) { return serves(app, each); }))
            apps << app;
    }
    end(apps, AppExited::Cause::Restart);
    for (const int app : std::as_const(apps))
        BD_CHECK(launch(app));
    return !apps.isEmpty();
}

void RunApps::stop() {
    m_stopping = true;
    QList<int> all(std::ssize(m_apps));
    std::iota(all.begin(), all.end(), 0);
    end(all, AppExited::Cause::RunEnd);
}

void RunApps::end(const QList<int>& apps, AppExited::Cause cause) {
    RunLoop& loop = m_run.loop;
    const auto running = [this](int app) { return m_apps[app].running(); };
    const Instant deadline = loop.now() + (cause == AppExited::Cause::Restart ? shutdownTime : 5s);
    for (const int app : apps) {
        if (!running(app))
            continue;
        m_apps[app].endedBy = cause;
        m_apps[app].process->signal(SIGTERM);
        m_apps[app].process->signal(SIGCONT);
    }
    while (std::ranges::any_of(apps, running)) {
        for (const int app : loop.now() > deadline || loop.stopLevel() == StopLevel::Abort ? apps : QList<int>()) {
            if (running(app))
                m_apps[app].process->signal(SIGKILL);
        }
        loop.serve(loop.now() + 25ms);
    }
}

} // namespace bd
