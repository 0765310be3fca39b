#pragma once

#include "tests/support/rig.h"

// For the suites that run inside the guest of tests/guest, as its ordinary user. Times are by the guest's slowed clock.

namespace bd::test {

Ran asRoot(const QString& script);
/// "apache", "confluent" or "bitnami".
Ran importImage(const QString& engine, const QString& name);
/// The container "single", a cluster of one node at localhost:19092.
Ran runSingleNode(const QString& engine);
/// Waits until that many brokers answer, and every replica is in sync.
bool clusterIsUp(const QString& cluster, int brokers);
/// The containers, their restart policies and their networks, and any rules and qdiscs of ours in those.
QString dockerState();

/// A node to aim faults at.
struct GuestTarget {
    QString cluster;
    int node = 1;
    int brokers = 1;

    /// Each fault for a moment, unless it says how long. The test fails unless the run passes.
    Ran pass(const QStringList& faults) const;
    /// Kills the console under the fault. The test fails unless the undo begins within 15 s, and leaves `state` as it
    /// was.
    void loseTheConsole(const QString& fault, const std::function<QString()>& state) const;

private:
    QString drill(const QStringList& faults) const;
    QStringList options() const;
};

/// Prints what each fault of the run did. The test fails unless the run passed.
void expectPass(const Ran& run);

} // namespace bd::test
