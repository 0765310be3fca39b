#pragma once

#include "core/run/left_runs.h"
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
    /// With no name, the probes' topic.
    Result<> change(const Settings& config, const QString& name);
    /// Starts to follow that topic and the run's groups closely. Call it again when there are more groups.
    void followRoles();

    /// Leaves the topics in place if they are evidence, and records that.
    void keepIfEvidence();
    void remove();

private:
    Result<> createOne(const TopicSpec& topic, const QList<QList<int>>& replicas);
    /// The streams' and the applications'.
    Result<> createOtherTopics();
    bool knownToEveryBroker(const QString& topic) const;
    /// The topics and groups that applications have made under the name that the run gave them.
    std::pair<QStringList, QStringList> madeByApps() const;

    RunContext& m_run;
    QStringList m_made;
    bool m_groupsMade = false;
    RunNote m_note;
};

} // namespace bd
