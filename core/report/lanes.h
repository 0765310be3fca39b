#pragma once

#include "core/model/table.h"
#include "core/report/wording.h"

namespace bd {

struct Segment {
    Interval span;
    QString label;
    QString brief; ///< For when the label does not fit.
    Tone tone = Tone::Plain;
    bool strong = false; ///< A gap: the thing to look at.
};

/// One row under the charts. Its segments are in order and do not overlap.
struct Lane {
    QString name;
    std::vector<Segment> segments;
    bool fromBrokers = false; ///< It rests on brokers' metadata, so it says nothing for a time in which none answered.
};

struct FaultBand {
    Interval held;
    Duration healed{}; ///< From the end of `held` to here, the undo was under way.
    QString label;
};

/// The controller; the leader, one producer's writes and the ISR of each of these partitions; the coordinators; and
/// then the user's topics and groups that are watched, or had an outage.
std::vector<Lane> buildLanes(const RunModel& model, int producer, const QList<int>& partitions);
std::vector<FaultBand> buildBands(const RunModel& model);
/// For a slide: the few lanes with most to show, as far as they had come by then.
std::vector<Lane> chiefLanes(std::vector<Lane> lanes, Duration until, size_t most);
/// The producer to show first: a pipeline, an HTTP probe, or else one with acks=all.
int leadingProducer(const RunModel& model);
/// The run's partitions, those with most to show first: led by a fault's node, the latest fault first, then by their
/// widest gap.
QList<int> partitionsByInterest(const RunModel& model);

} // namespace bd
