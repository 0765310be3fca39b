#include "tests/support/fake_cluster.h"

#include "tests/support/history.h"

namespace bd::test {
namespace {

class FakeProducer : public Probe {
public:
    FakeProducer(Scheduler& clock, FakeCluster& cluster, ProbeContext context)
        : m_clock(clock), m_cluster(cluster), m_context(std::move(context)) {}

    void start(Instant zero) override {
        m_thread = m_clock.start([this, zero](const std::stop_token& stop) {
            while (!m_drained && sleepUntil(m_clock.now() + slotWidth, stop, m_clock))
                beat(between(zero, m_clock.now()));
        });
    }
    void drain(Duration) override { m_draining = true; }
    bool drained() const override { return m_drained; }
    void close() override { m_thread = {}; }

private:
    void beat(Duration now) {
        const bool last = m_draining;
        SendBatch batch{m_context.index, now, ++m_sent};
        for (; m_finished < m_sent; ++m_finished) {
            const auto offset = m_cluster.append(m_context.index, m_finished);
            if (!offset && !last)
                break;
            batch.sends.push_back({m_finished, 0, (m_finished + 1) * slotWidth, now,
                                   offset ? Outcome::Acknowledged : Outcome::Unknown, offset ? "" : "_PURGE_QUEUE",
                                   offset.value_or(-1)});
        }
        m_context.report.sends(batch);
        m_drained = last;
    }

    Scheduler& m_clock;
    FakeCluster& m_cluster;
    ProbeContext m_context;
    qint64 m_sent = 0;
    qint64 m_finished = 0;
    std::atomic<bool> m_draining = false;
    std::atomic<bool> m_drained = false;
    std::jthread m_thread;
};

} // namespace

FakeCluster::FakeCluster(Scheduler& clock, FakeHosts& hosts) : m_clock(clock), m_hosts(hosts), m_roles(healthyRoles()) {
    m_roles.topics.clear();
}

std::unique_ptr<Probe> FakeCluster::makeProducer(const ProbeContext& context) {
    return std::make_unique<FakeProducer>(m_clock, *this, context);
}

std::optional<qint64> FakeCluster::append(int producer, qint64 number) {
    const std::scoped_lock lock(m_mutex);
    const PartitionRoles partition = m_roles.topics.at(0).partitions.at(0);
    const auto down = [&](int broker) { return !m_roles.node(broker)->up(); };
    if (takesNoWrites || partition.isr.size() < 2 || std::ranges::any_of(partition.isr, down))
        return std::nullopt;
    m_log.records.push_back({0, std::ssize(m_log.records), producer, number});
    return m_log.records.back().offset;
}

void FakeCluster::react() {
    const std::scoped_lock lock(m_mutex);
    for (int id = 1; id <= 3; ++id) {
        const auto since = m_hosts.brokenSince(id);
        NodeRoles& node = m_roles.nodes[id - 1];
        node.reachable = !since && (node.up() || !brokersStayDown);
        if (node.registered && since && m_clock.now() >= *since + 2s) {
            m_roles = withoutBroker(m_roles, id);
            if (failoverLosesRecords)
                m_log.records.pop_back();
        } else if (!node.registered && node.up()) {
            node.registered = true;
            PartitionRoles& partition = m_roles.topics[0].partitions[0];
            std::ranges::sort(partition.isr << id);
        }
    }
}

void FakeCluster::follow(const QString&, const QStringList&, const RolesListener& listener) {
    m_follower = m_clock.start([this, listener](const std::stop_token& stop) {
        while (sleepUntil(m_clock.now() + 100ms, stop, m_clock)) {
            const RoleSnapshot before = roles();
            react();
            if (roles() != before)
                listener(roles(), m_clock.now());
        }
    });
}

RoleSnapshot FakeCluster::roles() const {
    const std::scoped_lock lock(m_mutex);
    return m_roles;
}

NodeReplies FakeCluster::replies() const {
    const RoleSnapshot now = roles();
    BrokerView view;
    for (const TopicRoles& topic : now.topics)
        view.topics[topic.name] = topic;
    for (const NodeRoles& node : now.nodes) {
        if (node.registered)
            view.brokers[node.id] = {node.address};
    }
    NodeReplies replies;
    for (int id = 1; id <= 3; ++id)
        replies.brokers[id] = {view, m_clock.now(), now.node(id)->up()};
    return replies;
}

Result<> FakeCluster::createTopic(const QString& name, const QList<QList<int>>& replicas, const Settings&) {
    const std::scoped_lock lock(m_mutex);
    m_roles.topics << TopicRoles{name, false, {{0, replicas[0][0], 0, replicas[0], replicas[0]}}};
    return {};
}

Result<> FakeCluster::deleteTopic(const QString&) {
    const std::scoped_lock lock(m_mutex);
    m_roles.topics.clear();
    return {};
}

Result<int> FakeCluster::electPreferredLeaders(const QList<PartitionRef>&, const std::stop_token&) {
    const std::scoped_lock lock(m_mutex);
    m_roles.topics[0].partitions[0].leader = m_roles.topics[0].partitions[0].replicas[0];
    return 1;
}

Result<QList<LogExtent>> FakeCluster::readLog(const TopicSpec&, const ReadScope&,
                                              const std::function<void(LogBatch)>& sink, const std::stop_token&) {
    const std::scoped_lock lock(m_mutex);
    sink(m_log);
    return QList{LogExtent{0, std::ssize(m_log.records)}};
}

} // namespace bd::test
