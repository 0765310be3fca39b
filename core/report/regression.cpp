#include "core/report/regression.h"

#include "core/base/text.h"
#include "core/report/comparison.h"

namespace bd {
namespace {

/// In milliseconds. A run that had no such gap counts as 0.
std::optional<qint64> gapIn(const RunModel& run, const QString& id) {
    const QList<Headline> figures = reportFigures(run);
    const auto found = std::ranges::find(figures, id, &Headline::id);
    if (found == figures.end())
        return 0;
    return found->figure.isExact() ? std::optional(found->number.value_or(0)) : std::nullopt;
}

Check checkGap(const Headline& latest, const Runs& earlier) {
    Check check{latest.id, capitalized(latest.label), Verdict::Inconclusive};
    QList<qint64> before;
    for (const RunModel* run : earlier) {
        if (const auto gap = gapIn(*run, latest.id))
            before << *gap;
    }
    if (before.isEmpty() || !latest.figure.known()) {
        check.evidence = Text::tr("It was not measured in this run, or in none of the earlier ones.");
        return check;
    }
    const auto [least, most] = std::ranges::minmax(before);
    const qint64 limit = most + std::max<qint64>({most - least, most / 5, 500});
    check.verdict = latest.number.value_or(0) > limit ? Verdict::Fail
                    : latest.figure.isExact()         ? Verdict::Pass
                                                      : Verdict::Inconclusive;
    check.evidence = fill(Text::tr("Now %1. Earlier from %2 to %3, so the limit is %4."), latest.value,
                          formatDuration(least * 1ms), formatDuration(most * 1ms), formatDuration(limit * 1ms));
    return check;
}

} // namespace

Result<QList<Check>> checkForRegression(const Runs& runs) {
    const RunModel& latest = *runs.back();
    const Runs earlier(runs.begin(), runs.end() - 1);
    for (const RunModel* run : earlier) {
        if (!areOfOneDrill(*run, latest))
            return badInput(
                fill(Text::tr("\"%1\" and \"%2\" are runs of different drills."), run->title(), latest.title()),
                Text::tr("Name earlier runs of one drill, and the latest last."));
    }
    QList<Check> checks;
    for (const Headline& figure : reportFigures(latest)) {
        if (figure.id.endsWith("_ms"))
            checks << checkGap(figure, earlier);
        else if (figure.id.endsWith("lost"))
            checks << Check{figure.id, capitalized(figure.label),
                            figure.number > 0         ? Verdict::Fail
                            : figure.figure.isExact() ? Verdict::Pass
                                                      : Verdict::Inconclusive,
                            fill(Text::tr("%1."), figure.value)};
    }
    if (overallVerdict(runChecks(latest)) == Verdict::Inconclusive)
        checks << Check{"run", Text::tr("The latest run is conclusive"), Verdict::Inconclusive,
                        verdictSummary(runChecks(latest))};
    return checks;
}

} // namespace bd
