#include "core/analysis/evidence_text.h"
#include "core/analysis/ledger.h"
#include "core/analysis/probe_checks.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"
#include "core/drill/needs.h"
#include "core/kafka/acls.h"
#include "core/kafka/admin.h"
#include "core/kafka/log_reader.h"
#include "core/kafka/survey.h"
#include "core/report/wording.h"
#include "core/run/conductor.h"
#include "core/run/kept_groups.h"

#include <QDateTime>
#include <QDebug>

#include <ranges>

// The course of every run: set up, carry out the steps, then heal, await recovery, reconcile and tidy up.

namespace bd {

void Conductor::perform() {
    Result<> outcome = setUp();
    if (outcome) {
        outcome = m_drill.manual ? obeyOperator() : runSteps();
        windDown(outcome);
    }
    m_streams.reset();
    m_logs.reset();
    m_watches.clear();
    m_probes.close();
    m_watch.stopFollowing();
    const auto closed = m_recorder.close();
    tidyUp();
    progress({});
    if (outcome && !closed)
        outcome = closed;
    qInfo().noquote() << "run ended:" << (outcome ? QString("completed") : outcome.error().cause);
    m_listener.finished(outcome);
}

Result<> Conductor::prepareTopic(const RoleSnapshot& roles) {
    const TopicSpec& topic = m_layout.workload.topic;
    const Admin admin(m_cluster, roles);
    if (topic.tag.isEmpty()) {
        progress(fill(Text::tr("Creating the topic %1"), topic.name));
        auto created = offload([&] { return admin.createTopic(topic.name, m_layout.replicas, topic.config); });
        if (!created && created.error().kind == Error::Kind::Refused)
            created.error().remedy +=
                ' ' + Text::tr("Or give the run an existing topic, with probe_topic in the profile.");
        BD_CHECK(created);
        m_topicsMade << topic.name;
    }
    m_watch.follow(topic.name, m_layout.groups(), [this](const RoleSnapshot& seen, Instant at) {
        m_mailbox.post([this, seen, at] {
            if (m_recorder.started() && !m_recorder.model().end && seen != m_recorder.model().roles())
                m_recorder.record(RolesSeen{seen}, at);
            if (m_logs)
                m_logs->follow(seen);
        });
    });
    const auto knownEverywhere = [&] {
        return topicIsWhole() &&
               m_watch.replies().allAgree([&](const BrokerView& view) { return view.topics.contains(topic.name); });
    };
    BD_TRY(whole, waitFor(knownEverywhere, m_watch.roles().partial ? 10s : 30s));
    if (const auto rights = offload([&] { return admin.requireProbeRights(topic.name); });
        !rights && rights.error().kind == Error::Kind::Refused)
        return rights;
    if (!whole)
        return unavailable(Text::tr("The drill's topic did not get its leaders and replicas in time."),
                           Text::tr("Check the cluster's health."));
    return {};
}

Result<> Conductor::connectProbes() {
    progress(Text::tr("Connecting the probes"));
    m_groupsMade = true;
    // In a topic with a past, the consumers start where the run's records will.
    for (const QString& group : m_layout.starts.isEmpty() ? QStringList() : m_layout.groups()) {
        const auto place = [&] {
            return Admin(m_cluster, m_watch.roles())
                .setGroupOffsets(group, m_layout.workload.topic.name, m_layout.starts);
        };
        // A cluster's first group has to wait for the offsets topic.
        auto placed = offload(place);
        for (int tries = 0; !placed && placed.error().kind != Error::Kind::Refused && tries < 10; ++tries) {
            BD_CHECK(wait(1s));
            placed = offload(place);
        }
        BD_CHECK(placed);
    }
    BD_CHECK(m_probes.connect(m_cluster, m_layout.workload, m_layout.tag));
    BD_TRY(assigned, waitFor([this] { return m_probes.assigned() || m_probes.barred(); }, 60s));
    if (m_probes.barred())
        return lacksAcl(Text::tr("let the drill's consumers join their groups"),
                        Text::tr("Read on the groups whose names start with brokerdrill-"));
    if (!assigned)
        return unavailable(
            Text::tr("The drill's consumers were given no partitions within 60 s."),
            Text::tr("Check that __consumer_offsets exists or can be created, and that this client may join groups."));
    return {};
}

Result<> Conductor::setUp() {
    BD_CHECK(m_cluster.profile.requireWritable());
    BD_CHECK(checkClusterIsMeant());
    BD_CHECK(m_recorder.create(m_options.path));
    progress(Text::tr("Connecting to the cluster"));
    BD_TRY(roles, offload([this] { return m_watch.open(m_stop.get_token()); }));
    BD_CHECK(checkNeeds(m_drill.needs, roles, m_cluster.profile));
    BD_TRY(layout, offload([&] { return RunLayout::fit(m_drill.workload, roles, m_cluster); }));
    m_layout = layout;
    m_faults.setScope(layout.scope());
    BD_CHECK(offload([&] { return checkTargets(m_layout.imagine(roles)); }));
    if (m_drill.hasFaults()) {
        m_faults.greetHosts();
        BD_CHECK(waitFor([this] { return m_faults.hostsAnswered(); }, RunModel::maxLength));
    }
    BD_CHECK(offload([&] { return prepareApplication(roles); }));
    // Before the run's own topic is there, which may be weak on purpose.
    const Survey survey = offload([this] { return surveyCluster(m_cluster, m_stop.get_token()); }).value_or(Survey());
    Settings timeouts = survey.brokerSettings;
    timeouts.removeIf([](const Settings::iterator& each) {
        return !QStringList{
            "broker.session.timeout.ms",    "broker.heartbeat.interval.ms",       "replica.lag.time.max.ms",
            "zookeeper.session.timeout.ms", "controller.quorum.fetch.timeout.ms", "unclean.leader.election.enable"}
                    .contains(each.key());
    });
    BD_CHECK(prepareStreams(roles));
    BD_CHECK(prepareTopic(roles));
    BD_CHECK(connectProbes());

    QList<Translatable> unknowns;
    for (const Error& obstacle : m_watch.obstacles()) {
        unknowns << obstacle.cause;
        m_listener.problem(obstacle);
    }
    m_watch.refreshMinIsr();
    BD_CHECK(waitFor([this] { return !m_watch.refreshing(); }, 10s));

    const Instant zero = m_served = Clock::now();
    m_recorder.start(zero);
    m_recorder.record(RunStarted{.title = m_drill.title,
                                 .cluster = m_cluster.profile.name,
                                 .program = BROKERDRILL_VERSION,
                                 .wallClock = QDateTime::currentMSecsSinceEpoch(),
                                 .manual = m_drill.manual,
                                 .minIsr = m_watch.minIsr().value(m_layout.workload.topic.name),
                                 .workload = m_layout.recorded(),
                                 .unknowns = unknowns,
                                 .script = m_drill.script,
                                 .findings = assessReadiness(survey),
                                 .brokerSettings = timeouts},
                      zero);
    m_recorder.record(RolesSeen{m_watch.ownRoles()}, zero);
    for (const StreamPlanned& plan : m_streams->plans())
        m_recorder.record(plan, zero);
    m_probes.start(zero);
    m_logs.emplace(m_cluster, m_layout.workload.topic.name, [this](const LogEnds& ends, Instant at) {
        m_mailbox.post([this, ends, at] {
            if (!m_recorder.model().end)
                m_recorder.recordEnds(ends, at);
        });
    });
    m_logs->follow(m_watch.ownRoles());
    startWatches();
    progress({});
    qInfo().noquote() << "run started:" << m_options.path;
    return {};
}

/// A target that can never be right, or a login that does not work, is better found before anything is changed. And
/// what must be asked of the operator is then asked before the clock runs.
Result<> Conductor::checkTargets(const RoleSnapshot& roles) const {
    std::map<int, std::future<Result<CommandOutput>>> logins;
    for (const auto& step : m_drill.steps) {
        const auto nodes = resolveTargets(step.targets, roles, m_layout.scope());
        if (!nodes && nodes.error().kind == Error::Kind::BadInput)
            return Failure(nodes.error());
        for (const int node : nodes.value_or(QList<int>())) {
            if (step.fault->site != FaultKind::Site::Host || logins.contains(node))
                continue;
            BD_TRY(login, m_shells.hostOf(m_cluster.profile, *roles.node(node)));
            logins[node] = std::async(std::launch::async, [this, login] {
                return m_shells.shell(login, m_cluster.sockets)->run("true", 8s, m_stop.get_token());
            });
        }
    }
    for (auto& [node, login] : logins)
        BD_CHECK(login.get());
    return {};
}

Result<> Conductor::obeyOperator() {
    while (m_stopLevel == StopLevel::None && m_recorder.model().now < longestStep) {
        BD_CHECK(wait(25ms));
        if (const auto ready = baseline(); ready && !*ready && m_faults.preparing()) {
            m_faults.withdraw();
            m_listener.problem(ready->error());
        } else if (const auto proposal = ready ? m_faults.takeProposal() : std::nullopt) {
            if (*proposal)
                m_listener.proposed(**proposal);
            else
                m_listener.problem(proposal->error());
        }
        if (std::exchange(m_restoreAsked, false)) {
            if (const auto restored = restoreLeaders(); !restored)
                m_listener.problem(restored.error());
        }
    }
    return wait(0s);
}

void Conductor::windDown(const Result<>& outcome) {
    const bool cancelled = !outcome && m_stopLevel >= StopLevel::Cancel;
    if (!outcome && !cancelled)
        progress(outcome.error().cause + ' ' + Text::tr("Ending the run"));
    m_windingDown = true;
    m_faults.withdraw();
    m_faults.healAll();
    enter(Phase::Healing);
    const RunModel& model = m_recorder.model();
    const auto healed = heal({});
    // Even when aborting, stay until the hosts have the order. Otherwise it would be the lease that ends the faults.
    const auto told = [](const FaultRecord& fault) { return fault.undoing || fault.healed || fault.contactLost; };
    for (const Instant limit = Clock::now() + 5s; !std::ranges::all_of(model.faults, told) && Clock::now() < limit;)
        serve(Clock::now() + 25ms);

    enter(Phase::Recovering);
    const bool givenUp = std::ranges::any_of(model.faults, &FaultRecord::notRecovered);
    const auto recovered = awaitRecovery(givenUp ? 20s : recoveryTimeout);
    // A client finds its way back a moment after the cluster has, and its gap should close before the probes stop.
    const auto gapsClosed = [&] {
        const auto closed = [&](const ProbeTraffic& probe) { return !model.widestGap(probe).value_or(Gap()).open; };
        const auto behind = [&](int watch) {
            const WatchSummary summary = summarizeWatch(model, watch);
            return summary.catchUp && !summary.caughtUp;
        };
        return std::ranges::all_of(model.producers, closed) && std::ranges::all_of(model.consumers, closed) &&
               std::ranges::none_of(std::views::iota(0, int(model.watches.size())), behind);
    };
    // An application's own timeouts can make that a minute.
    progress(Text::tr("Waiting for the probes to settle"));
    std::ignore = waitFor([&] { return topicIsWhole() && gapsClosed(); }, healed && recovered ? 75s : 0s);

    enter(Phase::Draining);
    Duration timeout = topicIsWhole() ? 15s : 2s;
    for (const ProducerSpec& spec : std::as_const(m_layout.workload.producers))
        timeout = std::max(timeout, spec.isRequest() ? spec.request.timeout : 0s);
    m_probes.drain(timeout);
    if (!waitFor([this] { return m_probes.drained(); }, std::max<Duration>(timeout, 15s) + 5s).value_or(false))
        m_probes.drain(0s);
    std::ignore = waitFor([this] { return m_probes.caughtUp(); }, 2s);
    const QMap<int, qint64> lastOffsets = m_probes.lastOffsets();
    offload([this] {
        m_probes.close();
        return true;
    });

    enter(Phase::Reconciling);
    putOffsetsBack();
    m_recorder.record(reconcileLog(lastOffsets));
    if (!m_topicsMade.isEmpty() && topicsAreEvidence(model))
        m_recorder.record(TopicsKept{std::exchange(m_topicsMade, {})});
    m_faults.close();
    serve(Clock::now());
    const Ending ending = m_stopped                                      ? Ending::Stopped
                          : outcome                                      ? Ending::Completed
                          : cancelled                                    ? Ending::Cancelled
                          : outcome.error().kind == Error::Kind::Refused ? Ending::Refused
                                                                         : Ending::Failed;
    m_recorder.record(RunEnded{ending, m_stopped              ? stopText(model)
                                       : outcome || cancelled ? Translatable()
                                                              : outcome.error().cause});
}

Reconciled Conductor::reconcileLog(const QMap<int, qint64>& lastOffsets) {
    if (m_stopLevel == StopLevel::Abort)
        return {.problem = Text::tr("The run was ended before the log was read.")};
    progress(Text::tr("Reading the log back"));
    const bool whole = topicIsWhole();
    const auto extents = offload([&] {
        const auto sink = [this](LogBatch batch) {
            m_mailbox.post([this, batch = std::move(batch)] { m_recorder.recordLog(batch); });
        };
        return readLog(m_cluster, m_layout.workload.topic,
                       {m_layout.starts, lastOffsets, !m_layout.starts.isEmpty(), AboveWatermark::WaitFor}, sink,
                       m_stop.get_token());
    });
    if (!extents)
        return {.problem = extents.error().cause};

    std::map<int, RequestSearch::Unreadable> unreadable;
    for (const int producer : std::views::keys(m_requestSearches)) {
        const auto found = findRequests(producer);
        if (!found)
            return {.problem = found.error().cause};
        unreadable[producer] = *found;
    }

    QList<qint64> sent;
    for (const ProbeTraffic& probe : m_recorder.model().producers)
        sent << probe.sent;
    auto counts = m_recorder.commit().and_then([&] { return reconcile(m_recorder.file(), sent, *extents); });
    if (!counts)
        return {.problem = counts.error().cause};
    for (const auto& [producer, hidden] : unreadable) {
        LedgerCounts& own = (*counts)[producer];
        own.unreadable = hidden.numbers.size();
        own.obstacle = own.unreadable > 0 ? hidden.obstacle : ReadObstacle::None;
        own.lost -= own.unreadable;
        own.firstLost.removeIf([&](qint64 number) { return hidden.numbers.contains(number); });
    }
    // Below min ISR the high watermark stands still, and records that are safely stored cannot be read.
    return {whole, whole ? Translatable() : Text::tr("The ISR was not whole when the log was read."), *extents,
            *counts};
}

void Conductor::tidyUp() {
    if (const auto noted = m_options.keepTopic ? noteKeptGroups(m_layout.workload.groups()) : Result<>(); !noted)
        m_listener.problem(noted.error());
    if ((m_topicsMade.isEmpty() && !m_groupsMade) || m_options.keepTopic)
        return;
    progress(m_topicsMade.isEmpty() ? Text::tr("Removing the drill's groups") : Text::tr("Removing the drill's topic"));
    const Admin admin(m_cluster, m_watch.roles());
    for (qsizetype i = 0; i < m_topicsMade.size(); ++i) {
        if (const auto removed = admin.deleteTopic(m_topicsMade[i]); !removed) {
            m_listener.problem({.cause = removed.error().cause,
                                .remedy = fill(Text::tr("Delete by hand: %1."), m_topicsMade.mid(i).join(", "))});
            return;
        }
    }
    // An empty group expires by itself.
    const QStringList groups = m_layout.workload.groups();
    if (groups.isEmpty() || !m_groupsMade || m_stopLevel == StopLevel::Abort)
        return;
    if (const auto gone = admin.deleteGroups(groups); !gone)
        qWarning().noquote() << gone.error().cause;
}

bool Conductor::topicIsWhole() const {
    return m_watch.ownRoles().inSync(m_layout.workload.topic.name);
}

void Conductor::enter(Phase phase) {
    m_recorder.record(PhaseEntered{phase});
}

} // namespace bd
