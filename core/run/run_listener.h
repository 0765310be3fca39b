#pragma once

#include "core/analysis/guard.h"
#include "core/faults/warden.h"
#include "core/model/events.h"
#include "core/model/traffic_summary.h"

namespace bd {

/// A fault that is ready to fire, for the operator to look over.
struct Proposal {
    QString id;
    FaultRequest request;
    QList<FaultPlan> plans;
    Impact impact;
    Guard guard;
    QStringList warnings;
};

/// How a run is followed. All of these are called on the runner's thread, and must not block it.
///
/// The first three pass on exactly what goes into the journal. A listener that applies them to a RunModel of its
/// own has the run's model without sharing, or copying, the runner's.
struct RunListener {
    std::function<void(const Event&)> event = [](const Event&) {};
    std::function<void(const TrafficSummary&)> traffic = [](const TrafficSummary&) {};
    std::function<void(const LogEnds&)> logEnds = [](const LogEnds&) {};
    /// What the runner is waiting for, as a sentence; empty when it no longer is.
    std::function<void(const QString&)> progress = [](const QString&) {};
    /// To be answered with Runner::decide.
    std::function<void(const Proposal&)> proposed = [](const Proposal&) {};
    /// Something that the operator asked for, or some tidying up, could not be done. The run goes on.
    std::function<void(const Error&)> problem = [](const Error&) {};
    /// The last call: why the run did not start or did not get to its end, if so.
    std::function<void(const Result<>&)> finished = [](const Result<>&) {};
};

} // namespace bd
