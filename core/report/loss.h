#pragma once

#include "core/analysis/run_model.h"
#include "core/model/table.h"

// Records that are in danger or gone, in the words of a lesson's largest line.

namespace bd {

struct LossAlarm {
    QString number;
    QString headline; ///< It follows the number.
    QString detail;
    Tone tone = Tone::Bad;

    bool operator==(const LossAlarm&) const = default;
};

/// What the partition's replicas show at that time. There is none for records that no producer was told of as safe.
std::optional<LossAlarm> lossAlarmAt(const RunModel& run, int partition, Duration at);
/// What the final read found missing.
std::optional<LossAlarm> lossAtEnd(const RunModel& run);
/// "190 acknowledged records lost, as predicted.", where the drill expects that.
QString predictedLossText(const RunModel& run);
/// For a producer's counter: what is known by then of the loss among its records.
Cell lossOfProducer(const RunModel& run, qsizetype producer, int partition, Duration at);

} // namespace bd
