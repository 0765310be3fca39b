#include "core/analysis/checks.h"

#include "core/base/registered.h"
#include "core/base/text.h"

#include <algorithm>

namespace bd {

QList<Check> runChecks(const RunModel& model) {
    QList<Check> checks;
    checks += BD_REGISTERED(QList<Check>, checkRunFile, model);
    checks += BD_REGISTERED(QList<Check>, checkStopRules, model);
    checks += BD_REGISTERED(QList<Check>, checkStreams, model);
    checks += BD_REGISTERED(QList<Check>, checkExpectations, model);
    checks += BD_REGISTERED(QList<Check>, checkLosses, model);
    checks += BD_REGISTERED(QList<Check>, checkApplication, model);
    checks += BD_REGISTERED(QList<Check>, checkFaults, model);
    checks += BD_REGISTERED(QList<Check>, checkCompletion, model);
    checks += BD_REGISTERED(QList<Check>, checkProbes, model);
    checks += BD_REGISTERED(QList<Check>, checkConsoleRan, model);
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
