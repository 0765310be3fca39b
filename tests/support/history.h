#pragma once

#include "core/analysis/run_model.h"

namespace bd::test {

/// Brokers 1, 2 and 3 in zones a, b and c, controller 100, and the topic "t" whose partition p is led by broker p + 1.
RoleSnapshot healthyRoles(int partitions = 3);
/// The same after `broker` has been fenced.
RoleSnapshot withoutBroker(RoleSnapshot roles, int broker);

/// Writes a tiny run by hand: one producer, "p", on one partition of "t".
class History {
public:
    explicit History(const QList<Expectation>& expectations = {}, const QString& title = "A drill");

    /// Changes how the run began. Call it before adding anything else.
    History& with(const std::function<void(RunStarted&)>& change);
    History& add(double second, const Event::Body& body);
    History& roles(double second, const RoleSnapshot& roles) { return add(second, RolesSeen{roles}); }
    /// Plans, applies and verifies a fault, whose id is its kind.
    History& fault(double second, const QString& kind, int node, bool verified = true);
    History& stage(double second, const QString& id, FaultStage stage);
    /// Undoes, heals and recovers it.
    History& heal(double second, const QString& id, UndoReason reason = UndoReason::Asked);
    /// An acknowledgement every 100 ms, both ends included.
    History& acks(double from, double to);
    /// The producer reports that nothing has finished.
    History& silence(double second);
    History& finish(double second, const LedgerCounts& counts = {}, Ending ending = Ending::Completed);

    RunModel model;

private:
    qint64 m_sent = 0;
};

} // namespace bd::test
