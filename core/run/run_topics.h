#pragma once

#include "core/run/run_context.h"

namespace bd {

/// The topics and groups of a run: it makes them, changes them as steps say, and removes them.
class RunTopics {
public:
    explicit RunTopics(RunContext& run) : m_run(run) {}

    /// The streams' topics, then the probes', unless that was given. It waits until every broker knows them.
    Result<> create();
    /// Before the consumers join.
    Result<> prepareGroups();
    /// Whether the probes' topic has all its leaders, and every replica in sync.
    bool inSync() const { return m_run.view().ownRoles().inSync(m_run.topic().name); }
    /// Starts to record where the replicas' logs end.
    void followLogs();
    Result<> change(const Settings& config);

    /// Leaves the topics in place if they are evidence, and records that.
    void keepIfEvidence();
    void remove();

private:
    Result<> createOne(const TopicSpec& topic, const QList<QList<int>>& replicas);
    Result<> createStreamTopics();
    bool knownToEveryBroker(const QString& topic) const;
    void followRoles();

    RunContext& m_run;
    QStringList m_made;
    bool m_groupsMade = false;
};

} // namespace bd
