#pragma once

#include "core/analysis/checks.h"
#include "core/model/figure.h"

namespace bd {

/// What one round of a trial did to one pipeline, or to one HTTP probe's requests.
struct RoundResult {
    int producer = 0;
    /// While the run goes on, a pipeline's are what it has counted so far.
    Figure lost = Figure::exact(0);
    Figure duplicated = Figure::exact(0);
    Figure stall = Figure::exact(0);
    bool stuck = false;
    bool duplicatesFail = true;

    bool loses() const { return lost.value() > 0; }
    bool doubles() const { return duplicatesFail && duplicated.value() > 0; }
};

struct Round {
    enum class State { Ahead, Running, Over, LeftOut };

    QString name;
    State state = State::Ahead;
    Duration began{};
    Verdict verdict = Verdict::Inconclusive; ///< It takes no account of what the drill expects.
    QString reason;                          ///< Why it was left out, or is inconclusive.
    QList<RoundResult> results;
    QList<AppExited> exits; ///< That no fault caused.
};

/// None if the run is no trial.
QList<Round> roundsOf(const RunModel& model);

} // namespace bd
