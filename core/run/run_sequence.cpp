#include "core/run/run_sequence.h"

#include "core/analysis/evidence_text.h"
#include "core/analysis/expectations.h"
#include "core/apps/java_programs.h"
#include "core/apps/placeholders.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/config/java_access.h"
#include "core/config/tool_login.h"
#include "core/drill/needs.h"
#include "core/run/pipeline_wait.h"

#include <QDateTime>
#include <QDebug>

namespace bd {
namespace {

/// The few of a broker's settings that decide how long a failover takes.
Settings failoverSettings(Settings all) {
    const QStringList keys{
        "broker.session.timeout.ms",    "broker.heartbeat.interval.ms",       "replica.lag.time.max.ms",
        "zookeeper.session.timeout.ms", "controller.quorum.fetch.timeout.ms", "unclean.leader.election.enable"};
    all.removeIf([&](const Settings::iterator& each) { return !keys.contains(each.key()); });
    return all;
}

RunEnded endingOf(const RunModel& model, const Result<>& outcome, bool cancelled) {
    if (model.stop)
        return {Ending::Stopped, stopText(model)};
    if (outcome || cancelled)
        return {cancelled ? Ending::Cancelled : Ending::Completed};
    return {outcome.error().kind == Error::Kind::Refused ? Ending::Refused : Ending::Failed, outcome.error().cause};
}

} // namespace

RunSequence::RunSequence(RunAdapters adapters, Drill drill, RunOptions options, RunListener listener)
    : m_run(std::move(adapters), std::move(drill), std::move(options), std::move(listener), [this] { tick(); }) {}

void RunSequence::perform() {
    Result<> outcome = setUp();
    if (outcome) {
        outcome = m_run.drill.manual ? obeyOperator() : runSteps();
        windDown(outcome);
    }
    m_apps.stop();
    m_steps.reset();
    m_probes.clear();
    m_run.view().stopFollowing();
    const auto closed = m_run.recorder.close();
    m_topics.remove();
    m_run.loop.progress({});
    if (outcome && !closed)
        outcome = closed;
    qInfo().noquote() << "run ended:" << (outcome ? Translatable("completed") : outcome.error().cause);
    m_run.listener.finished(outcome);
}

Result<> RunSequence::setUp() {
    RunLoop& loop = m_run.loop;
    ClusterView& view = m_run.view();
    const Cluster& cluster = m_run.adapters.cluster;
    BD_CHECK(cluster.profile.requireWritable());
    BD_CHECK(requireClusterConfirmed());
    BD_CHECK(m_run.recorder.create(m_run.options.path));

    loop.progress(Text::tr("Connecting to the cluster"));
    BD_TRY(roles, loop.offload([&] { return view.open(loop.runToken()); }));
    BD_CHECK(checkNeeds(m_run.drill.needs, roles, cluster.profile));
    BD_TRY(layout, loop.offload([&] { return RunLayout::fit(m_run.drill.workload, roles, cluster); }));
    m_run.layout = layout;
    BD_CHECK(requireApplicationConfirmed());
    BD_CHECK(m_faultSteps.checkTargets(layout.imagine(roles)));
    chooseApplicationsClient();
    BD_CHECK(m_apps.prepare());
    BD_CHECK(m_probes.create(roles));
    // Before the run's own topic is there, which may be weak on purpose.
    const Survey survey = loop.offload([&] { return view.survey(loop.runToken()); }).value_or(Survey());

    BD_CHECK(m_topics.create());
    m_steps.emplace(
        m_run, StepRunner::Parts{m_guide, m_faults, m_faultSteps, m_topics, m_mover, m_reconciler, m_probes, m_apps});
    loop.progress(Text::tr("Connecting the probes"));
    BD_CHECK(m_topics.prepareGroups());
    BD_CHECK(connectProbes());
    view.refreshMinIsr();
    BD_CHECK(loop.waitFor([&] { return !view.refreshing(); }, 10s));
    BD_CHECK(m_apps.stillRunning());
    begin(survey);
    return {};
}

/// The guard would ask at the fault. Where nobody can be asked, it is better known before anything is made.
Result<> RunSequence::requireClusterConfirmed() const {
    const Profile& profile = m_run.adapters.cluster.profile;
    if (m_run.drill.workload.streams.isEmpty() || !m_run.drill.hasFaults() || m_run.options.asksConsent)
        return {};
    return Guard::assess({}, {}, true, profile.name, profile.lab, true).admit(m_run.options.consent);
}

Result<> RunSequence::requireApplicationConfirmed() const {
    if (!m_run.options.programsConfirmed && !programsOf(m_run.drill.workload).isEmpty())
        return refused(Text::tr("The drill's commands were not confirmed."));
    const QString& cluster = m_run.adapters.cluster.profile.name;
    if (const QStringList topics = m_run.drill.workload.othersTopicsWritten();
        !m_run.layout.lab && !topics.isEmpty() && m_run.options.consent.clusterName != cluster)
        return refused(fill(Text::tr("The drill would write made-up records to %1, where they stay, and whatever reads "
                                     "that will act on them."),
                            topics.join(", ")),
                       fill(Text::tr("To go ahead all the same, pass --confirm %1."), shellWord(cluster)));
    return {};
}

/// The run adds that probe unasked, so it must not fail for want of Java.
void RunSequence::chooseApplicationsClient() {
    ProducerSpec& probe = m_run.layout.workload.producers.last();
    if (!probe.asApplication || probe.client != javaClient)
        return;
    m_run.loop.progress(Text::tr("Preparing the Java client. The first time, it is downloaded"));
    const auto java = javaAccessSettings(m_run.adapters.cluster.access).and_then([this](const Settings&) {
        return m_run.loop.offload([this] { return javaCommand("Probe", m_run.loop.runToken()); });
    });
    if (java) {
        probe.config.remove("socket.timeout.ms"); // it stands in for Java's request.timeout.ms
        return;
    }
    probe.client.clear();
    m_unknowns << joined(
        {Text::tr("The probe with your timeouts is librdkafka, and not the Java client."), java.error().cause});
    m_run.listener.problem({.cause = m_unknowns.last(), .remedy = java.error().remedy});
}

Result<> RunSequence::connectProbes() {
    const Workload& workload = m_run.layout.workload;
    BD_CHECK(m_apps.start());
    if (!workload.apps.isEmpty() || std::ranges::any_of(workload.producers, isPipeline))
        m_run.loop.progress(Text::tr("Waiting for the application to work"));
    const QStringList groups = workload.watchedGroups();
    if (auto connected = m_probes.connect([this] { return m_apps.stillRunning(); }); !connected) {
        connected.error().cause = joined({connected.error().cause, m_apps.lastWords()});
        return connected;
    }
    if (workload.watchedGroups() == groups)
        return {};
    m_topics.followRoles();
    return m_run.loop.waitFor([this] { return m_topics.inSync(); }, 30s).map([](bool) {});
}

void RunSequence::begin(const Survey& survey) {
    const Drill& drill = m_run.drill;
    Recorder& recorder = m_run.recorder;
    QList<Translatable> unknowns = m_unknowns;
    for (const Error& obstacle : m_run.view().obstacles()) {
        unknowns << obstacle.cause;
        m_run.listener.problem(obstacle);
    }
    const Instant zero = m_run.loop.now();
    recorder.start(zero);
    recorder.record(RunStarted{.title = drill.title,
                               .cluster = m_run.adapters.cluster.profile.name,
                               .program = BROKERDRILL_VERSION,
                               .wallClock = QDateTime::currentMSecsSinceEpoch(),
                               .manual = drill.manual,
                               .minIsr = m_run.view().minIsr().value(m_run.topic().name),
                               .workload = m_run.layout.recorded(),
                               .unknowns = unknowns,
                               .script = drill.script,
                               .findings = assessReadiness(survey),
                               .brokerSettings = failoverSettings(survey.brokerSettings),
                               .utcOffset = QDateTime::currentDateTime().offsetFromUtc(),
                               .toolLogin = toolLoginOf(m_run.adapters.cluster.profile)},
                    zero);
    recorder.record(RolesSeen{m_run.view().ownRoles()}, zero);
    recordCluster(zero);
    for (const StreamPlanned& plan : m_steps->streamPlans())
        recorder.record(plan, zero);
    m_apps.begin(zero);
    m_probes.start(zero);
    m_topics.followLogs();
    m_run.loop.progress({});
    qInfo().noquote() << "run started:" << m_run.options.path;
}

Result<> RunSequence::runSteps() {
    // A probe that did not work before a fault says nothing about it. Without faults, being refused may be the point.
    const RunModel& model = m_run.model();
    const bool faults = m_run.drill.hasFaults();
    const auto decided = [&] {
        m_run.loop.progress(model.now > 3s ? Text::tr("Waiting for the probes to work on every partition")
                                           : Translatable());
        return m_probes.baseline() || (!faults && std::ranges::any_of(model.producers, &ProbeTraffic::rejected));
    };
    BD_CHECK(m_run.loop.waitFor(decided, RunModel::maxLength));
    m_run.loop.progress({});
    if (const auto working = m_probes.baseline(); faults && working)
        BD_CHECK(*working);
    return m_steps->runAll();
}

Result<> RunSequence::obeyOperator() {
    while (m_run.loop.stopLevel() == StopLevel::None && m_run.model().now < longestStep) {
        BD_CHECK(m_run.loop.wait(25ms));
        if (const auto ready = m_probes.baseline(); ready && !*ready && m_faults.preparing()) {
            m_faults.withdraw();
            tellIfFailed(*ready);
        } else if (const auto proposal = ready ? m_faults.takeProposal() : std::nullopt) {
            tellIfFailed(proposal->map(m_run.listener.proposed));
        }
        if (std::exchange(m_restoreAsked, false))
            tellIfFailed(m_mover.restoreLeaders());
    }
    return m_run.loop.wait(0s);
}

void RunSequence::stop(StopLevel level) {
    m_run.loop.requestStop(level);
    m_faults.healAll();
}

void RunSequence::propose(const FaultRequest& request) {
    const bool open = m_run.drill.manual && m_run.recorder.started() && m_run.loop.stopLevel() == StopLevel::None &&
                      !m_run.loop.windingDown();
    tellIfFailed(open ? m_faults.prepare(request)
                      : refused(Text::tr("Faults can be injected only while a manual run is recording.")));
}

void RunSequence::decide(const QString& proposal, const std::optional<Consent>& consent) {
    if (!m_faults.proposes(proposal))
        return;
    if (!m_run.drill.manual)
        m_faultSteps.decide(consent);
    else if (!consent || m_run.loop.stopLevel() != StopLevel::None)
        m_faults.withdraw();
    else if (const auto fired = m_faults.fire(*consent); !fired)
        m_run.listener.problem(fired.error());
}

void RunSequence::extend(const QString& fault, Duration more) {
    tellIfFailed(m_faults.extend(fault, more));
}

void RunSequence::tellIfFailed(const Result<>& outcome) const {
    if (!outcome)
        m_run.listener.problem(outcome.error());
}

void RunSequence::recordCluster(Instant at) {
    const ClusterView& view = m_run.view();
    const Duration interval = view.interval();
    m_nextClusterLook = at + std::max<Duration>(100ms, interval / 20); // a large cluster's view changes seldom
    if (const auto news = m_run.model().cluster.newsIn(view.roles(), view.minIsr(), interval))
        m_run.recorder.record(*news, at);
}

void RunSequence::tick() {
    if (m_run.loop.now() >= m_nextClusterLook && !m_run.model().end)
        recordCluster(m_run.loop.now());
    applyStopRules();
    m_faults.tick(!m_run.options.needsHeartbeats || m_run.loop.now() - m_lastHeartbeat.load() < 1s);
}

void RunSequence::applyStopRules() {
    const RunModel& model = m_run.model();
    if (model.stop || m_run.loop.windingDown() || m_run.loop.now() < m_nextStopRules)
        return;
    m_nextStopRules = m_run.loop.now() + 100ms;
    for (int i = 0; i < model.start.workload.stopRules.size(); ++i) {
        if (const auto value = crossing(model, model.start.workload.stopRules[i])) {
            m_faults.healAll();
            m_run.loop.interruptStep();
            m_run.recorder.record(StopRuleFired{i, *value});
            return;
        }
    }
}

Result<> RunSequence::healAndRecover() {
    RunLoop& loop = m_run.loop;
    const RunModel& model = m_run.model();
    m_faults.withdraw();
    m_faults.healAll();
    m_run.recorder.record(PhaseEntered{Phase::Healing});
    auto healed = m_faultSteps.heal({});
    // Even when aborting, stay until the hosts have the order. Otherwise it would be the lease that ends the faults.
    const auto told = [](const FaultRecord& fault) { return fault.undoing || fault.healed || fault.contactLost; };
    for (const Instant limit = loop.now() + 5s; !std::ranges::all_of(model.faults, told) && loop.now() < limit;)
        loop.serve(loop.now() + 25ms);

    m_run.recorder.record(PhaseEntered{Phase::Recovering});
    const bool givenUp = std::ranges::any_of(model.faults, &FaultRecord::notRecovered);
    BD_CHECK(m_faultSteps.awaitRecovery(givenUp ? 20s : recoveryTimeout));
    return healed;
}

void RunSequence::windDown(const Result<>& outcome) {
    RunLoop& loop = m_run.loop;
    Recorder& recorder = m_run.recorder;
    const bool cancelled = !outcome && loop.stopLevel() >= StopLevel::Cancel;
    if (!outcome && !cancelled)
        loop.progress(outcome.error().cause + ' ' + Text::tr("Ending the run"));
    loop.beginWindDown();
    const bool recovered = healAndRecover().has_value();
    if (recovered && m_run.options.restoreLeaders && !m_run.model().faults.empty())
        tellIfFailed(m_mover.restoreLeaders());
    if (recovered && !cancelled)
        std::ignore = awaitPipelines(m_run, m_probes, m_apps, false);
    // A client finds its way back a moment after the cluster has, and its gap should close before the probes stop. An
    // application's own timeouts can make that a minute.
    loop.progress(Text::tr("Waiting for the probes to settle"));
    std::ignore = loop.waitFor([this] { return m_topics.inSync() && m_probes.settled(); }, recovered ? 75s : 0s);

    recorder.record(PhaseEntered{Phase::Draining});
    m_probes.finish(m_topics.inSync() ? 15s : 2s);

    recorder.record(PhaseEntered{Phase::Reconciling});
    m_mover.putOffsetsTopicBack();
    recorder.record(m_reconciler.readAtEnd());
    m_apps.stop();
    m_topics.keepIfEvidence();
    m_faults.close();
    loop.serve(loop.now());
    recorder.record(endingOf(m_run.model(), outcome, cancelled));
}

} // namespace bd
