#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// One producer's traffic before the first fault, while any fault held, or in the time after one.
struct PhaseFigures {
    enum Kind { Baseline, Fault, Recovery };

    Kind kind = Baseline;
    Duration length{};
    qint64 acknowledged = 0;
    qint64 errors = 0;
    LatencyHistogram latency; ///< Of what was due in it, whenever that was acknowledged.

    double perSecond() const { return double(acknowledged) / toSeconds(length); }
};

/// Those that the run had, in that order.
std::vector<PhaseFigures> phasesOf(const RunModel& model, int producer);

/// The longest stall that a fault caused one producer, in its parts. A part that the evidence does not give is missing.
struct Outage {
    QString fault;
    int producer = 0;
    Gap gap;
    std::optional<Duration> detection; ///< Until the cluster dropped the node from its brokers, or the partition's ISR.
    std::optional<Duration> election;  ///< From then to a new leader; zero if one look at the cluster showed both.
    std::optional<Duration> client;    ///< From the last of these to the next acknowledgement.
    bool untilHealed = false;          ///< Only the undo ended it, so its length is the fault's and not the cluster's.
};

std::vector<Outage> findOutages(const RunModel& model);

} // namespace bd
