#pragma once

#include "core/run/run_adapters.h"
#include "tests/support/fake_hosts.h"

#include <atomic>

namespace bd::test {

/// The cluster of `healthyRoles`, with min ISR 2. A broker under any fault is down. It is fenced 2 s later, and is back
/// in sync as soon as it is healed. Each producer sends ten records a second to partition 0.
class FakeCluster : public ClusterView, public ClusterAdmin {
public:
    FakeCluster(Scheduler& clock, FakeHosts& hosts);

    std::unique_ptr<Probe> makeProducer(const ProbeContext& context);
    /// Gives the record's offset, or nothing while the partition cannot take it.
    std::optional<qint64> append(int producer, qint64 number);

    std::atomic<bool> brokersStayDown = false;
    std::atomic<bool> takesNoWrites = false;
    std::atomic<bool> failoverLosesRecords = false;
    std::atomic<bool> knowsTimeouts = true;

    Result<RoleSnapshot> open(const std::stop_token&) override { return roles(); }
    Result<Survey> survey(const std::stop_token&) const override { return Survey{roles()}; }
    void follow(const QString& topic, const QStringList& groups, const RolesListener& listener) override;
    void followLogs(const QString&, const LogListener&) override {}
    void stopFollowing() override { m_follower = {}; }
    RoleSnapshot roles() const override;
    RoleSnapshot ownRoles() const override { return roles(); }
    NodeReplies replies() const override;
    QList<Error> obstacles() const override { return {}; }
    Instant confirmed() const override { return m_clock.now(); }
    Duration interval() const override { return 100ms; }
    void refreshMinIsr() override {}
    bool refreshing() const override { return false; }
    MinIsr minIsr() const override { return {{roles().topics.value(0).name, 2}}; }
    BrokerTimeouts timeouts() const override { return knowsTimeouts ? BrokerTimeouts{30s, 9s, 2s} : BrokerTimeouts(); }

    Result<> createTopic(const QString& name, const QList<QList<int>>& replicas, const Settings&) override;
    Result<> deleteTopic(const QString&) override;
    Result<int> electPreferredLeaders(const QList<PartitionRef>&, const std::stop_token&) override;
    Result<QList<LogExtent>> readLog(const TopicSpec&, const ReadScope&, const std::function<void(LogBatch)>& sink,
                                     const std::stop_token&) override;
    Result<> requireProbeRights(const QString&) override { return {}; }
    Result<> deleteGroups(const QStringList&) override { return {}; }
    Result<> changeTopic(const QString&, const Settings&, const std::stop_token&) override { return notFaked(); }
    Result<> setGroupOffsets(const QString&, const QString&, const QMap<int, qint64>&) override { return notFaked(); }
    Result<> reassign(const RepairPlan&, const std::stop_token&) override { return notFaked(); }

private:
    static Failure notFaked() { return unavailable("The fake cluster cannot do that."); }
    void react();

    Scheduler& m_clock;
    FakeHosts& m_hosts;
    mutable std::mutex m_mutex;
    RoleSnapshot m_roles;
    LogBatch m_log;
    std::jthread m_follower;
};

} // namespace bd::test
