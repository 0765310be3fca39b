#pragma once

#include "core/analysis/run_model.h"

namespace bd {

/// In rising order of rank: a run's verdict is the highest of its checks'.
enum class Verdict { Pass, Inconclusive, Fail };

struct Check {
    QString id;
    QString title;
    Verdict verdict = Verdict::Inconclusive;
    QString evidence;
    QString expected; ///< These three only for a drill's own expectations.
    QString observed;
    bool met = false; ///< By the figure as it stands, even if that does not settle it.
};

/// The drill's expectations, then what every run must show before it can pass. Missing evidence is never a pass.
QList<Check> runChecks(const RunModel& model);
Verdict overallVerdict(const QList<Check>& checks);

/// "pass", "inconclusive" or "fail", as scripts read it.
QString verdictCode(Verdict verdict);
QString verdictLabel(Verdict verdict);

} // namespace bd
