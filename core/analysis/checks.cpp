#include "core/analysis/checks.h"

#include "core/base/text.h"

#include <algorithm>

namespace bd {

using CheckKind = QList<Check>(const RunModel&);

CheckKind checkRunFile, checkStopRules, checkStreams, checkExpectations, checkLosses, checkFaults, checkCompletion,
    checkProbes, checkConsoleRan;

QList<Check> runChecks(const RunModel& model) {
    QList<Check> checks;
    for (CheckKind* kind : {checkRunFile, checkStopRules, checkStreams, checkExpectations, checkLosses, checkFaults,
                            checkCompletion, checkProbes, checkConsoleRan})
        checks += kind(model);
    return checks;
}

Verdict overallVerdict(const QList<Check>& checks) {
    return checks.isEmpty() ? Verdict::Inconclusive : std::ranges::max(checks, {}, &Check::verdict).verdict;
}

QString verdictCode(Verdict verdict) {
    return verdict == Verdict::Pass ? "pass" : verdict == Verdict::Fail ? "fail" : "inconclusive";
}

QString verdictLabel(Verdict verdict) {
    return verdict == Verdict::Pass   ? Text::tr("Pass")
           : verdict == Verdict::Fail ? Text::tr("Fail")
                                      : Text::tr("Inconclusive");
}

} // namespace bd
