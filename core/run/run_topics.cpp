#include "core/run/run_topics.h"

#include "core/analysis/probe_checks.h"
#include "core/base/text.h"
#include "core/run/kept_groups.h"

#include <QDebug>

namespace bd {

Result<> RunTopics::createOne(const TopicSpec& topic, const QList<QList<int>>& replicas) {
    m_run.loop.progress(fill(Text::tr("Creating the topic %1"), topic.name));
    BD_CHECK(m_run.loop.offload([&] { return m_run.admin().createTopic(topic.name, replicas, topic.config); }));
    m_made << topic.name;
    return {};
}

bool RunTopics::knownToEveryBroker(const QString& topic) const {
    return m_run.view().replies().allAgree([&](const BrokerView& view) { return view.topics.contains(topic); });
}

Result<> RunTopics::createOtherTopics() {
    const RunLayout& layout = m_run.layout;
    for (const StreamSpec& stream : layout.workload.streams)
        BD_CHECK(createOne(stream.topic, layout.streamReplicas[stream.name]));
    for (const AppTopic& each : layout.workload.appTopics)
        BD_CHECK(createOne(each.topic, layout.appReplicas[each.alias]));
    const auto ready = [&](const QString& topic) {
        return m_run.view().roles().inSync(topic) && knownToEveryBroker(topic);
    };
    BD_TRY(whole, m_run.loop.waitFor([&] { return std::ranges::all_of(m_made, ready); }, 30s));
    if (!whole)
        return unavailable(Text::tr("The drill's topics did not get their leaders and replicas in time."),
                           Text::tr("Check the cluster's health."));
    return {};
}

Result<> RunTopics::create() {
    if (!m_run.options.keepTopic)
        m_note.open(m_run.layout.name);
    BD_CHECK(createOtherTopics());
    const TopicSpec& topic = m_run.topic();
    if (auto created = topic.tag.isEmpty() ? createOne(topic, m_run.layout.replicas) : Result<>(); !created) {
        if (Error& error = created.error(); error.kind == Error::Kind::Refused)
            error.remedy =
                joined({error.remedy, Text::tr("Or give the run an existing topic, with probe_topic in the profile.")});
        return created;
    }
    followRoles();
    BD_TRY(whole, m_run.loop.waitFor([&] { return inSync() && knownToEveryBroker(topic.name); },
                                     m_run.view().roles().partial ? 10s : 30s));
    if (auto rights = m_run.loop.offload([&] { return m_run.admin().requireProbeRights(topic.name); });
        !rights && rights.error().kind == Error::Kind::Refused)
        return rights;
    if (!whole)
        return unavailable(Text::tr("The drill's topic did not get its leaders and replicas in time."),
                           Text::tr("Check the cluster's health."));
    return {};
}

void RunTopics::followRoles() {
    const QStringList groups = m_run.layout.groups() + m_run.layout.workload.watchedGroups();
    m_run.view().follow(m_run.topic().name, groups, [this](const RoleSnapshot& seen, Instant at) {
        m_run.loop.post([this, seen, at] {
            if (!m_run.recorder.started() || m_run.model().end || seen == m_run.model().roles())
                return;
            m_run.recorder.record(RolesSeen{seen}, at);
            followLogs();
        });
    });
}

void RunTopics::followLogs() {
    m_run.view().followLogs(m_run.topic().name, [&run = m_run](const LogEnds& ends, Instant at) {
        run.loop.post([&run, ends, at] {
            if (!run.model().end)
                run.recorder.recordEnds(ends, at);
        });
    });
}

Result<> RunTopics::prepareGroups() {
    const RunLayout& layout = m_run.layout;
    m_groupsMade = true;
    // In a topic with a past, the consumers start where the run's records will.
    for (const QString& group : layout.starts.isEmpty() ? QStringList() : layout.groups()) {
        const auto place = [&] { return m_run.admin().setGroupOffsets(group, m_run.topic().name, layout.starts); };
        // A cluster's first group has to wait for the offsets topic.
        auto placed = m_run.loop.offload(place);
        for (int tries = 0; !placed && placed.error().kind != Error::Kind::Refused && tries < 10; ++tries) {
            BD_CHECK(m_run.loop.wait(1s));
            placed = m_run.loop.offload(place);
        }
        BD_CHECK(placed);
    }
    return {};
}

Result<> RunTopics::change(const Settings& config, const QString& name) {
    const QString& topic = name.isEmpty() ? m_run.topic().name : name;
    BD_CHECK(m_run.layout.mayChange(topic));
    // A round that is cut short must still put an application's topic back.
    const std::stop_token stop = name.isEmpty() ? m_run.loop.stepToken() : m_run.loop.runToken();
    BD_CHECK(m_run.loop.offload([&] { return m_run.admin().changeTopic(topic, config, stop); }));
    m_run.recorder.record(TopicChanged{config, name});
    m_run.view().refreshMinIsr();
    return {};
}

void RunTopics::keepIfEvidence() {
    if (m_made.isEmpty() || !topicsAreEvidence(m_run.model()))
        return;
    m_run.recorder.record(TopicsKept{std::exchange(m_made, {})});
    m_note.close();
}

std::pair<QStringList, QStringList> RunTopics::madeByApps() const {
    const Workload& workload = m_run.layout.workload;
    const RoleSnapshot roles = workload.apps.isEmpty() ? RoleSnapshot() : m_run.view().roles();
    std::pair<QStringList, QStringList> made;
    std::ranges::transform(roles.topics, std::back_inserter(made.first), &TopicRoles::name);
    std::ranges::transform(roles.groups, std::back_inserter(made.second), &GroupRoles::name);
    for (QStringList* names : {&made.first, &made.second})
        names->removeIf([&](const QString& name) { return !workload.belongsToApps(name); });
    return made;
}

void RunTopics::remove() {
    const auto [appsTopics, appsGroups] = madeByApps();
    m_made += appsTopics;
    const QStringList groups = m_run.layout.workload.groups() + appsGroups;
    if (m_run.options.keepTopic) {
        if (const auto noted = noteKeptGroups(groups); !noted)
            m_run.listener.problem(noted.error());
        return;
    }
    if (m_made.isEmpty() && !m_groupsMade)
        return m_note.close();
    m_run.loop.progress(m_made.isEmpty() ? Text::tr("Removing the drill's groups")
                                         : Text::tr("Removing the drill's topic"));
    for (qsizetype i = 0; i < m_made.size(); ++i) {
        if (const auto removed = m_run.admin().deleteTopic(m_made[i]); !removed) {
            m_run.listener.problem({.cause = removed.error().cause,
                                    .remedy = fill(Text::tr("Delete by hand: %1."), m_made.mid(i).join(", "))});
            return;
        }
    }
    m_note.close();
    // An empty group expires by itself.
    if (groups.isEmpty() || !m_groupsMade || m_run.loop.stopLevel() == StopLevel::Abort)
        return;
    if (const auto gone = m_run.admin().deleteGroups(groups); !gone)
        qWarning().noquote() << gone.error().cause;
}

} // namespace bd
