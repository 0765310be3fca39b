#include "core/kafka/cluster_watch.h"

#include "core/kafka/admin.h"
#include "core/kafka/survey.h"

#include <QDebug>

namespace bd {
namespace {

/// The offsets topic is polled only to find the coordinators.
RoleSnapshot withoutInternalTopics(RoleSnapshot roles) {
    roles.topics.removeIf([](const TopicRoles& topic) { return topic.internal; });
    return roles;
}

template <class T>
void overlay(QList<T>& items, const QList<T>& fresher) {
    for (const T& fresh : fresher) {
        const auto same = std::ranges::find(items, fresh.name, &T::name);
        if (same == items.end())
            items << fresh;
        else
            *same = fresh;
    }
}

} // namespace

ClusterWatch::ClusterWatch(Cluster cluster) : m_cluster(std::move(cluster)), m_survey(m_cluster, {.interval = 250ms}) {}

Result<RoleSnapshot> ClusterWatch::open(const std::stop_token& stop) {
    BD_TRY(view, m_survey.awaitView(stop));
    readMinIsr();
    m_timeouts = BrokerTimeouts::of(Admin(m_cluster, view, stop).brokerSettings().value_or(Settings()));
    view.partial = view.partial || !m_allVisible;
    return view;
}

void ClusterWatch::follow(const QString& topic, const QStringList& groups, const RolesListener& listener) {
    auto observer = std::make_unique<Observer>(
        m_cluster, Observer::Watch{{topic}, groups, 100ms},
        [listener](const RoleSnapshot& roles, Instant at) { listener(withoutInternalTopics(roles), at); });
    const std::scoped_lock lock(m_mutex);
    m_close = std::move(observer);
}

Result<Survey> ClusterWatch::survey(const std::stop_token& stop) const {
    return surveyCluster(m_cluster, stop);
}

void ClusterWatch::followLogs(const QString& topic, const LogListener& listener) {
    if (!m_logs)
        m_logs.emplace(m_cluster, topic, listener);
    m_logs->follow(ownRoles());
}

void ClusterWatch::stopFollowing() {
    m_logs.reset();
    const std::scoped_lock lock(m_mutex);
    m_close.reset();
}

RoleSnapshot ClusterWatch::roles() const {
    RoleSnapshot all = m_survey.snapshot();
    const std::scoped_lock lock(m_mutex);
    all.partial = all.partial || !m_allVisible;
    RoleSnapshot merged = m_close ? m_close->snapshot() : RoleSnapshot();
    if (merged.clusterId.isEmpty())
        return all;
    overlay(all.topics, merged.topics);
    overlay(all.groups, merged.groups);
    merged.topics = all.topics;
    merged.groups = all.groups;
    merged.partial = all.partial;
    return merged;
}

RoleSnapshot ClusterWatch::ownRoles() const {
    const std::scoped_lock lock(m_mutex);
    return m_close ? withoutInternalTopics(m_close->snapshot()) : RoleSnapshot();
}

Instant ClusterWatch::confirmed() const {
    const std::scoped_lock lock(m_mutex);
    return (m_close ? *m_close : m_survey).confirmed();
}

void ClusterWatch::refreshMinIsr() {
    if (m_refreshing.exchange(true))
        return;
    m_refresher = std::jthread([this] {
        readMinIsr();
        m_refreshing = false;
    });
}

MinIsr ClusterWatch::minIsr() const {
    const std::scoped_lock lock(m_mutex);
    return m_minIsr;
}

QList<Error> ClusterWatch::obstacles() const {
    QList<Error> found = m_survey.obstacles();
    const bool named = m_survey.snapshot().partial;
    const std::scoped_lock lock(m_mutex);
    if (!m_allVisible && !named)
        found << m_allVisible.error();
    return found;
}

void ClusterWatch::readMinIsr() {
    const RoleSnapshot view = roles();
    const Admin admin(m_cluster, view);
    const auto read = admin.minIsr(view.topics);
    // Only this function writes it, and never on two threads at once.
    const bool answered = m_allVisible || m_allVisible.error().kind == Error::Kind::Refused;
    const Result<> visible = answered ? m_allVisible : admin.requireAllTopicsVisible();
    const std::scoped_lock lock(m_mutex);
    m_allVisible = visible;
    if (read)
        m_minIsr.insert(*read);
    else
        qWarning().noquote() << read.error().text();
}

} // namespace bd
