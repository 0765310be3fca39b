#pragma once

#include "core/run/run_probes.h"

namespace bd {

/// Reads the logs back, and compares them by id with what the probes were told.
class Reconciler {
public:
    Reconciler(RunContext& run, const RunProbes& probes) : m_run(run), m_probes(probes) {}

    /// In the middle of a run: how many of the records acknowledged so far are in the drill's topic.
    Result<Observed> readNow();
    /// After the probes have finished. What it reads goes into the run file.
    Reconciled readAtEnd();

private:
    QList<qint64> sentSoFar() const;
    bool hasTransactions() const;
    /// For a probe whose sends end up in another topic than the drill's.
    Result<FoundSends> search(int producer);
    Result<Reconciled> reconcileAll();

    RunContext& m_run;
    const RunProbes& m_probes;
};

} // namespace bd
