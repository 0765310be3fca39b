#pragma once

#include "core/run/run_context.h"

namespace bd {

/// The probes of a run, of whatever kind. Their reports reach the recorder through the run's mailbox.
class RunProbes {
public:
    explicit RunProbes(RunContext& run) : m_run(run) {}

    /// Before the run has made anything.
    Result<> create(const RoleSnapshot& roles);
    /// Once the topic is there. It waits until all are ready.
    /// `appsRun` fails if they never will be.
    Result<> connect(const std::function<Result<>()>& appsRun);
    void setMembers(const QString& consumer, int count);
    void start(Instant zero);

    /// Whether every probe has worked, so that a fault may come. Nothing while there is still time for that.
    std::optional<Result<>> baseline() const;
    /// Whether no gap is open, and no watched group is still catching up.
    bool settled() const;

    /// Stops sending, gives the open sends this long, and closes all probes.
    void finish(Duration timeout);
    /// After `finish`: by partition, the highest offset that was acknowledged.
    const QMap<int, qint64>& lastOffsets() const { return m_lastOffsets; }
    Probe& producer(qsizetype index) const { return *m_probes.at(index); }
    void clear() { m_probes.clear(); }

private:
    ProbeSinks sinksFor(int index);
    /// Until when the probes may take to work on every partition.
    Duration baselineDue() const;
    /// Whether the consumers have read as many records as were acknowledged.
    bool consumersCaughtUp() const;

    RunContext& m_run;
    QMap<int, qint64> m_lastOffsets;
    std::vector<std::unique_ptr<Probe>> m_probes; ///< As in Workload::probes, so the producers come first.
};

} // namespace bd
