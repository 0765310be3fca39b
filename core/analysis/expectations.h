#pragma once

#include "core/analysis/checks.h"

namespace bd {

/// Whether the fault is not known to have held until its time was up, or until this run gave the order.
bool wasCutShort(const FaultRecord& fault);

/// The figure, if it is past the rule's limit now.
std::optional<qint64> crossing(const RunModel& model, const Expectation& rule);

/// Whether the drill expects something of that figure, and the figure is as expected.
bool isAsExpected(const RunModel& model, const QString& name, const QString& field);

Check checkExpectation(const RunModel& model, const Expectation& expectation);
/// All of the drill's, in its order.
QList<Check> checkExpectations(const RunModel& model);

} // namespace bd
